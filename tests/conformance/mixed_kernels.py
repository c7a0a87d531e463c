"""Random kernels for comparing the two tiers. They also use what CUDA leaves open, such as the order of atomics."""

from conformance.kernels import RandomKernel

_FUNCTIONS = """
.func (.reg .u32 result) collatz(.reg .u32 n, .reg .u32 depth) {
    .reg .pred p; .reg .u32 odd, half, deeper;
    mov.u32 result, n; setp.eq.u32 p, depth, 0; @p ret;
    and.b32 odd, n, 1; shr.u32 half, n, 1; sub.u32 deeper, depth, 1; setp.ne.u32 p, odd, 0; @p mad.lo.u32 half, n, 3, 1;
    call (result), collatz, (half, deeper); activemask.b32 odd; add.u32 result, result, odd;
}
.func (.reg .u32 result) through(.reg .u64 pointer, .reg .u32 count) {
    .reg .pred p; .reg .u32 a, b, spare;
    mov.u32 a, 1; mov.u32 b, 2;
again:
    ld.u32 result, [pointer]; add.u32 result, result, a; st.u32 [pointer], result;
    mov.u32 spare, a; mov.u32 a, b; mov.u32 b, spare; setp.ne.u32 p, count, 0; sub.u32 count, count, 1; @p bra again;
}"""
_ROUNDINGS = ("rn", "rn", "rz", "rm", "rp")
_SINGLES = ("0f00000000", "0f80000000", "0f7F800000", "0fFFC00001", "0f00000003", "0f3F800000", "0f477FF000")
_INTEGER_OPERATIONS = ("add", "sub", "mul.lo", "mul.hi", "div", "rem", "min", "max")


class MixedKernel(RandomKernel):
    def _prologue(self):
        return f"""{super()._prologue()}
.reg .f32 f<3>; .reg .f64 d<2>; .reg .b64 w<2>; .reg .b16 h<2>; .reg .pred odd;
.shared .align 4 .b32 tally[8];
mov.b32 f0, v5; cvt.rn.f32.s32 f1, v5; cvt.rn.f32.u32 f2, x; cvt.rn.f64.s32 d0, v5; cvt.f64.f32 d1, f2;
mul.wide.u32 w0, v5, v5; cvt.u64.u32 w1, thread; mov.b32 {{h0, h1}}, v5;
mov.u32 u, tally; {" ".join(f"st.shared.u32 [u+{4 * at}], 0;" for at in range(8))} bar.sync 0;"""

    def _leaves(self):
        own = [self._single, self._single, self._double, self._half, self._wide, self._bits, self._together, self._call]
        return super()._leaves() + own

    def _pick(self, stem, count):
        return f"{stem}{self.rng.randrange(count)}"

    def _note(self, word):
        self.lines.append(f"mov.b32 t, {word}; mad.lo.u32 sum, sum, 31, t; xor.b32 {self._variable()}, t, sum;")

    def _single(self):
        rng, into = self.rng, self._pick("f", 3)
        a, b, c = (rng.choice([self._pick("f", 3)] * 5 + [rng.choice(_SINGLES)]) for _ in range(3))
        mode = rng.choice(_ROUNDINGS) + rng.choice(["", "", ".ftz"])
        forms = [
            f"{rng.choice(['add', 'sub', 'mul', 'div'])}.{mode}.f32 {into}, {a}, {b};",
            f"fma.{mode}.f32 {into}, {a}, {b}, {c};",
            f"{rng.choice(['sqrt', 'rcp'])}.{mode}.f32 {into}, {a};",
            f"{rng.choice(['min', 'max', 'copysign'])}.f32 {into}, {a}, {b};",
            f"{rng.choice(['neg', 'abs', 'ex2.approx', 'lg2.approx', 'sin.approx'])}.f32 {into}, {a};",
            f"cvt.{rng.choice(_ROUNDINGS)}i.s32.f32 t, {self._pick('f', 3)}; cvt.rn.f32.u32 {into}, t;",
            f"setp.ltu.f32 odd, {a}, {b}; selp.f32 {into}, {b}, {c}, odd;",
            f"mov.b32 {into}, {self._variable()};",
        ]
        self.lines.append(rng.choice(forms))
        if rng.random() < 0.5:
            self._note(into)

    def _double(self):
        """Which of two NaNs a chain of these passes on is left open; see docs/ptx.md."""
        rng, into, a, b = self.rng, *(self._pick("d", 2) for _ in range(3))
        mode = rng.choice(_ROUNDINGS)
        forms = [
            f"{rng.choice(['add', 'sub', 'mul', 'div'])}.{mode}.f64 {into}, {a}, {b};",
            f"fma.{mode}.f64 {into}, {a}, {b}, {a};",
            f"sqrt.{mode}.f64 {into}, {a};",
            f"cvt.f64.f32 {into}, {self._pick('f', 3)};",
            f"cvt.{mode}.f64.{rng.choice('su')}64 {into}, {self._pick('w', 2)};",
            f"cvt.{mode}i.{rng.choice('su')}64.f64 {self._pick('w', 2)}, {a};",
        ]
        self.lines.append(f"{rng.choice(forms)} testp.notanumber.f64 odd, {into}; @odd mov.f64 {into}, 2.5;")
        self.lines.append(f"mov.b64 {{t, u}}, {into}; add.u32 u, u, t;")
        self._note("u")

    def _half(self):
        rng, into, a, b = self.rng, *(self._pick("h", 2) for _ in range(3))
        type = rng.choice(["f16", "bf16"])
        forms = [
            f"fma.rn.{type} {into}, {a}, {b}, {a};",
            f"{rng.choice(['add', 'mul', 'min'])}.f16 {into}, {a}, {b};",
            f"cvt.{rng.choice(['rn', 'rz'])}.{type}.f32 {into}, {self._pick('f', 3)};",
            f"cvt.f32.f16 {self._pick('f', 3)}, {a};",
        ]
        self.lines.append(rng.choice(forms))
        self._note("{h0, h1}")

    def _wide(self):
        op, kind = self.rng.choice(_INTEGER_OPERATIONS), self.rng.choice("su")
        self.lines.append(f"cvt.{kind}64.{kind}32 wide, {self._variable()}; {op}.{kind}64 w0, w0, wide;")
        self.lines.append("add.u64 w1, w1, w0; shr.u64 wide, w1, 13; xor.b64 w0, w0, wide; cvt.u32.u64 u, w0;")
        self._note("u")

    def _bits(self):
        rng, a, b, c = self.rng, *(self._variable() for _ in range(3))
        forms = [
            f"{rng.choice(_INTEGER_OPERATIONS)}.{rng.choice('su')}32 u, {a}, {b};",
            f"{rng.choice(['popc', 'clz', 'brev'])}.b32 u, {a};",
            f"{rng.choice(['prmt.b32', 'shf.l.wrap.b32', 'dp4a.s32.u32', 'bfe.s32'])} u, {a}, {b}, {c};",
            f"{rng.choice(['shl.b32', 'shr.s32'])} u, {a}, {b};",
        ]
        self.lines.append(rng.choice(forms))
        self._note("u")

    def _together(self):
        """What these give depends on which lanes run together, and in what order."""
        place = f"and.b32 t, {self._operand()}, 7; mov.u32 u, tally; mad.lo.u32 t, t, 4, u;"
        update = self.rng.choice(["add.u32", "exch.b32", "min.s32", "inc.u32"])
        forms = [
            "activemask.b32 u;",
            f"activemask.b32 t; match.any.sync.b32 u, {self._variable()}, t;",
            f"activemask.b32 t; redux.sync.add.u32 u, {self._variable()}, t;",
            f"{place} atom.shared.{update} u, [t], {self._variable()};",
            f"{place} atom.shared.add.f32 f0, [t], f1; mov.b32 u, f0;",
            f"{place} st.volatile.shared.u32 [t], thread; ld.volatile.shared.u32 u, [t];",
        ]
        self.lines.append(self.rng.choice(forms))
        self._note("u")

    def _call(self):
        call = self.rng.choice([f"collatz, ({self._variable()}, t)", "through, (wide, t)"])
        self.lines.append(f"and.b32 t, {self._operand()}, 3; cvta.local.u64 wide, own; call (u), {call};")
        self._note("u")

    def text(self):
        return super().text().replace(".visible .entry", f"{_FUNCTIONS}\n.visible .entry")
