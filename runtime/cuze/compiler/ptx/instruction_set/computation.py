"""The forms of arithmetic, logic, conversions and warp operations."""

WORDS = {
    "INT": "u16|u32|u64|s16|s32|s64",
    "PAIRS": "u16x2|s16x2",
    "WHOLE": "u8|s8|u16|u32|u64|s16|s32|s64",
    "REAL": "f16|bf16|f32|f64",
    "PLAIN": "b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64",
    "TOINT": "rni|rzi|rmi|rpi",
    "ORDER": "eq|ne|lt|le|gt|ge",
    "COMPARE": "eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan",
    "FLAG": "u16|s16|u32|s32|f16|bf16|f16x2|bf16x2|f32",
    "MINI2": "e4m3x2|e5m2x2|e2m3x2|e3m2x2|e2m1x2",
    "MINI4": "e4m3x4|e5m2x4|e2m3x4|e3m2x4|e2m1x4",
    "UNSIGNED": "lo|ls|hi|hs",
}
ROWS = """
add                 ;                                    ; INT|PAIRS             ; =1 1 1
sub div rem         ;                                    ; INT                   ; =1 1 1
add sub             ; sat                                ; s32                   ; =1 1 1
add sub addc subc   ; cc?                                ; LONG                  ; =1 1 1
min max             ;                                    ; INT|PAIRS             ; =1 1 1
min max             ; relu                               ; s32|s16x2             ; =1 1 1
mul                 ; hi|lo                              ; INT                   ; =1 1 1
mul                 ; wide                               ; u16|s16|WORD          ; =wide 1 1
mad                 ; hi|lo                              ; INT                   ; =1 1 1 1
mad                 ; wide                               ; u16|s16|WORD          ; =wide 1 1 wide
mad mad24           ; hi sat                             ; s32                   ; =1 1 1 1
mad madc            ; hi|lo cc?                          ; LONG                  ; =1 1 1 1
mul24               ; hi|lo                              ; WORD                  ; =1 1 1
mad24               ; hi|lo                              ; WORD                  ; =1 1 1 1
sad                 ;                                    ; INT                   ; =1 1 1 1
abs neg             ;                                    ; s16|s32|s64|f64|BHALF ; =1 1
popc clz            ;                                    ; b32|b64               ; =u32 1
bfind               ; shiftamt?                          ; LONG                  ; =u32 1
fns                 ;                                    ; b32                   ; =1 1 1 1
brev                ;                                    ; b32|b64               ; =1 1
bfe                 ;                                    ; LONG                  ; =1 1 u32 u32
bfi                 ;                                    ; b32|b64               ; =1 1 1 u32 u32
szext               ; clamp|wrap                         ; WORD                  ; =1 1 1
bmsk                ; clamp|wrap                         ; b32                   ; =1 1 1
dp4a                ;                                    ; WORD WORD             ; =b32 b32 b32 b32
dp2a                ; lo|hi                              ; WORD WORD             ; =b32 b32 b32 b32

testp               ; finite|infinite|number|notanumber|normal|subnormal ; f32|f64 ; =pred 1
copysign            ;                                    ; f32|f64               ; =1 1 1
add sub mul         ; ROUND? ftz? sat?                   ; f32                   ; =1 1 1
add sub mul         ; ROUND? ftz?                        ; f32x2                 ; =1 1 1
add sub mul         ; ROUND?                             ; f64                   ; =1 1 1
add sub mul         ; rn? ftz? sat?                      ; HALF                  ; =1 1 1
add sub mul         ; rn?                                ; BHALF                 ; =1 1 1
fma mad             ; ROUND ftz? sat?                    ; f32                   ; =1 1 1 1
mad                 ; ftz? sat?                          ; f32                   ; =1 1 1 1
fma mad             ; ROUND                              ; f64                   ; =1 1 1 1
fma                 ; rn ftz? sat|relu?                  ; HALF                  ; =1 1 1 1
fma                 ; rn oob sat|relu?                   ; HALF                  ; =1 1 1 1
fma                 ; ROUND oob? relu?                   ; BHALF                 ; =1 1 1 1
fma                 ; ROUND ftz?                         ; f32x2                 ; =1 1 1 1
add sub             ; ROUND? sat?                        ; f32 f16|bf16          ; =1 2 1
fma                 ; ROUND sat?                         ; f32 f16|bf16          ; =1 2 2 1
div                 ; approx|full|ROUND ftz?             ; f32                   ; =1 1 1
div                 ; ROUND                              ; f64                   ; =1 1 1
abs neg             ; ftz?                               ; f32|HALF              ; =1 1
min max             ; ftz? NaN?                          ; f32|HALF              ; =1 1 1
min max             ; ftz? NaN? xorsign abs              ; f32|HALF              ; =1 1 1
min max             ; NaN?                               ; BHALF                 ; =1 1 1
min max             ; NaN? xorsign abs                   ; BHALF                 ; =1 1 1
min max             ; ftz? NaN? abs?                     ; f32                   ; =1 1 1 1
min max             ;                                    ; f64                   ; =1 1 1
rcp sqrt            ; approx|ROUND ftz?                  ; f32                   ; =1 1
rcp sqrt            ; ROUND                              ; f64                   ; =1 1
rcp                 ; approx|ROUND ftz                   ; f64                   ; =1 1
rsqrt               ; approx ftz?                        ; f32|f64               ; =1 1
sin cos lg2 ex2     ; approx ftz?                        ; f32                   ; =1 1
ex2                 ; approx                             ; HALF                  ; =1 1
ex2                 ; approx ftz                         ; BHALF                 ; =1 1
tanh                ; approx                             ; f32|HALF|BHALF        ; =1 1

set                 ; ORDER|UNSIGNED LOGIC?              ; FLAG BITS|INT         ; =1 2 2 pred:LOGIC
set                 ; COMPARE LOGIC?                     ; FLAG f64|BHALF        ; =1 2 2 pred:LOGIC
set                 ; COMPARE|UNSIGNED LOGIC? ftz?       ; HALF|bf16 PLAIN       ; =1 2 2 pred:LOGIC
set                 ; COMPARE LOGIC? ftz?                ; FLAG f32|HALF         ; =1 2 2 pred:LOGIC
setp                ; eq|ne LOGIC?                       ; BITS                  ; =pred/ 1 1 pred:LOGIC
setp                ; ORDER|UNSIGNED LOGIC?              ; INT                   ; =pred/ 1 1 pred:LOGIC
setp                ; COMPARE LOGIC?                     ; f64|BHALF             ; =pred/ 1 1 pred:LOGIC
setp                ; COMPARE LOGIC? ftz?                ; f32|HALF              ; =pred/ 1 1 pred:LOGIC
selp                ;                                    ; PLAIN                 ; =1 1 1 pred
slct                ;                                    ; PLAIN s32             ; =1 1 1 2
slct                ; ftz?                               ; PLAIN f32             ; =1 1 1 2
and or xor          ;                                    ; pred|BITS             ; =1 1 1
not                 ;                                    ; pred|BITS             ; =1 1
cnot                ;                                    ; BITS                  ; =1 1
lop3                ;                                    ; b32                   ; =1 1 1 1 1
lop3                ; and|or                             ; b32                   ; =1/ 1 1 1 1 pred
shf                 ; l|r clamp|wrap                     ; b32                   ; =1 1 1 1
shl                 ;                                    ; BITS                  ; =1 1 u32
shr                 ;                                    ; BITS|INT              ; =1 1 u32

shfl                ; up|down|bfly|idx                   ; b32                   ; =1/ 1 1 1
shfl                ; sync up|down|bfly|idx              ; b32                   ; =1/ 1 1 1 1
prmt                ; f4e|b4e|rc8|ecl|ecr|rc16?          ; b32                   ; =1 1 1 1
cvt                 ; sat?                               ; WHOLE WHOLE           ; =1+ 2+
cvt                 ; TOINT sat?                         ; WHOLE REAL            ; =1+ 2+
cvt                 ; TOINT ftz sat?                     ; WHOLE f32             ; =1+ 2+
cvt                 ; ROUND sat?                         ; REAL WHOLE            ; =1+ 2+
cvt                 ; ROUND ftz sat?                     ; f32 WHOLE             ; =1+ 2+
cvt                 ; ROUND|TOINT? sat?                  ; f16|bf16 f16|bf16     ; =1+ 2+
cvt                 ; TOINT? ftz? sat?                   ; f32 f32               ; =1+ 2+
cvt                 ; TOINT? sat?                        ; f64 f64               ; =1+ 2+
cvt                 ; ROUND ftz? sat?                    ; f16|bf16 f32          ; =1+ 2+
cvt                 ; ROUND ftz? sat?                    ; f32 f64               ; =1+ 2+
cvt                 ; ROUND sat?                         ; f16|bf16 f64          ; =1+ 2+
cvt                 ; ftz? sat?                          ; f32 f16|bf16          ; =1+ 2+
cvt                 ; ftz? sat?                          ; f64 f32               ; =1+ 2+
cvt                 ; sat?                               ; f64 f16|bf16          ; =1+ 2+
cvt                 ; ROUND ftz?                         ; f32|f64 bf16          ; =1+ 2+
cvt                 ; rn|rz|rna relu? satfinite?         ; f16|bf16|tf32 f32     ; =1+ 2+
cvt                 ; rn|rz relu? satfinite?             ; f16x2|bf16x2 f32      ; =1+ 2+ 2+
cvt                 ; rs relu? satfinite?                ; f16x2|bf16x2 f32      ; =1+ 2+ 2+ b32
cvt                 ; rn relu? satfinite                 ; MINI2 f32             ; =1+ 2+ 2+
cvt                 ; rn relu? satfinite                 ; MINI2 f16x2|bf16x2    ; =1+ 2+
cvt                 ; rs relu? satfinite                 ; MINI4 f32             ; =1+ * b32
cvt                 ; rn relu?                           ; f16x2 MINI2           ; =1+ 2+
cvt                 ; rz|rp satfinite?                   ; ue8m0x2 f32           ; =1+ 2+ 2+
cvt                 ; rz|rp satfinite?                   ; ue8m0x2 bf16x2        ; =1+ 2+
cvt                 ; rn                                 ; bf16x2 ue8m0x2        ; =1+ 2+
cvt                 ; pack sat                           ; u16|s16 s32           ; =b32+ 2+ 2+
cvt                 ; pack sat                           ; ANY s32 b32           ; =b32+ 2+ 2+ 3+
vote                ; all|any|uni|ballot                 ; pred|b32              ; =1 pred
vote                ; sync all|any|uni|ballot            ; pred|b32              ; =1 pred b32
match               ; any|all sync                       ; b32|b64               ; =b32/ 1 b32
elect               ; sync                               ;                       ; =b32/ b32
activemask          ;                                    ; b32                   ; =1
redux               ; sync add|min|max                   ; WORD                  ; =1 1 b32
redux               ; sync LOGIC                         ; b32                   ; =1 1 b32
redux               ; sync min|max abs? NaN?             ; f32                   ; =1 1 b32
vadd vsub vabsdiff vmin vmax ; sat? add|min|max?         ; WORD WORD WORD        ; * * * *?
vshl vshr           ; clamp|wrap sat? add|min|max?       ; WORD WORD WORD        ; * * * *?
vmad                ; po? sat? shr7|shr15?               ; WORD WORD WORD        ; * * * *
vset                ; ORDER add|min|max?                 ; WORD WORD             ; * * * *?
vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 ; sat|add?      ; WORD WORD WORD        ; * * * *
vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 ; sat|add?      ; WORD WORD WORD        ; * * * *
vset2 vset4         ; ORDER add?                         ; WORD WORD             ; * * * *
"""
