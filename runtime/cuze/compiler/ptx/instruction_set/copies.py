"""The forms of asynchronous copies and tensor maps."""

WORDS: dict[str, str] = {}
ROWS = """
cp                  ; async ca|cg SHARED global FETCH? HINT? ;       ; [] [] * *? *?
cp                  ; async commit_group|wait_all        ;                       ;
cp                  ; async wait_group                   ;                       ; *
cp                  ; async mbarrier arrive noinc? SHARED? ; b64                 ; []
"""
