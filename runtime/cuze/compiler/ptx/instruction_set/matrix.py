"""The forms of matrix instructions."""

WORDS = {
    "LAYOUT": "row|col",
    "SPARSE": "sp|sp::ordered_metadata",
    "SCALED": "kind::mxf8f6f4|kind::mxf4|kind::mxf4nvf4",
    "BLOCKS": "scale_vec::1X|scale_vec::2X|scale_vec::4X",
}
ROWS = """
wmma                ; load a|b|c sync aligned? LAYOUT SHAPE MEMORY? ; ANY ; * [] *?
wmma                ; store d sync aligned? LAYOUT SHAPE MEMORY? ; ANY    ; [] * *?
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE satfinite? ; ANY ANY ; * * * *
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; sync aligned LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; SPARSE sync aligned LAYOUT LAYOUT SHAPE satfinite? ; ANY ANY ANY ANY ; * * * * * *
mma                 ; sync aligned row col SHAPE kind::f8f6f4 ; ANY ANY ANY ANY  ; * * * *
mma                 ; sp::ordered_metadata sync aligned row col SHAPE kind::f8f6f4 ; ANY ANY ANY ANY ; * * * * * *
mma                 ; sync aligned row col SHAPE SCALED block_scale BLOCKS? \
                                                         ; f32 ANY ANY f32 ue8m0|ue4m3 ; * * * * * * * *
mma                 ; sp::ordered_metadata sync aligned row col SHAPE SCALED block_scale BLOCKS? \
                                                         ; f32 ANY ANY f32 ue8m0|ue4m3 ; * * * * * * * * * *
wgmma               ; fence|commit_group sync aligned?   ;                       ;
wgmma               ; wait_group sync aligned?           ;                       ; u32
wgmma               ; mma_async sync aligned? SHAPE satfinite? and? popc? ; ANY ANY ANY ; * * * * *? *? *? *?
wgmma               ; mma_async sp sync aligned? SHAPE satfinite? ; ANY ANY ANY  ; * * * * * * *? *? *? *?
ldmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; * []
ldmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? b8x16 b6x16_p32|b4x16_p64 ; ; * []
stmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; [] *
movmatrix           ; sync aligned SHAPE trans           ; b16                   ; * *
"""
