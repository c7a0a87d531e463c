"""The forms of moves, loads, stores and addresses."""

WORDS = {
    "STORED": "b8|u8|s8|b128|b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64",
    "SPACE": "global|local|const|shared|shared::cta|shared::cluster|param|param::entry|param::func",
    "EVICT1": "L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate",
    "EVICT2": "L2::evict_normal|L2::evict_unchanged|L2::evict_first|L2::evict_last",
}
ROWS = """
mov                 ;                                    ; pred|PLAIN            ; =1 1
mov                 ; v2|v4                              ; STORED                ; =1+ 1+
mov                 ;                                    ; b128                  ; =1 1
ld                  ; weak? SPACE? LOAD? nc? EVICT1? EVICT2? FETCH? VECTOR? HINT? \
                                                         ; STORED                ; =1+ [] b64:HINT
ld                  ; volatile SPACE? EVICT2? FETCH? VECTOR?; STORED                ; =1+ []
ld                  ; relaxed|acquire SCOPE mmio? SPACE? EVICT1? EVICT2? FETCH? VECTOR? HINT? \
                                                         ; STORED                ; =1+ [] b64:HINT
ldu                 ; global? v2|v4?                     ; STORED                ; =1+ []
st                  ; weak? SPACE? STORE? EVICT1? EVICT2? VECTOR? HINT?; STORED                ; [] 1+ b64:HINT
st                  ; volatile SPACE? EVICT2? VECTOR?    ; STORED                ; [] 1+
st                  ; relaxed|release SCOPE mmio? SPACE? EVICT1? EVICT2? VECTOR? HINT? \
                                                         ; STORED                ; [] 1+ b64:HINT
prefetch prefetchu  ; SPACE? L1|L2|EVICT2|tensormap      ;                       ; []
applypriority       ; global? EVICT2                     ;                       ; [] *
discard             ; global? L2                         ;                       ; [] *
createpolicy        ; range global? EVICT2 EVICT2?       ; b64                   ; =1 [] * *
createpolicy        ; fractional? EVICT2 EVICT2?         ; b64                   ; =1 *?
createpolicy        ; cvt L2                             ; b64                   ; =1 1
isspacep            ; SPACE                              ;                       ; =pred *
mapa                ; shared::cluster?                   ; u32|u64               ; =1 * u32
getctarank          ; shared::cluster?                   ; u32|u64               ; =u32 *
cvta                ; to? SPACE                          ; u32|u64               ; =1 *
stacksave           ;                                    ; u32|u64               ; =1
stackrestore        ;                                    ; u32|u64               ; 1
alloca              ;                                    ; u32|u64               ; =1 1 *?
"""
