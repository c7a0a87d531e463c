"""The forms of matrix instructions."""

WORDS = {
    "LAYOUT": "row|col",
}
ROWS = """
wmma                ; load a|b|c sync aligned? LAYOUT SHAPE MEMORY? ; ANY ; * [] *?
wmma                ; store d sync aligned? LAYOUT SHAPE MEMORY? ; ANY    ; [] * *?
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE satfinite? ; ANY ANY ; * * * *
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; sync aligned LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; sp|sp::ordered_metadata sync aligned LAYOUT LAYOUT SHAPE satfinite? \
                                                         ; ANY ANY ANY ANY       ; * * * * * *
wgmma               ; fence|commit_group sync aligned    ;                       ;
wgmma               ; wait_group sync aligned            ;                       ; u32
wgmma               ; mma_async sync aligned SHAPE satfinite? and? popc? ; ANY ANY ANY ; * * * * *? *? *? *?
wgmma               ; mma_async sp sync aligned SHAPE satfinite? ; ANY ANY ANY   ; * * * * * * *? *? *? *?
ldmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; * []
stmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; [] *
movmatrix           ; sync aligned SHAPE trans           ; b16                   ; * *
"""
