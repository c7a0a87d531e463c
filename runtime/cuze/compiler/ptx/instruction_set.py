"""The forms that each PTX instruction has, up to those that cuze could run, and the names of the special registers.

A row gives mnemonics, modifiers, types and operands. `a|b` is one of several, and `?` ends what may be left out.
Modifiers may come in any order. An operand is a value of the instruction's first, second or third type (`1`, `2`, `3`),
of twice the first (`wide`), or of a named type; or an address (`[]`); or anything (`*`). `=` starts a result, `/` ends
one that may have a predicate beside it, and `+` ends a value that may be a vector, or in a wider register.
`b64:HINT` is there only if such a modifier is. Capitals stand for the lists in `WORDS`.
"""

from __future__ import annotations

import re

from cuze.compiler.ptx.types import TYPES

WORDS = {
    "INT": "u16|u32|u64|s16|s32|s64",
    "LONG": "u32|u64|s32|s64",
    "BITS": "b16|b32|b64",
    "WORD": "u32|s32",
    "WHOLE": "u8|s8|u16|u32|u64|s16|s32|s64",
    "REAL": "f16|bf16|f32|f64",
    "PLAIN": "b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64",
    "STORED": "b8|u8|s8|b128|b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64",
    "HALF": "f16|f16x2",
    "BHALF": "bf16|bf16x2",
    "ANY": "|".join(TYPES),
    "ROUND": "rn|rz|rm|rp",
    "TOINT": "rni|rzi|rmi|rpi",
    "ORDER": "eq|ne|lt|le|gt|ge",
    "COMPARE": "eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan",
    "LOGIC": "and|or|xor",
    "SHARED": "shared|shared::cta",
    "SPACE": "global|local|const|shared|shared::cta|param|param::entry|param::func",
    "SCOPE": "cta|cluster|gpu|sys",
    "VECTOR": "v2|v4|v8",
    "EVICT1": "L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate",
    "EVICT2": "L2::evict_normal|L2::evict_unchanged|L2::evict_first|L2::evict_last",
    "FETCH": "L2::64B|L2::128B|L2::256B",
    "ATOMIC": "relaxed|acquire|release|acq_rel",
    "MEMORY": "global|shared|shared::cta",
    "HINT": "L2::cache_hint",
    "LOAD": "ca|cg|cs|lu|cv",
    "STORE": "wb|cg|cs|wt",
    "TEXEL": "u32|s32|f16|f16x2|f32",
    "GRID": "1d|2d|3d|a1d|a2d",
    "GEOMETRY": "1d|2d|3d|a1d|a2d|cube|acube|2dms|a2dms",
    "FLAG": "u16|s16|u32|s32|f16|bf16|f16x2|bf16x2|f32",
    "UNSIGNED": "lo|ls|hi|hs",
    "QUERY": "width|height|depth|channel_data_type|channel_order|array_size|num_mipmap_levels|num_samples",
    "SAMPLING": "normalized_coords|force_unnormalized_coords|filter_mode|addr_mode_0|addr_mode_1|addr_mode_2",
    "BOUNDS": "trap|clamp|zero",
    "LAYOUT": "row|col",
}
ROWS = """
add                 ;                                    ; INT|u16x2|s16x2       ; =1 1 1
sub div rem         ;                                    ; INT                   ; =1 1 1
add sub             ; sat                                ; s32                   ; =1 1 1
add sub addc subc   ; cc?                                ; LONG                  ; =1 1 1
min max             ;                                    ; INT|u16x2|s16x2       ; =1 1 1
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
add sub mul         ; ROUND?                             ; f64                   ; =1 1 1
add sub mul         ; rn? ftz? sat?                      ; HALF                  ; =1 1 1
add sub mul         ; rn?                                ; BHALF                 ; =1 1 1
fma mad             ; ROUND ftz? sat?                    ; f32                   ; =1 1 1 1
mad                 ; ftz? sat?                          ; f32                   ; =1 1 1 1
fma mad             ; ROUND                              ; f64                   ; =1 1 1 1
fma                 ; rn ftz? sat|relu?                  ; HALF                  ; =1 1 1 1
fma                 ; rn relu?                           ; BHALF                 ; =1 1 1 1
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

mov                 ;                                    ; pred|PLAIN            ; =1 1
mov                 ; v2|v4                              ; STORED                ; =1+ 1+
mov                 ;                                    ; b128                  ; =1 1
shfl                ; up|down|bfly|idx                   ; b32                   ; =1/ 1 1 1
shfl                ; sync up|down|bfly|idx              ; b32                   ; =1/ 1 1 1 1
prmt                ; f4e|b4e|rc8|ecl|ecr|rc16?          ; b32                   ; =1 1 1 1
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
cvta                ; to? SPACE                          ; u32|u64               ; =1 *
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
cvt                 ; rn relu? satfinite                 ; e4m3x2|e5m2x2 f32     ; =1+ 2+ 2+
cvt                 ; rn relu? satfinite                 ; e4m3x2|e5m2x2 f16x2   ; =1+ 2+
cvt                 ; rn relu?                           ; f16x2 e4m3x2|e5m2x2   ; =1+ 2+
cvt                 ; pack sat                           ; u16|s16 s32           ; =b32+ 2+ 2+
cvt                 ; pack sat                           ; ANY s32 b32           ; =b32+ 2+ 2+ 3+
cp                  ; async ca|cg SHARED global FETCH? HINT? ;       ; [] [] * *? *?
cp                  ; async commit_group|wait_all        ;                       ;
cp                  ; async wait_group                   ;                       ; *
cp                  ; async mbarrier arrive noinc? SHARED? ; b64                 ; []

tex                 ; base|level|grad? GEOMETRY v2|v4    ; TEXEL s32|f32         ; * [] *? *? *? *?
tld4                ; r|g|b|a GEOMETRY v4                ; WORD|f32 f32          ; * [] *? *?
txq suq             ; level? QUERY|SAMPLING|memory_layout; b32                   ; =1 [] *?
suld                ; b|p GRID LOAD? v2|v4? BOUNDS       ; b8|BITS               ; * []
sust                ; b|p GRID STORE? v2|v4? BOUNDS      ; b8|BITS               ; [] *
sured               ; b|p add|min|max|and|or GRID BOUNDS ; LONG|b32|b64          ; [] *

bra                 ; uni?                               ;                       ; *
brx                 ; idx uni?                           ;                       ; u32 *
call                ; uni?                               ;                       ; * *? *? *?
ret                 ; uni?                               ;                       ;
exit trap brkpt     ;                                    ;                       ;
bar barrier         ; cta? sync aligned?                 ;                       ; u32 u32?
bar barrier         ; cta? arrive aligned?               ;                       ; u32 u32
bar barrier         ; cta? red popc|and|or aligned?      ; u32|pred              ; =1 u32 * pred?
bar                 ; warp sync                          ;                       ; b32
barrier             ; cluster arrive|wait release|relaxed|acquire? aligned? ;    ;
membar              ; cta|gl|sys                         ;                       ;
fence               ; sc|acq_rel|acquire|release? SCOPE  ;                       ;
membar fence        ; proxy alias|async MEMORY?   ;                       ;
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
vote                ; all|any|uni|ballot                 ; pred|b32              ; =1 pred
vote                ; sync all|any|uni|ballot            ; pred|b32              ; =1 pred b32
match               ; any|all sync                       ; b32|b64               ; =b32/ 1 b32
activemask          ;                                    ; b32                   ; =1
redux               ; sync add|min|max                   ; WORD                  ; =1 1 b32
redux               ; sync LOGIC                         ; b32                   ; =1 1 b32
redux               ; sync min|max abs? NaN?             ; f32                   ; =1 1 b32
griddepcontrol      ; launch_dependents|wait             ;                       ;
mbarrier            ; init SHARED?                       ; b64                   ; [] u32
mbarrier            ; inval SHARED?                      ; b64                   ; []
mbarrier            ; arrive|arrive_drop noComplete? release|relaxed? SCOPE? SHARED? ; b64 ; =1 [] u32?
mbarrier            ; test_wait|try_wait parity? acquire|relaxed? SCOPE? SHARED? ; b64 ; =pred [] * u32?
mbarrier            ; pending_count                      ; b64                   ; =u32 1

wmma                ; load a|b|c sync aligned? LAYOUT SHAPE MEMORY? ; ANY ; * [] *?
wmma                ; store d sync aligned? LAYOUT SHAPE MEMORY? ; ANY    ; [] * *?
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE satfinite? ; ANY ANY ; * * * *
wmma                ; mma sync aligned? LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; sync aligned LAYOUT LAYOUT SHAPE ROUND? satfinite? LOGIC? popc? ; ANY ANY ANY ANY ; * * * *
mma                 ; sp|sp::ordered_metadata sync aligned LAYOUT LAYOUT SHAPE satfinite? \
                                                         ; ANY ANY ANY ANY       ; * * * * * *
ldmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; * []
stmatrix            ; sync aligned SHAPE x1|x2|x4 trans? SHARED? ; b8|b16        ; [] *
movmatrix           ; sync aligned SHAPE trans           ; b16                   ; * *

stacksave           ;                                    ; u32|u64               ; =1
stackrestore        ;                                    ; u32|u64               ; 1
alloca              ;                                    ; u32|u64               ; =1 1 *?
vadd vsub vabsdiff vmin vmax ; sat? add|min|max?         ; WORD WORD WORD        ; * * * *?
vshl vshr           ; clamp|wrap sat? add|min|max?       ; WORD WORD WORD        ; * * * *?
vmad                ; po? sat? shr7|shr15?               ; WORD WORD WORD        ; * * * *
vset                ; ORDER add|min|max?                 ; WORD WORD             ; * * * *?
vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 ; sat|add?      ; WORD WORD WORD        ; * * * *
vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 ; sat|add?      ; WORD WORD WORD        ; * * * *
vset2 vset4         ; ORDER add?                         ; WORD WORD             ; * * * *
nanosleep           ;                                    ; u32                   ; 1
pmevent             ; mask?                              ;                       ; *
"""
#: Valid instructions that have no row, since cuze could not run them. Undocumented ones start with an underscore.
BEYOND = re.compile(
    r"""_ | (?: wgmma | tcgen05 | multimem | tensormap | clusterlaunchcontrol | elect | mapa | getctarank | setmaxnreg
              | istypep | cctl | cctll | (?:st|red)\.async )\b
      | .*\.(?: bulk | expect_tx | complete_tx | mbarrier_init | oob | rs | block_scale | f32x2 | b8x16 | s2f6x2
              | e\dm\dx4 | u?e(?:2m1|2m3|3m2|8m0)(?:x2)?
              | shared::cluster | (?:kind|sync_restrict|tensormap|async)::\w+ )\b""",
    re.X,
)

VECTOR_REGISTERS = (
    "%tid",
    "%ntid",
    "%ctaid",
    "%nctaid",
    "%clusterid",
    "%nclusterid",
    "%cluster_ctaid",
    "%cluster_nctaid",
)
SPECIAL_REGISTER = re.compile(
    r"""%(?: n?tid | n?ctaid | n?warpid | n?smid | laneid | gridid | lanemask_(?:eq|[lg][et]) | clock(?:64|_hi)?
           | n?clusterid | cluster_n?cta(?:id|rank) | is_explicit_cluster | pm[0-7](?:_64)? | envreg(?:[12]?\d|3[01])
           | globaltimer(?:_lo|_hi)? | (?:total|aggr|dynamic)_smem_size | current_graph_exec
           | reserved_smem_offset_(?:begin|end|cap|[01]) )""",
    re.X,
)
