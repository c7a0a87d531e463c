"""The forms that each PTX instruction has, up to those that cuze could run, and the names of the special registers.

A row gives mnemonics, modifiers, types and operands. `a|b` is one of several, and `?` ends what may be left out.
Modifiers may come in any order. An operand is a value of the instruction's first, second or third type (`1`, `2`, `3`),
of twice the first (`wide`), or of a named type; or an address (`[]`); or anything (`*`). `=` starts a result, `/` ends
one that may have a predicate beside it, and `+` ends a value that may be a vector, or in a wider register.
`b64:HINT` is there only if such a modifier is. Capitals stand for the lists in `WORDS`.
"""

from __future__ import annotations

import re

from cuze.compiler.ptx.instruction_set import (
    atomics,
    computation,
    copies,
    images,
    matrix,
    movement,
    newer,
    synchronization,
)
from cuze.compiler.ptx.types import TYPES

_COMMON_WORDS = {
    "LONG": "u32|u64|s32|s64",
    "BITS": "b16|b32|b64",
    "WORD": "u32|s32",
    "HALF": "f16|f16x2",
    "BHALF": "bf16|bf16x2",
    "ANY": "|".join(TYPES),
    "ROUND": "rn|rz|rm|rp",
    "LOGIC": "and|or|xor",
    "SHARED": "shared|shared::cta",
    "SCOPE": "cta|cluster|gpu|sys",
    "VECTOR": "v2|v4|v8",
    "FETCH": "L2::64B|L2::128B|L2::256B",
    "MEMORY": "global|shared|shared::cta|shared::cluster",
    "HINT": "L2::cache_hint",
    "LOAD": "ca|cg|cs|lu|cv",
    "STORE": "wb|cg|cs|wt",
}
_PARTS = (atomics, computation, copies, images, matrix, movement, synchronization)
WORDS = _COMMON_WORDS | {name: words for part in (*_PARTS, newer) for name, words in part.WORDS.items()}
ROWS = "".join(part.ROWS for part in _PARTS)
NEWER_ROWS = newer.ROWS
#: The manual's instructions that have no row, since cuze could not run them, and the first target of each.
LACKING = {"multimem": "sm_90", "tcgen05": "sm_100a"}
#: Those, and the ones that NVIDIA does not document.
BEYOND = re.compile(rf"_|(?:{'|'.join(LACKING)}|cctl|cctll)\b")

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
