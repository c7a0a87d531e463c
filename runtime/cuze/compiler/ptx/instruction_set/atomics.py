"""The forms of atomic operations."""

WORDS = {
    "ATOMIC": "relaxed|acquire|release|acq_rel",
}
ROWS = """
atom                ; ATOMIC? SCOPE? MEMORY? HINT? LOGIC|exch; b32|b64|b128          ; =1 [] 1 b64:HINT
atom                ; ATOMIC? SCOPE? MEMORY? cas         ; BITS|b128             ; =1 [] 1 1
atom                ; ATOMIC? SCOPE? MEMORY? HINT? inc|dec; u32                   ; =1 [] 1 b64:HINT
atom                ; ATOMIC? SCOPE? MEMORY? HINT? add|min|max; LONG                  ; =1 [] 1 b64:HINT
atom                ; ATOMIC? SCOPE? MEMORY? HINT? add VECTOR?; f32|f64               ; =1 [] 1 b64:HINT
atom                ; ATOMIC? SCOPE? MEMORY? HINT? add|min|max noftz VECTOR?; HALF|BHALF            ; =1 [] 1 b64:HINT
red                 ; relaxed|release? SCOPE? MEMORY? HINT? LOGIC; b32|b64               ; [] 1 b64:HINT
red                 ; relaxed|release? SCOPE? MEMORY? HINT? inc|dec; u32                   ; [] 1 b64:HINT
red                 ; relaxed|release? SCOPE? MEMORY? HINT? add|min|max; LONG                  ; [] 1 b64:HINT
red                 ; relaxed|release? SCOPE? MEMORY? HINT? add VECTOR?; f32|f64               ; [] 1 b64:HINT
red                 ; relaxed|release? SCOPE? MEMORY? HINT? add|min|max noftz VECTOR? \
                                                         ; HALF|BHALF            ; [] 1 b64:HINT
"""
