"""Seeded kernels of accesses and barriers, with and without faults, and a program that runs them in turn."""

import ctypes
import os
import random
import struct

from support.driver import kernel_text

#: Not a multiple of the largest access, so that one can straddle the end.
SHARED_SIZE = 8200
LOCAL_SIZE, GLOBAL_SIZE, PAGE = 64, 5 * 4096 + 24, 4096
BLOCKS = 4
SHAPES = [(64, 1, 1), (96, 1, 1), (16, 4, 1), (8, 4, 2), (32, 2, 1), (48, 1, 1), (32, 1, 1)]
TYPES = {1: "u8", 2: "u16", 4: "u32", 8: "v2.u32", 16: "v4.u32"}
#: Each is below 128. The first three give each thread its own.
INDICES = ["thread", "reversed", "swizzled", "x", "y", "lane", "pair", "zero", "loaded", "row", "column"]
GUARDS = ["setp.lt.u32 p, thread, {n}", "setp.ge.u32 p, thread, {n}", "setp.eq.u32 p, lane, {n}"]
GUARDS += ["setp.lt.u32 p, loaded, {n}", "setp.eq.u32 p, late, 1"]
# `late` is 1 only in the second turn of the last block, when all else has been seen before.
PROLOGUE = f"""
.shared .align 16 .b8 tile[{SHARED_SIZE}]; .local .align 16 .b8 frame[{LOCAL_SIZE}];
.reg .u32 {", ".join(INDICES)}, block, turn, late, half, mixed, sum, a, t, v<4>; .reg .u64 wide, base; .reg .pred p;
mov.u32 x, %tid.x; mov.u32 y, %tid.y; mov.u32 thread, %tid.z; mov.u32 lane, %laneid; mov.u32 block, %ctaid.x;
mov.u32 t, %ntid.y; mad.lo.u32 thread, thread, t, y; mov.u32 t, %ntid.x; mad.lo.u32 thread, thread, t, x;
sub.u32 reversed, 127, thread; shr.u32 pair, thread, 1; xor.b32 swizzled, thread, pair; mov.u32 zero, 0;
mad.lo.u32 t, block, 128, thread; mad.wide.u32 wide, t, 4, input; ld.global.u32 loaded, [wide];
mad.lo.u32 t, block, 8, 40; div.u32 row, thread, t; rem.u32 column, thread, t;
and.b32 half, lane, 16; shl.b32 half, 0xffff, half; mov.u32 sum, 0; mov.u32 turn, 0;
again: setp.eq.u32 p, block, {BLOCKS - 1}; selp.u32 late, turn, 0, p; and.b32 late, late, 1; mul.lo.u32 mixed, late, thread;
"""
EPILOGUE = "add.u32 turn, turn, 1; setp.lt.u32 p, turn, 2; @p bra again;"
#: A long kernel's checks are written in another way.
LONG_TAIL = "mul.lo.u32 block, block, block; xor.b32 block, block, 5;" * 800
LONG_TAIL += f"st.global.u32 [input+{512 * BLOCKS}], block;"


class AccessKernel:
    """`input` holds indices, and `output` is written but for some holes. `extra` is a generic pointer to that."""

    def __init__(self, seed):
        self.seed, self.random = seed, random.Random(seed)
        self.shape = self.random.choice(SHAPES)
        #: How often it goes without a barrier, or lets threads share a place.
        self.daring = self.random.choice([0, 0.1, 0.4])
        count = self.random.randrange(4, 10)
        stray = self.random.randrange(count) if self.chance(0.4) else None
        self.lines = [line for number in range(count) for line in self.step(number == stray)]
        holes = self.random.choice([0, 0, 1, 3]) if self.daring else 0
        self.holes = [
            (self.random.randrange(GLOBAL_SIZE - 600), self.random.choice([2, 16, 600])) for _ in range(holes)
        ]
        self.sequel = self.random.choice(["unwrite", "free", "", ""]) if self.daring else ""

    def chance(self, probability):
        return self.random.random() < probability

    def guard(self):
        return self.random.choice(GUARDS).format(n=self.random.choice([1, 5, 16, 32, 40]))

    def offset(self, index, size, limit, strays):
        """Leaves it in `a`. One that strays does so late, by a little, or by wrapping round."""
        stride = size * self.random.choice([1, 1, 1, 2, 3]) if limit > LOCAL_SIZE else 0
        room = (limit - 127 * stride - size) // size * size
        start = self.random.choice([0, 0, size, room, self.random.randrange(room + 1) // size * size])
        shift = self.random.choice([0, size]) if self.daring and start < room else 0
        if strays:
            last = (self.shape[0] * self.shape[1] * self.shape[2] - 1) * stride
            to_the_end = limit // size * size - last - start
            shift = self.random.choice([size // 2, -start - size, to_the_end, to_the_end - size, 2**31 - start - size])
        return f"mad.lo.u32 a, {index}, {stride}, {start}; mad.lo.u32 a, late, {shift}, a;"

    def access(self, strays):
        space = self.random.choice(["shared", "shared", "shared", "global", "global", "local"])
        action = self.random.choice(["ld", "ld", "st", "st", "atom"][: 4 if space == "local" else 5])
        size = 4 if action == "atom" else self.random.choice([1, 2, 4, 4, 4, 8, 16])
        index = self.random.choice(INDICES if action != "st" or self.chance(self.daring) else INDICES[:3])
        limit = {"shared": SHARED_SIZE, "global": GLOBAL_SIZE, "local": LOCAL_SIZE}[space]
        text, variable = self.offset(index, size, limit, strays), {"shared": "tile", "local": "frame"}.get(space)
        if self.chance(0.25):
            text += f"cvta.{space}.u64 base, {variable};" if variable else "mov.u64 base, extra;"
            text, place, space = text + "mad.wide.s32 wide, a, 1, base;", "[wide]", ""
        elif variable:
            text, place = text + f"mov.u32 t, {variable}; add.u32 a, a, t;", "[a]"
        else:
            text, place = text + "mad.wide.s32 wide, a, 1, output;", "[wide]"
        if self.chance(0.4):
            text += f"{self.guard()}; @p "
        count, qualifiers = max(size // 4, 1), f".{space}" * bool(space) + f".{TYPES[size]}"
        values = (
            [f"v{n}" for n in range(count)] if action == "ld" else [self.random.choice(["thread", "mixed"])] * count
        )
        data = "{" + ", ".join(values) + "}" if count > 1 else values[0]
        if action == "atom":
            return text + f"atom.add{qualifiers} v0, {place}, 1;"
        return text + (f"ld{qualifiers} {data}, {place};" if action == "ld" else f"st{qualifiers} {place}, {data};")

    def meeting(self):
        if not self.chance(self.daring):
            return "bar.sync 0;"
        label, threads = (
            f"round{self.random.getrandbits(32)}",
            -(-self.shape[0] * self.shape[1] * self.shape[2] // 32) * 32,
        )
        weaker = ["", "", "bar.warp.sync -1;", "bar.warp.sync half;", "shfl.sync.bfly.b32 sum, sum, 1, 31, -1;"]
        weaker += ["membar.cta;", f"bar.sync 1, {threads};", "setp.eq.u32 p, late, 0; @p bar.warp.sync -1;"]
        weaker += [
            f"setp.lt.u32 p, mixed, 32; @p bra {label}; bar.sync 0; bra {label}_; {label}: bar.sync 0; {label}_:"
        ]
        return self.random.choice(weaker)

    def step(self, strays):
        return [self.access(strays), self.meeting()]

    def text(self):
        ending = ""
        if self.daring and self.chance(0.2):
            ending = "setp.ge.u32 p, mixed, 32; @p bra past; bar.sync 0; past: atom.add.shared.u32 v0, [tile], 1;"
        padding = LONG_TAIL if self.seed % 5 == 0 else ""
        body = "\n".join([PROLOGUE, *self.lines, EPILOGUE, ending, padding])
        return kernel_text(body).replace("test(", f"seed{self.seed}(")

    def run(self, driver):
        """Launches twice. Returns the statuses."""
        indices = struct.pack(f"{128 * BLOCKS}I4x", *(self.random.randrange(128) for _ in range(128 * BLOCKS)))
        output, unwritten = (driver.result("cuMemAlloc_v2", GLOBAL_SIZE) for _ in range(2))
        driver.call("cuMemsetD8_v2", output, 0, PAGE)
        driver.call("cuMemsetD8_v2", output + PAGE, 0, GLOBAL_SIZE - PAGE)
        for start, size in self.holes:
            driver.call("cuMemcpyDtoD_v2", output + start, unwritten, size)
        launch = launcher(driver, self.text(), f"seed{self.seed}", self.shape, driver.upload(indices), output, output)
        if first := launch():
            return first, None
        if self.sequel == "unwrite":
            driver.call("cuMemcpyDtoD_v2", output, unwritten, 2 * PAGE)
        elif self.sequel == "free":
            driver.call("cuMemFree_v2", output)
        return first, launch()


def launcher(driver, text, name, shape, *arguments):
    function = driver.result("cuModuleGetFunction", driver.result("cuModuleLoadData", text.encode()), name.encode())
    values = (ctypes.c_uint64 * 3)(*arguments)

    def launch():
        pointers = struct.pack("3Q", *(ctypes.addressof(values) + 8 * index for index in range(3)))
        driver.call("cuLaunchKernel", function, BLOCKS, 1, 1, *shape, 0, 0, pointers, 0)
        return driver.status("cuCtxSynchronize")

    return launch


def run_seeds(driver, seeds):
    """A fault spoils its context, so each kernel has its own."""
    for seed in seeds:
        context = driver.result("cuCtxCreate_v2", 0, 0)
        os.write(2, f"== seed {seed}\n".encode())
        os.write(2, f"statuses {AccessKernel(seed).run(driver)}\n".encode())
        driver.status("cuCtxDestroy_v2", context)
    os.write(2, b"== counts\n")
