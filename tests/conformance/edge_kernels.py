"""Random kernels that also go where an optimiser may assume too much: indices that wrap within a warp, polls by
roundabout ways, and more live values than registers."""

from functools import cache

from conformance.kernels import WORDS, RandomKernel

# These give no answer on an H100.
_ENDLESS = ("wrapping-11", "wrapping-16")


class WrappingKernel(RandomKernel):
    """Its indices pass an end of their range between two lanes. `w0` and `w1` carry them through the control flow."""

    _OPERATIONS = (
        *("add.s64", "sub.s64", "mul.lo.s64", "min.s64", "max.u64", "and.b64", "xor.b64"),
        *("div.s64", "rem.u64", "shl.b64", "shr.s64", "shr.u64"),
    )

    def _prologue(self):
        return f"""{super()._prologue()}
.reg .u64 w<2>, lanes; .reg .u16 short; .reg .pred inside; cvt.u64.u32 w0, x; cvt.u64.u32 w1, group;
.shared .align 16 .b32 fixed[4]; st.shared.v4.u32 [fixed], {{5, 6, 7, 8}}; bar.sync 0;"""

    def _leaves(self):
        return [self._widen, self._widen, self._widen, self._derive, self._read_board, self._arithmetic]

    def _wide(self):
        return self.rng.choice(["w0", "w1"])

    def _widen(self):
        """The result is small either in the lanes that have wrapped or in the others."""
        rng, into = self.rng, self._wide()
        index, stride = rng.choice(["x", "x", "thread", "y"]), rng.choice([1, 1, 2, 5, -1])
        bits, kind = rng.choice([32, 32, 32, 16]), rng.choice("su")
        least = -(1 << bits - 1) if kind == "s" else 0
        self.lines.append(f"add.u32 t, group, {least - stride * rng.choice([1, 3, 8, 16, 20, 31]) & 0xFFFFFFFF};")
        self.lines.append(f"mad.lo.s32 t, {index}, {stride}, t; cvt.u16.u32 short, t;")
        self.lines.append(f"cvt.{kind}64.{kind}{bits} {into}, {'t' if bits == 32 else 'short'};")
        if rng.random() < 0.6:  # then the lanes differ only by their wrapping
            self.lines.append(f"mul.wide.s32 lanes, {index}, {stride}; sub.s64 {into}, {into}, lanes;")
        self.lines.append(f"add.s64 {into}, {into}, {WORDS // 2 - least - rng.choice([0, 1 << bits])};")
        self._use(into)

    def _derive(self):
        op = self.rng.choice(self._OPERATIONS)
        second = self.rng.choice([1, 2, 3, 31, 32, 33])
        if not op.startswith(("sh", "div", "rem")):
            second = self.rng.choice([second, self._wide(), self._wide()])
        into = self._wide()
        self.lines.append(f"{op} {into}, {self._wide()}, {second};")
        self._use(into)

    def _use(self, wide):
        load = f"mad.lo.u64 wide, {wide}, 4, input; @inside ld.global.u32 t, [wide];"
        uses = [
            f"setp.lt.u64 inside, {wide}, {WORDS}; mov.u32 t, 0; {load}",
            f"setp.lt.s64 inside, {wide}, {self.rng.choice([0, WORDS, self._wide()])}; selp.u32 t, 3, 4, inside;",
            f"mov.b64 {{t, u}}, {wide}; mad.lo.u32 t, u, 77, t;",
        ]
        self.lines.append(f"{self.rng.choice([uses[0], *uses])} mad.lo.u32 sum, sum, 31, t;")

    def _read_board(self):
        """The first lanes' addresses are far outside shared memory, and only the one lane that is inside reads."""
        stride, lane = self.rng.choice([1 << 27, -(1 << 27), (1 << 31) + 4, 1 << 30]), self.rng.choice([1, 4, 16, 17])
        self.lines.append(f"mad.lo.u32 t, group, 4, {-stride * lane & 0xFFFFFFFF}; mov.u32 u, fixed; add.u32 t, t, u;")
        self.lines.append(f"mad.lo.u32 t, x, {stride & 0xFFFFFFFF}, t; setp.eq.u32 inside, x, {lane};")
        self.lines.append("mov.u32 u, 0; @inside ld.shared.u32 u, [t]; mad.lo.u32 sum, sum, 31, u;")

    def _condition(self, uniform):
        if uniform or self.rng.random() < 0.6:
            return super()._condition(uniform)
        flag = self._name("flag", "pred")
        self.lines.append(f"setp.{self.rng.choice(['lt.u64', 'ge.s64'])} {flag}, {self._wide()}, {WORDS};")
        return flag


class WaitingKernel(RandomKernel):
    """All threads wait for the block's last one, and what they see of its flag reaches the loop's end indirectly."""

    _POLLS = (
        "ld.volatile.shared.u32 t, [{flag}];",
        "atom.shared.or.b32 t, [{flag}], 0;",
        "membar.cta; ld.shared.u32 t, [{flag}];",
        "mov.u64 wide, {flag}; cvta.shared.u64 wide, wide; ld.relaxed.cta.u32 t, [wide];",
    )
    _RELAYS = (
        "st.shared.u32 [slot], t; ld.shared.u32 t, [slot];",
        "st.global.u32 [output], t; ld.global.u32 t, [output];",
        "st.local.u32 [spare], t; ld.local.u32 t, [spare];",
        "st.shared.u32 [slot], 0; red.shared.add.u32 [slot], t; ld.shared.u32 t, [slot];",
        "setp.ne.u32 seen, t, 0; st.shared.u32 [slot], 0; @seen st.shared.u32 [slot], 1; ld.shared.u32 t, [slot];",
        "setp.ne.u32 seen, t, 0; vote.sync.any.pred seen, seen, all; selp.u32 t, 1, 0, seen;",
        "shfl.sync.idx.b32 t, t, 0, 31, all;",
    )

    def __init__(self, seed):
        # A thread that has exited could set no flag.
        super().__init__(seed, may_exit=False)
        self._wait()
        self._statements(2, depth=0, members="all", whole_block=True, loop=None)

    def _prologue(self):
        return f"""{super()._prologue()}
.shared .align 4 .b32 slots[{self.threads}]; .local .align 4 .b32 spare; .reg .u32 slot; .reg .pred seen;
mov.u32 slot, slots; mad.lo.u32 slot, thread, 4, slot;"""

    def _wait(self):
        """A warp leaves the loop together, since its votes and shuffles need all of its lanes."""
        flag, start = self._name("flag"), self._name("L")
        self.lines.append(f".shared .align 4 .b32 {flag}; st.shared.u32 [{flag}], 0; bar.sync 0;")
        self.lines.append(f"setp.eq.u32 seen, thread, {self.threads - 1}; @seen st.volatile.shared.u32 [{flag}], 1;")
        self.lines.append(f"{start}: {self.rng.choice(self._POLLS).format(flag=flag)}")
        self.lines += self.rng.sample(self._RELAYS, self.rng.randint(1, 2))
        self.lines.append("setp.ne.u32 seen, t, 0; vote.sync.all.pred seen, seen, all;")
        self.lines.append(f"@!seen bra {start}; add.u32 sum, sum, t;")


class CrowdedKernel(RandomKernel):
    """It starts with scalars that could each end it, and then holds more values than a small stack frame does."""

    _VALUES = 150

    def _prologue(self):
        scalars, values = range(3 + self.seed % 4), range(self._VALUES)
        lines = [f".reg .u64 s<{len(scalars)}>, held<{len(values)}>, spot; .reg .pred none;"]
        lines += [f"ld.global.u64 s{n}, [input+{8 * n}]; setp.eq.u64 none, s{n}, 0; @none exit;" for n in scalars]
        lines += [f"st.volatile.global.u64 [input+{4 * WORDS - 8 * (n + 1)}], s{n};" for n in scalars]
        lines += [super()._prologue(), "mad.wide.u32 spot, thread, 8, input;"]
        lines += [f"ld.global.u64 held{n}, [spot+{8 * n}];" for n in values] + ["membar.cta; mov.u64 wide, 0;"]
        lines += [f"add.u64 wide, wide, held{n};" for n in values]
        for n in scalars:
            lines.append(f"ld.volatile.global.u64 spot, [input+{4 * WORDS - 8 * (n + 1)}]; xor.b64 wide, wide, spot;")
        return "\n".join([*lines, "cvt.u32.u64 sum, wide; bar.sync 0;"])


@cache
def all_cases():
    counts = {"wrapping": (WrappingKernel, 60), "waiting": (WaitingKernel, 30), "crowded": (CrowdedKernel, 8)}
    cases = {f"{name}-{seed}": kind(seed) for name, (kind, count) in counts.items() for seed in range(count)}
    return {name: kernel for name, kernel in cases.items() if name not in _ENDLESS}
