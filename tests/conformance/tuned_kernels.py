"""Random kernels, free of races, in the shapes for which native code has passes and routes of its own."""

import random

from conformance.kernels import RandomKernel

_BLOCKS, _INPUT_WORDS = 70, 1 << 15
_INPUT = random.Random(1).randbytes(4 * _INPUT_WORDS)
# Words of the output for each thread: its result, some for strided stores, a record, and a counter.
_TURNS, _RECORD = 7, 4
_OWN_WORDS = 1 + _TURNS + _RECORD + 1
_BINS = 5000
_LOADS = {1: "u8", 2: "u16", 4: "u32"}


class TunedKernel(RandomKernel):
    SHAPES = (*((width, 1, 1) for width in (32, 64, 96, 128, 256, 100, 33)), (32, 4, 1), (16, 16, 1), (8, 4, 3))

    def __init__(self, seed):
        self._has_whole_warps = seed % 3 != 0 and self.SHAPES[seed % len(self.SHAPES)][0] not in (100, 33)
        self._is_whole_block = True
        super().__init__(seed)

    def _prologue(self):
        room = 4 * self.threads * _BLOCKS
        return f"""{super()._prologue()}
.reg .u64 strided, record, counter, bins, place; .reg .u32 i, k, r, end, first, length; .reg .pred p; .reg .f32 f, g;
.reg .u16 h; ld.param.u64 bins, [p1]; add.u64 bins, bins, {room * _OWN_WORDS};
mad.lo.u32 first, group, {self.threads}, thread; cvt.u32.u64 length, extra;
ld.param.u64 strided, [p1]; mad.wide.u32 record, first, {4 * _RECORD}, strided; add.u64 record, record, {room};
mad.wide.u32 strided, group, {4 * self.threads * _TURNS}, strided; add.u64 strided, strided, {room * (1 + _RECORD)};
.reg .u64 nothing; shr.u32 k, length, 20; mul.wide.u32 nothing, thread, k;
add.u64 counter, output, {room * (_OWN_WORDS - 1)};"""

    def _statements(self, count, depth, members, whole_block, loop):
        """A warp operation under a branch would put the kernel on the slowest path, so there is none."""
        for _ in range(count):
            self._is_whole_block = whole_block
            super()._statements(1, 2 * depth, None, whole_block, loop)

    def _leaves(self):
        alone = [self._strided, self._strided, self._sparse, self._fields, self._divided, self._count, self._near]
        alone.append(self._elementwise)
        together = [self._tree, self._tree, *[self._butterfly] * 2 * self._has_whole_warps]
        return [self._arithmetic, self._local, *alone, self._bytes, *together * self._is_whole_block]

    def _note(self, word="t"):
        self.lines.append(f"mad.lo.u32 sum, sum, 31, {word};")

    def _read(self, index, into="t", offset=0):
        return f"mad.wide.s32 place, {index}, 4, input; ld.global.u32 {into}, [place+{offset}];"

    def _strided(self):
        """As nvcc writes it: a loop for the remainder, and then one that is unrolled."""
        rng, stride, unrolled = self.rng, self.threads, self.rng.choice([2, 4])
        remainder, rest, main, done = (self._name("L") for _ in range(4))
        effect = rng.choice(
            [
                "",
                "mad.wide.u32 place, i, 4, strided; st.global.u32 [place], sum;",
                f"rem.u32 t, t, {rng.choice([3, _BINS])}; mad.wide.u32 place, t, 4, bins; red.global.add.u32 [place], sum;",
            ]
        )
        turn = f"mad.lo.u32 k, group, 77, i; {self._read('k')} mad.lo.u32 sum, sum, 31, t; {effect} add.u32 i, i, {stride};"
        self.lines.append(f"""
            mad.lo.u32 end, group, {rng.randrange(1, 99)}, length; rem.u32 end, end, {stride * _TURNS + 1};
            mov.u32 i, thread; setp.ge.s32 p, i, end; @p bra {done};
            not.b32 k, thread; add.u32 k, k, end; div.u32 k, k, {stride}; add.u32 r, k, 1; and.b32 r, r, {unrolled - 1};
            setp.lt.u32 {(short := self._name("flag", "pred"))}, k, {unrolled - 1}; setp.eq.u32 p, r, 0; @p bra {rest};
            {remainder}: {turn} sub.u32 r, r, 1; setp.ne.u32 p, r, 0; @p bra {remainder};
            {rest}: @{short} bra {done};
            {main}: {turn * unrolled} setp.lt.s32 p, i, end; @p bra {main};
            {done}: add.u32 sum, sum, i;""")

    def _sparse(self):
        start, done = self._name("L"), self._name("L")
        self.lines.append(f"""
            {self._read("first", "i")} and.b32 end, i, 7; and.b32 i, i, 16383; add.u32 end, end, i;
            setp.ge.u32 p, i, end; @p bra {done};
            {start}: {self._read("i", "k")} and.b32 k, k, 4095; {self._read("k")} {self._read("i", "k", 4096)}
            mad.lo.u32 sum, t, k, sum; add.u32 i, i, 1; setp.lt.u32 p, i, end; @p bra {start};
            {done}: add.u32 sum, sum, {self._operand()};""")

    def _fields(self):
        """Neighbouring fields of records, which may have any length and be shared by several lanes."""
        rng, size = self.rng, self.rng.choice(list(_LOADS))
        index = rng.choice(["mov.u32 t, thread;", "shr.u32 t, thread, 2;", f"and.b32 t, {self._variable()}, 255;"])
        self.lines.append(f"{index} mad.wide.u32 place, t, {size * rng.choice([1, 2, 3, 5, 9, 17, 40])}, input;")
        self.lines.append(f"mad.wide.u32 place, group, {size * rng.choice([0, 251])}, place;")
        for position in rng.sample(range(9), rng.choice([1, 4, 9])):
            self.lines.append(f"ld.global.{_LOADS[size]} t, [place+{size * position}];")
            self._note()
        for position in rng.sample(range(4), rng.choice([0, 3, 4])):
            self.lines.append(f"add.u32 t, sum, {position}; st.global.{_LOADS[size]} [record+{size * position}], t;")

    def _elementwise(self):
        """Mostly it does the same to each element of a vector."""
        rng, own = self.rng, [self._name("e", "u32") for _ in range(4)]
        vector = "{" + ", ".join(own) + "}"
        index = rng.choice(["thread", "thread", "x", "y", self._variable()])
        self.lines.append(
            f"and.b32 t, {index}, 255; and.b32 k, group, 15; mad.lo.u32 t, t, {rng.choice([1, 1, 2, 9])}, k;"
        )
        self.lines.append("mad.wide.s32 place, t, 16, input;")
        self.lines.append(f"ld.global.v4.u32 {vector}, [place];")
        for operand in rng.choices(["group", "7", None, None, "thread"], k=2):
            self.lines += [f"mad.lo.u32 {each}, {each}, {operand or each}, {each};" for each in own]
        self.lines.append(f"add.u64 place, record, {rng.choice([0, 'nothing'])};")
        self.lines.append(f"st.global.v4.u32 [place], {vector}; add.u32 sum, sum, {rng.choice([1, 1, 1, own[2]])};")

    def _divided(self):
        """A thread finds its row and its column."""
        rng, kind = self.rng, self.rng.choice("su")
        shift = rng.choice([0, 0, -40, 0x7FFFFFE0])
        self.lines.append(f"add.u32 i, first, {shift}; add.u32 end, length, {rng.choice([0, 0, -99, 1000])};")
        if rng.random() < 0.3:
            self.lines.append(f"cvt.{kind}64.{kind}32 wide, i; cvt.{kind}64.{kind}32 place, end;")
            self.lines.append(
                f"div.{kind}64 wide, wide, place; cvt.u32.u64 k, wide; mul.lo.u32 r, k, end; sub.u32 r, i, r;"
            )
        else:
            self.lines.append(f"div.{kind}32 k, i, end; rem.{kind}32 r, i, end;")
        if rng.random() < 0.5:
            self.lines.append(f"and.b32 k, k, 1023; {self._read('k', 'k')} and.b32 k, k, 8191;")
        self.lines.append(f"mad.lo.u32 k, k, 3, r; setp.lt.u32 p, k, {_INPUT_WORDS}; mov.u32 t, k;")
        self.lines.append(
            f"mad.wide.s32 place, k, 4, input; @p ld.global.u32 t, [place]; add.u32 {self._variable()}, k, 0;"
        )
        self._note()

    def _near(self):
        """Indices of which nothing is known, and that mostly lie close together."""
        self.lines.append(f"and.b32 t, {self._variable()}, {self.rng.choice([0, 3, 31, 63])}; and.b32 t, t, length;")
        self.lines.append(
            f"mad.lo.u32 t, group, 61, t; mad.lo.u32 t, x, {self.rng.choice([0, 1, 2])}, t; {self._read('t')}"
        )
        self._note()

    def _count(self):
        """Adds to a counter of all threads, or to one of its own, which it then reads."""
        forms = [
            f"red.global.add.u32 [bins], {self.rng.choice([1, self._variable()])};",
            f"red.global.max.u32 [bins+{4 * _BINS}], sum;",
            "red.global.add.u32 [counter], sum; " * 2 + "ld.global.u32 t, [counter]; add.u32 sum, sum, t;",
            "red.global.add.u32 [counter], 3; " * 2 + "st.global.u32 [counter], sum;",
        ]
        self.lines.append(self.rng.choice(forms))

    def _bytes(self):
        rng, a, b = self.rng, self._variable(), self._variable()
        dot = f"dp4a.{rng.choice('su')}32.{rng.choice('su')}32"
        self.lines.append(f"{self._read('first', 'k')} mul.lo.u32 t, {a}, 0x9E3779B1;")
        self.lines.append(
            f"{rng.choice([dot, 'prmt.b32'])} t, t, {rng.choice(['k', b])}, {rng.choice(['sum', rng.randrange(1 << 16)])};"
        )
        self._note()

    def _tree(self):
        """Most warps have nothing to do in most of its steps."""
        start = self._name("L")
        step = f"""
            add.u32 i, thread, k; setp.lt.u32 p, thread, k; @!p bra {{label}}; setp.ge.u32 p, i, {self.threads}; @p bra {{label}};
            mad.lo.u32 i, i, 4, u; ld.shared.u32 i, [i]; ld.shared.u32 r, [t]; add.u32 r, r, i; st.shared.u32 [t], r;
            {{label}}: bar.sync 0;"""
        self.lines.append("mov.u32 u, board; mad.lo.u32 t, thread, 4, u; st.shared.u32 [t], sum; bar.sync 0;")
        if self.rng.random() < 0.5:
            self.lines += [f"mov.u32 k, {128 >> n}; {step.format(label=self._name('L'))}" for n in range(8)]
        else:
            self.lines.append(f"mov.u32 k, 128; {start}: {step.format(label=self._name('L'))}")
            self.lines.append(f"shr.u32 k, k, 1; setp.ne.u32 p, k, 0; @p bra {start};")
        self.lines.append(f"ld.shared.u32 {self._variable()}, [board]; bar.sync 0;")

    def _butterfly(self):
        """Its floats may be tiny, of any size, or NaNs."""
        rng = self.rng
        op = rng.choice(["add.ftz.f32", "add.ftz.f32", "add.f32", "mul.ftz.f32", "max.f32", "sub.f32"])
        bits = rng.choice([0x81FFFFFF, 0x8FFFFFFF, 0xBFFFFFFF, 0xFFFFFFFF])
        self.lines.append(f"{self._read('first')} and.b32 t, t, {bits}; mov.b32 f, t;")
        for distance in rng.sample([16, 8, 4, 2, 1], rng.choice([5, 5, 5, 4])):
            self.lines.append(f"shfl.sync.bfly.b32 g, f, {distance}, 31, -1; {op} f, f, g;")
        self.lines.append("mov.b32 t, f;")
        self._note()

    def run(self, driver):
        size = 4 * (_BLOCKS * self.threads * _OWN_WORDS + _BINS + 1)
        return driver.run(self.text(), _INPUT, size, self.block, (_BLOCKS, 1, 1), extra=self.seed * 37 % 300)
