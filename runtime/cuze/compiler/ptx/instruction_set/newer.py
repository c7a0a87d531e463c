"""The forms that are new in PTX 9.1 and 9.2, and so are mistakes in any version whose grammar is known in full."""

WORDS = {
    "QUADS": "u8x4|s8x4",
    "FACTORS": "scaled::n2::ue8m0",
}
ROWS = """
add sub             ; sat?                               ; QUADS                 ; =1 1 1
add                 ; sat                                ; u32|PAIRS             ; =1 1 1
min max             ;                                    ; QUADS                 ; =1 1 1
min max             ; relu                               ; s8x4                  ; =1 1 1
neg                 ;                                    ; s8x4                  ; =1 1
cvt                 ; rn relu? satfinite FACTORS?        ; s2f6x2 f32            ; =1+ 2+ 2+ b16:FACTORS
cvt                 ; rn relu? satfinite FACTORS?        ; s2f6x2 bf16x2         ; =1+ 2+ b16:FACTORS
cvt                 ; rn relu? satfinite? FACTORS?       ; bf16x2 MINI2|s2f6x2   ; =1+ 2+ b16:FACTORS
cp                  ; async bulk shared::cta global BYTES HINT? ignore_oob ;     ; [] [] u32 u32 u32 [] b64:HINT
st                  ; async weak|cluster? shared::cluster? COUNTED ; b128        ; [] 1 []
"""
