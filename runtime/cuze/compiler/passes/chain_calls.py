"""Makes one call of a chain of calls that each take up the results of the one before, as `wgmma` does along K.

Those results are up to 128 vectors, and passing them on takes much of the time and most of a kernel's code.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache

from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.ir.effects import Readers

#: Gives a function that does what so many calls of another do, if there is one. It takes the other arguments of each
#: call in turn, and then those that the first call has in the place of results.
Chained = Callable[[Function, int], "Function | None"]


def _earlier_call(call: Value) -> Value | None:
    """The call of the same function whose results are this one's last arguments."""
    count = len(call.attr.result_types)
    carried = call.args[-count:]
    earlier = carried[0].args[0] if len(carried) == count > 0 and carried[0].op == "extract" else None
    if earlier is None or earlier.attr is not call.attr:
        return None
    wanted = [("extract", [earlier], index) for index in range(count)]
    return earlier if [(each.op, list(each.args), each.attr) for each in carried] == wanted else None


def _chains_in(block: Block, uses: Callable[[], Counter[Value]]) -> list[list[Value]]:
    """A call may be put off until something writes, and while only the next call needs its results."""
    if not any(value.op == "call" and _earlier_call(value) for value in block.values):
        return []
    readers = Readers()
    chains: list[list[Value]] = []
    open_chains: dict[Value | None, list[Value]] = {}
    for value in block.values:
        if not readers.only_reads(value):
            open_chains.clear()
        elif value.op == "call":
            earlier, count = _earlier_call(value), len(value.attr.result_types)
            chain = open_chains.pop(earlier, [])
            if not (earlier and chain and uses()[earlier] == count == sum(uses()[arg] for arg in value.args[-count:])):
                chains.append(chain := [])
            chain.append(value)
            open_chains[value] = chain
    return [chain for chain in chains if len(chain) > 1]


def _join(block: Block, chain: list[Value], joined: Function) -> None:
    count, earlier, last = len(joined.result_types), set(chain[:-1]), chain[-1]
    last.args = [*(arg for call in chain for arg in call.args[:-count]), *chain[0].args[-count:]]
    last.attr = joined
    block.values = [value for value in block.values if value not in earlier and earlier.isdisjoint(value.args)]


def chain_calls(function: Function, chained: Chained) -> bool:
    @cache
    def uses() -> Counter[Value]:
        counted = Counter(arg for value in function.values() for arg in value.args)
        counted.update(arg for block in function.blocks() for arg in block.final_operands())
        return counted

    changed = False
    for block, chain in [(each, chain) for each in function.blocks() for chain in _chains_in(each, uses)]:
        if joined := chained(chain[0].attr, len(chain)):
            _join(block, chain, joined)
            changed = True
    return changed
