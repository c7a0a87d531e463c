"""The forms of control flow, barriers and fences."""

WORDS = {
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
nanosleep           ;                                    ; u32                   ; 1
pmevent             ; mask?                              ;                       ; *
"""
