"""The forms of asynchronous copies and tensor maps."""

WORDS = {
    "BYTES": "mbarrier::complete_tx::bytes",
    "MULTICAST": "multicast::cluster",
    "BYTE_MASK": "cp_mask",
    "RANK": "1d|2d|3d|4d|5d",
    "IMAGE_RANK": "3d|4d|5d",
    "IM2COL": "im2col|im2col::w|im2col::w::128",
    "PAIR": "cta_group::1|cta_group::2",
    "COMBINE": "add|min|max|inc|dec|and|or|xor",
    "MAP_ARRAY": "box_dim|global_dim|element_stride",
    "MAP_CHOICE": "elemtype|interleave_layout|swizzle_mode|swizzle_atomicity|fill_mode",
}
_TO_CLUSTER = "reduce async bulk shared::cluster shared::cta BYTES"
_TO_GLOBAL = "reduce async bulk global shared::cta bulk_group HINT?"
_LOAD = "async bulk tensor global BYTES PAIR? HINT?"
_STORE = "async bulk tensor global shared::cta bulk_group HINT?"
_PREFETCH = "async bulk prefetch L2 global HINT?"
_REPLACE = "replace tile global|shared::cta?"
ROWS = f"""
cp                  ; async ca|cg SHARED global FETCH? HINT? ;       ; [] [] * *? *?
cp                  ; async commit_group|wait_all        ;                       ;
cp                  ; async wait_group                   ;                       ; *
cp                  ; async mbarrier arrive noinc? SHARED? ; b64                 ; []
cp                  ; async bulk commit_group            ;                       ;
cp                  ; async bulk wait_group read?        ;                       ; *
cp                  ; async bulk shared::cta global BYTES HINT? ;                ; [] [] u32 [] b64:HINT
cp                  ; async bulk shared::cluster global BYTES MULTICAST? HINT? ; ; [] [] u32 [] b16:MULTICAST b64:HINT
cp                  ; async bulk shared::cluster shared::cta BYTES ;             ; [] [] u32 []
cp                  ; async bulk global shared::cta bulk_group HINT? BYTE_MASK? ; ; [] [] u32 b64:HINT b16:BYTE_MASK
cp                  ; {_TO_CLUSTER} add                  ; u32|s32|u64           ; [] [] u32 []
cp                  ; {_TO_CLUSTER} min|max              ; WORD                  ; [] [] u32 []
cp                  ; {_TO_CLUSTER} inc|dec              ; u32                   ; [] [] u32 []
cp                  ; {_TO_CLUSTER} LOGIC                ; b32                   ; [] [] u32 []
cp                  ; {_TO_GLOBAL} add                   ; u32|s32|u64|f32|f64   ; [] [] u32 b64:HINT
cp                  ; {_TO_GLOBAL} add noftz             ; f16|bf16              ; [] [] u32 b64:HINT
cp                  ; {_TO_GLOBAL} min|max               ; LONG|f16|bf16         ; [] [] u32 b64:HINT
cp                  ; {_TO_GLOBAL} inc|dec               ; u32                   ; [] [] u32 b64:HINT
cp                  ; {_TO_GLOBAL} LOGIC                 ; b32|b64               ; [] [] u32 b64:HINT
cp                  ; {_LOAD} shared::cta RANK tile?     ;                       ; [] [] [] b64:HINT
cp                  ; {_LOAD} shared::cta 2d tile::gather4 ;                     ; [] [] [] b64:HINT
cp                  ; {_LOAD} shared::cta IMAGE_RANK IM2COL ;                    ; [] [] [] * b64:HINT
cp                  ; {_LOAD} shared::cluster MULTICAST? RANK tile? ;            ; [] [] [] b16:MULTICAST b64:HINT
cp                  ; {_LOAD} shared::cluster MULTICAST? 2d tile::gather4 ;      ; [] [] [] b16:MULTICAST b64:HINT
cp                  ; {_LOAD} shared::cluster MULTICAST? IMAGE_RANK IM2COL ;     ; [] [] [] * b16:MULTICAST b64:HINT
cp                  ; {_STORE} RANK tile?                ;                       ; [] [] b64:HINT
cp                  ; {_STORE} 2d tile::scatter4         ;                       ; [] [] b64:HINT
cp                  ; {_STORE} reduce COMBINE 2d tile::scatter4 ;                ; [] [] b64:HINT
cp                  ; {_STORE} IMAGE_RANK im2col_no_offs ;                       ; [] [] b64:HINT
cp                  ; {_STORE} reduce COMBINE RANK tile? ;                       ; [] [] b64:HINT
cp                  ; {_STORE} reduce COMBINE IMAGE_RANK im2col_no_offs ;        ; [] [] b64:HINT
cp                  ; {_PREFETCH}                        ;                       ; [] u32 b64:HINT
cp                  ; {_PREFETCH} tensor RANK tile?      ;                       ; [] b64:HINT
cp                  ; {_PREFETCH} tensor 2d tile::gather4 ;                      ; [] b64:HINT
cp                  ; {_PREFETCH} tensor IMAGE_RANK IM2COL ;                     ; [] * b64:HINT
st                  ; bulk weak? shared::cta?            ;                       ; [] * *
tensormap           ; {_REPLACE} global_address          ; b1024 b64             ; [] 2
tensormap           ; {_REPLACE} global_stride           ; b1024 b64             ; [] * 2
tensormap           ; {_REPLACE} rank|MAP_CHOICE         ; b1024 b32             ; [] 2
tensormap           ; {_REPLACE} MAP_ARRAY               ; b1024 b32             ; [] * 2
tensormap           ; cp_fenceproxy global shared::cta tensormap::generic release SCOPE sync aligned ; ; [] [] *
"""
