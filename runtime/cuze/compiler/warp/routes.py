"""Chooses the way in which each access moves its lanes' data: the cheapest that its address and its mask allow.

A route is a few of the words below. Its first ones say how to move lanes that lie in spans, and its last how to move
those that do not.
"""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.ir.build import TRUE
from cuze.compiler.ir.core import GLOBAL, LOCAL, SHARED, Access, Function, Value
from cuze.compiler.ir.patterns import LIKELY, WARP, Pattern
from cuze.compiler.warp import spans
from cuze.compiler.warp.known import Patterns

Route = tuple[str, ...]

#: All lanes have one address.
SCALAR = "scalar"
#: Each lane's vector is moved in one piece.
WHOLE = "whole"
#: The address has no pattern. With GUESS, a test says whether each half of the warp is contiguous after all.
#: With AHEAD, such halves also prefetch.
VARYING, GUESS, AHEAD = "varying", "guess", "ahead"
#: One function serves all such accesses of a kind. With UNIFORM it first tests for one address.
HELPER, UNIFORM = "helper", "uniform"
#: What follows is the route for lanes that miss a pattern which is only likely.
ELSE = "else"
#: Spans are moved whole, or under the mask, or are read, blended and written back.
PLAIN, MASKED, BLENDED = "plain", "masked", "blended"
#: The values hold the lanes' vectors one after another; see `flatten_vectors.py`.
FLAT = "flat"
#: Short spans that are loaded whole are first put together in registers, and then shuffled at once.
CHUNKS = "chunks"
#: They are moved whole if the mask is full. With PAGE also if they lie in one page, which an active lane reads anyway.
FULL, PAGE = "full", "page"
#: Lanes go by the processor's gather or scatter, by 32 accesses in a row, or by a loop over the active ones.
GATHER, UNROLLED, LOOP = "gather", "unrolled", "loop"
#: A load tests whether each register's lanes lie close to its first one. It then permutes, and otherwise gathers.
NEAR = "near"
#: An atomic operation adds one amount to one counter for all lanes, or first combines what they bring for one address.
COUNTER, TOTAL = "counter", "total"
#: No other thread of the processor can reach the memory, and nobody wants the old values.
PRIVATE, SILENT = "private", "silent"
#: An addition goes to the thread's table of sums; see `defer_sums.py`.
DEFERRED = "deferred"

# Shared memory has a page to spare at both ends, and no other thread uses it meanwhile.
_SLACK = 1024
_WHOLE_SIZES = (2, 4, 8, 16)
#: Atomic operations that give the same in any order.
COMMUTING = ("add", "and", "or", "xor", "smin", "smax", "umin", "umax")
# In a function of more operations, the time to compile the fastest code would seldom come back.
_LONG = 1500


def is_long(function: Function) -> bool:
    return sum(len(block.values) for block in function.blocks()) > _LONG


def _is_indivisible(access: Access) -> bool:
    """Only global memory is shared with blocks that run on other cores."""
    size = access.element.size * access.width
    return access.volatile and access.space == GLOBAL and access.width > 1 and size in _WHOLE_SIZES


def _may_wrap_around(address: Pattern) -> bool:
    """A 32-bit address is taken as signed, and its lanes' offsets are then added in 64 bits. An active lane's address
    is small, so the two agree unless the first lane's is nearly half the range away."""
    return address.bits == 32 and max(map(abs, address.offsets)) >= 1 << 30


def _needs_no_shuffle(plan: Sequence[spans.Span]) -> bool:
    """Of the mask, to say which elements it covers."""
    return all(span.positions == tuple(range(span.length)) for span in plan)


class _Chooser:
    def __init__(self, operation: Value, features: frozenset[str]) -> None:
        self._access: Access = operation.attr
        self._is_store, self._is_full = operation.op == "store", operation.args[-1] is TRUE
        self._features, self._is_wide = features, "avx512f" in features
        # Without them, LLVM writes out a test and a branch for each element.
        self._has_masked_moves = self._is_wide or ("avx2" in features and self._access.element.size >= 4)

    def scattered(self) -> Route:
        access = self._access
        has_instruction = access.element.size >= 4 and (self._is_full or self._is_wide)
        if access.volatile or (self._is_store and access.width > 1):
            return (GATHER if has_instruction else LOOP,)
        return (GATHER if has_instruction and access.width == 1 else UNROLLED,)

    def _load(self, address: Pattern, plan: Sequence[spans.Span], has_slack: bool) -> Route:
        if self._is_full or has_slack:
            return (PLAIN,)
        is_simple = self._has_masked_moves and _needs_no_shuffle(plan)
        if is_simple and self._is_wide:
            return (MASKED,)
        if address.group == WARP and len(spans.extent(address, self._access)) <= spans.PAGE_SIZE // 4:
            return (FULL, PAGE, MASKED) if is_simple else (FULL, PAGE, *self._apart())
        only_broadcasts = not any(position for span in plan for position in span.positions)
        return (MASKED,) if only_broadcasts or is_simple else (FULL, *self._partly())

    def _store(self, plan: Sequence[spans.Span], has_slack: bool) -> Route:
        is_solid = spans.is_solid(plan, self._access.width)
        if self._is_full and is_solid:
            return (PLAIN,)
        if has_slack and not self._is_wide:
            return (BLENDED,)
        if not is_solid or (self._is_wide and _needs_no_shuffle(plan)):
            return self._partly()
        return (FULL, *self._partly())

    def _apart(self) -> Route:
        return (LOOP if self._is_store or self._access.volatile else UNROLLED,)

    def _partly(self) -> Route:
        return (MASKED,) if self._has_masked_moves else self._apart()

    def in_spans(self, address: Pattern) -> Route:
        """Empty if there are none."""
        plan = spans.plan(address, self._access, self._is_store, self._features)
        if not plan:
            return ()
        is_near = address.group == WARP and len(spans.extent(address, self._access)) <= _SLACK
        has_slack = self._access.space == SHARED and is_near
        if self._is_store:
            return self._store(plan, has_slack)
        has_chunks = not self._access.volatile and spans.as_chunks(plan, address, self._access)
        return (CHUNKS,) * bool(has_chunks) + self._load(address, plan, has_slack)

    def guessed(self) -> Route:
        route = self.in_spans(spans.contiguous_runs(self._access))
        by_spans = tuple(word for word in route if word not in (LOOP, UNROLLED))
        is_word = self._access.element.size == 4 and self._access.width == 1 and not self._access.volatile
        otherwise = (NEAR,) if is_word and self._has_masked_moves and not self._is_store else self.scattered()
        guess = (GUESS, AHEAD) if self._access.space == GLOBAL else (GUESS,)
        return (*guess, *by_spans, *otherwise) if by_spans else otherwise


def _route_of_update(operation: Value, patterns: Patterns, used: set[Value]) -> Route:
    access, (address, amount, *_) = operation.attr, operation.args
    manner = (PRIVATE,) * (access.space in (SHARED, LOCAL)) + (SILENT,) * (operation not in used)
    if patterns.is_uniform(address) and access.update == "add" and patterns.is_uniform(amount):
        return (*manner, COUNTER)
    if patterns.is_uniform(address):
        return (*manner, TOTAL if SILENT in manner and access.update in COMMUTING else SCALAR)
    return (*manner, LOOP)


def choose_routes(function: Function, features: frozenset[str], is_sprawling: bool = False) -> bool:
    """A function of a kernel that sprawls is mostly passed the same address by all lanes, though nothing says so."""
    patterns, values = Patterns(), function.values()
    accesses = [value for value in values if value.op in ("load", "store", "atomic")]
    used = function.used_values() if any(value.op == "atomic" for value in accesses) else set()
    in_helper = (HELPER, UNIFORM) if is_sprawling else (HELPER,) * is_long(function)

    def route_of(operation: Value) -> Route:
        address = patterns[operation.args[0]]
        if operation.op == "atomic":
            return _route_of_update(operation, patterns, used)
        if address and address.is_uniform:
            return (WHOLE, SCALAR) if _is_indivisible(operation.attr) else (SCALAR,)
        if _is_indivisible(operation.attr):
            plan = address and spans.plan(address, operation.attr, operation.op == "store", features)
            return (WHOLE, FULL, LOOP) if plan and spans.is_solid(plan, operation.attr.width) else (WHOLE, LOOP)
        chooser = _Chooser(operation, features)
        if not address or _may_wrap_around(address):
            return (VARYING, *in_helper, *chooser.guessed())
        route = (SCALAR,) if patterns[operation] else chooser.in_spans(address) or chooser.scattered()
        return (
            (*route, ELSE, *operation.attr.route, VARYING, HELPER, *chooser.guessed())
            if address.doubt == LIKELY
            else route
        )

    for operation in accesses:
        operation.attr = operation.attr._replace(route=operation.attr.route + route_of(operation))
    return bool(accesses)
