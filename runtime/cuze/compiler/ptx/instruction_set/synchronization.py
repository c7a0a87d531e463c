"""The forms of control flow, barriers and fences."""

WORDS = {
    "COUNTED": "mbarrier::complete_tx::bytes",
    "FIRST_BLOCK": "get_first_ctaid::x|get_first_ctaid::y|get_first_ctaid::z",
    "NEAR": "shared|shared::cta|shared::cluster",
    "RESTRICT": "sync_restrict::shared::cta|sync_restrict::shared::cluster",
}
ROWS = """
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
fence               ; acquire|release RESTRICT cluster   ;                       ;
fence               ; mbarrier_init release cluster      ;                       ;
membar fence        ; proxy alias|async MEMORY?          ;                       ;
fence               ; proxy tensormap::generic release SCOPE ;                   ;
fence               ; proxy tensormap::generic acquire SCOPE ;                   ; [] *
fence               ; proxy async::generic acquire|release RESTRICT cluster ;    ;
setmaxnreg          ; inc|dec sync aligned               ; u32                   ; 1
griddepcontrol      ; launch_dependents|wait             ;                       ;
mbarrier            ; init SHARED?                       ; b64                   ; [] u32
mbarrier            ; inval SHARED?                      ; b64                   ; []
mbarrier            ; arrive|arrive_drop noComplete? release|relaxed? SCOPE? NEAR? ; b64 ; =1 [] u32?
mbarrier            ; arrive|arrive_drop expect_tx release|relaxed? SCOPE? NEAR? ; b64 ; =1 [] u32
mbarrier            ; expect_tx|complete_tx relaxed? SCOPE? NEAR? ; b64          ; [] u32
mbarrier            ; test_wait|try_wait parity? acquire|relaxed? SCOPE? SHARED? ; b64 ; =pred [] * u32?
mbarrier            ; pending_count                      ; b64                   ; =u32 1
st                  ; async weak|cluster? shared::cluster? COUNTED v2|v4? ; b32|b64|LONG|f32|f64 ; [] 1+ []
st                  ; async mmio? release SCOPE global?  ; STORED                ; [] 1+
red                 ; async relaxed cluster shared::cluster? COUNTED add|min|max|inc|dec|LOGIC ; b32|LONG ; [] 1 []
red                 ; async mmio? release SCOPE global? add ; LONG               ; [] 1
clusterlaunchcontrol; try_cancel async shared::cta? COUNTED multicast::cluster::all? ; b128 ; [] []
clusterlaunchcontrol; query_cancel is_canceled           ; pred b128             ; =1 2
clusterlaunchcontrol; query_cancel get_first_ctaid v4    ; b32 b128              ; =1 2
clusterlaunchcontrol; query_cancel FIRST_BLOCK           ; b32 b128              ; =1 2
nanosleep           ;                                    ; u32                   ; 1
pmevent             ; mask?                              ;                       ; *
"""
