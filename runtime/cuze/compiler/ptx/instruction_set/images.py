"""The forms of texture and surface instructions."""

WORDS = {
    "TEXEL": "u32|s32|f16|f16x2|f32",
    "GRID": "1d|2d|3d|a1d|a2d",
    "GEOMETRY": "1d|2d|3d|a1d|a2d|cube|acube|2dms|a2dms",
    "QUERY": "width|height|depth|channel_data_type|channel_order|array_size|num_mipmap_levels|num_samples",
    "SAMPLING": "normalized_coords|force_unnormalized_coords|filter_mode|addr_mode_0|addr_mode_1|addr_mode_2",
    "BOUNDS": "trap|clamp|zero",
}
ROWS = """
tex                 ; base|level|grad? GEOMETRY v2|v4    ; TEXEL s32|f32         ; * [] *? *? *? *?
tld4                ; r|g|b|a GEOMETRY v4                ; WORD|f32 f32          ; * [] *? *?
txq suq             ; level? QUERY|SAMPLING|memory_layout; b32                   ; =1 [] *?
istypep             ;                                    ; texref|samplerref|surfref ; =pred b64
suld                ; b|p GRID LOAD? v2|v4? BOUNDS       ; b8|BITS               ; * []
sust                ; b|p GRID STORE? v2|v4? BOUNDS      ; b8|BITS               ; [] *
sured               ; b|p add|min|max|and|or GRID BOUNDS ; LONG|b32|b64          ; [] *
"""
