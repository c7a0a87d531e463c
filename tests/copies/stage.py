"""Runs one copy between memories with known contents, and gives all that it has changed."""

import ctypes
import random
import struct
import zlib
from functools import cache
from typing import NamedTuple

from copies import maps
from support.containers import container
from support.driver import DriverError

SHARED_SIZE, GLOBAL_SIZE = 16 << 10, 128 << 10
#: Where in the global memory a tensor or a range starts.
ORIGIN = 32 << 10
# The mbarrier and a map are before the data.
_HEAD = 1024
_EXPECTED_BYTES = SHARED_SIZE + 1024
_MOST_BLOCKS = 4
_FRACTION_BITS = {"f16": 10, "bf16": 7, "f32": 23, "f64": 52}

# The first block copies. Each then counts how many of the bytes that its mbarrier expects have not come.
_KERNEL = """.version {version}
.target {target}
.address_size 64
.const .align 64 .b8 fixed[128];
.extern .shared .align 1024 .b8 board[];
.visible .entry test(.param .align 64 .b8 passed[128], .param .u64 memory, .param .u64 input, .param .u64 output,
                     .param .u64 stored, .param .align 4 .b8 numbers[56]) {shape}
{{
.reg .b64 far, map, from, to, wide, policy, low, high; .reg .b16 mask, o<3>; .reg .pred p, first;
.reg .b32 lane, block, start, at, place, near, other, bar, used_bar, size, left, word, c<5>;
mov.u32 lane, %tid.x; mov.u32 block, %ctaid.x; mov.u32 start, board; mov.u32 bar, start;
ld.param.u64 far, [memory]; ld.param.u64 from, [input]; ld.param.u64 to, [output]; ld.param.u64 map, [stored];
mad.wide.u32 from, block, {size}, from; mad.wide.u32 to, block, {size} + 16, to;
ld.param.u32 near, [numbers]; add.u32 near, near, start; ld.param.u32 other, [numbers+4]; add.u32 other, other, start;
ld.param.u32 used_bar, [numbers+8]; add.u32 used_bar, used_bar, start; ld.param.u32 size, [numbers+12];
ld.param.u32 c0, [numbers+16]; ld.param.u32 c1, [numbers+20]; ld.param.u32 c2, [numbers+24];
ld.param.u32 c3, [numbers+28]; ld.param.u32 c4, [numbers+32];
ld.param.u16 o0, [numbers+36]; ld.param.u16 o1, [numbers+40]; ld.param.u16 o2, [numbers+44];
ld.param.u16 mask, [numbers+48]; createpolicy.fractional.L2::evict_last.b64 policy, 1.0;
mul.lo.u32 at, lane, 16;
fill: mad.wide.u32 wide, at, 1, from; ld.global.v2.b64 {{low, high}}, [wide];
add.u32 place, start, at; st.shared.v2.b64 [place+{head}], {{low, high}};
add.u32 at, at, 512; setp.lt.u32 p, at, {size}; @p bra fill;
setp.eq.u32 first, lane, 0;
@first mbarrier.init.shared.b64 [bar], 1; @first mbarrier.arrive.expect_tx.shared.b64 _, [bar], {expected};
{find_map}
fence.proxy.async; {meet}
or.b32 word, lane, block; setp.ne.u32 p, word, 0; @p bra copied;
{instruction}
cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;
copied: nanosleep.u32 200000; {meet}
mov.u32 left, {expected}; @!first bra counted;
count: mbarrier.complete_tx.shared.b64 [bar], 16; sub.u32 left, left, 16;
mbarrier.test_wait.parity.shared.b64 p, [bar], 0; setp.lt.or.s32 p, left, 0, p; @!p bra count;
st.global.u32 [to+{size}], left;
counted: {meet}
mul.lo.u32 at, lane, 16;
dump: add.u32 place, start, at; ld.shared.v2.b64 {{low, high}}, [place+{head}];
mad.wide.u32 wide, at, 1, to; st.global.v2.b64 [wide], {{low, high}};
add.u32 at, at, 512; setp.lt.u32 p, at, {size}; @p bra dump;
}}
"""
_PLACES = {
    "global": "",
    "param": "mov.u64 map, passed; cvta.param.u64 map, map;",
    "const": "mov.u64 map, fixed; cvta.const.u64 map, map;",
}
_EDITED_IN_SHARED = """mad.wide.u32 wide, lane, 4, map; ld.global.u32 word, [wide];
mad.lo.u32 place, lane, 4, start; st.shared.u32 [place+128], word; bar.warp.sync -1;
{edits} bar.warp.sync -1;
tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [map], [start+128], 128;
fence.proxy.tensormap::generic.acquire.gpu [map], 128;"""
_EDITED_IN_PLACE = """{edits}
fence.proxy.tensormap::generic.release.gpu; fence.proxy.tensormap::generic.acquire.gpu [map], 128;"""


def _edges(bits, fraction):
    """Of a floating-point format. They are the edges of integers too."""
    unit, sign = 1 << fraction, 1 << bits - 1
    infinity, one = sign - unit, (sign >> 1) - unit
    tiny = [0, 1, 2, unit >> 1, unit - 1, unit, unit + 1]
    ordinary = [one - fraction * unit - unit, one, one + 1, infinity - 1]
    beyond = [infinity, infinity + 1, infinity + (unit >> 1) + 5, sign - 1]
    return [each | negative for each in (*tiny, *ordinary, *beyond) for negative in (0, sign)]


@cache
def contents(data):
    """Of the global memory, and of each block's shared memory. For a type, each pair of its edges meets."""
    source = random.Random(1)
    far, near = bytearray(source.randbytes(GLOBAL_SIZE)), bytearray(source.randbytes(_MOST_BLOCKS * SHARED_SIZE))
    if data:
        bits, size = maps.BITS[data], maps.BITS[data] // 8
        edges = _edges(bits, _FRACTION_BITS[data])
        pairs = [(a, b) for a in edges for b in edges]
        if data == "f32":  # around the ties of TF32
            ties = [
                base + low
                for base in (0, 0x7FE000, 0x3F800000, 0x3F802000, 0x7F7FE000)
                for low in (0xFFF, 0x1000, 0x1001)
            ]
            pairs += [(each, each) for each in ties]
        pairs += [(a, a ^ source.getrandbits(_FRACTION_BITS[data] + 3)) for a in map(source.getrandbits, [bits] * 300)]
        old, new = (b"".join(each.to_bytes(size, "little") for each in side) for side in zip(*pairs))
        far[ORIGIN : ORIGIN + len(old)] = old
        for block in range(_MOST_BLOCKS):
            near[block * SHARED_SIZE : block * SHARED_SIZE + len(old)] = old if block else new
    return bytes(far), bytes(near)


class Outcome(NamedTuple):
    far: bytes
    #: For each block, its shared memory, and the bytes that its mbarrier was told of.
    near: list[bytes]
    counts: list[int]

    def summary(self):
        return f"bytes {self.counts}, global {zlib.crc32(self.far):08x}, shared {zlib.crc32(b''.join(self.near)):08x}"


class Copy(NamedTuple):
    """The instruction finds `near` and `other` (shared), `far` (global), `map`, `used_bar`, `size`, `mask`, `policy`,
    the coordinates from `c0` on and the offsets from `o0` on in registers."""

    instruction: str
    map: maps.Map | None = None
    coordinates: tuple = ()
    offsets: tuple = ()
    near: int = 0
    other: int = 0
    far: int = 0
    bar: int = 0
    size: int = 0
    mask: int = 0
    blocks: int = 1
    #: The type whose edge values the memories have.
    data: str = ""
    #: Of the map: a space, or with edits `shared` or `generic` too.
    place: str = "global"
    edits: tuple = ()
    #: Without a map, these bytes are repeated in its place.
    garbage: bytes = b"\0"
    map_shift: int = 0
    #: What CUTLASS and Triton do for some drivers.
    clears_bit: bool = False
    #: Bytes of shared memory after the data.
    spare: int = 0
    target: str = "sm_90a"
    version: str = "8.7"
    has_cubin: bool = False

    __repr__ = maps.shown

    def _find_map(self):
        if not self.edits:
            return _PLACES[self.place]
        space, where = {"shared": (".shared::cta", "start+128"), "global": (".global", "map"), "generic": ("", "map")}[
            self.place
        ]
        lines = []
        for field, *operands in self.edits:
            type = "b64" if field in ("global_address", "global_stride") else "b32"
            lines.append(
                f"@first tensormap.replace.tile.{field}{space}.b1024.{type} [{where}], {', '.join(map(str, operands))};"
            )
        return (_EDITED_IN_SHARED if self.place == "shared" else _EDITED_IN_PLACE).format(edits="\n".join(lines))

    def text(self):
        is_cluster = self.blocks > 1
        return _KERNEL.format(
            version=self.version,
            target=self.target,
            shape=f".reqnctapercluster {self.blocks}" if is_cluster else "",
            meet="barrier.cluster.arrive; barrier.cluster.wait;" if is_cluster else "bar.sync 0;",
            find_map=self._find_map(),
            instruction=self.instruction,
            size=SHARED_SIZE,
            head=_HEAD,
            expected=_EXPECTED_BYTES,
        )

    def image(self):
        text = self.text().encode()
        return container(0, text, 0, has_cubin=True) if self.has_cubin else text

    def numbers(self):
        coordinates, offsets = (*self.coordinates, *[0] * 5)[:5], (*self.offsets, 0, 0, 0)[:3]
        places = (_HEAD + self.near, _HEAD + self.other, self.bar)
        return struct.pack("3iI10i", *places, self.size, *coordinates, *offsets, self.mask, 0)

    def answer(self, stage):
        try:
            return stage.run(self).summary()
        except DriverError as error:
            return str(error)


class Stage:
    def __init__(self, driver):
        self.driver, self._modules = driver, {}
        self._input, self._output = (driver.upload(bytes(_MOST_BLOCKS * (SHARED_SIZE + 16))) for _ in range(2))
        self.memory, self._map = driver.upload(bytes(GLOBAL_SIZE)), driver.upload(bytes(2 * maps.SIZE))

    def _write(self, address, data):
        self.driver.call("cuMemcpyHtoD_v2", address, data, len(data))

    def _map_of(self, copy):
        if not copy.map:
            return (copy.garbage * maps.SIZE)[: maps.SIZE]
        buffer = maps.aligned_buffer()
        if status := copy.map.encode(self.driver, buffer, self.memory + ORIGIN):
            raise DriverError("cuTensorMapEncode", status)
        if copy.clears_bit:
            (ctypes.c_uint64 * 2).from_buffer(buffer)[1] &= ~(1 << 21)
        return buffer.raw

    def _launch(self, copy, map):
        driver, image = self.driver, copy.image()
        if image not in self._modules:
            self._modules[image] = driver.result("cuModuleLoadData", image)
        if copy.place == "const":
            self._write(driver.result("cuModuleGetGlobal_v2", 0, self._modules[image], b"fixed"), map)
        addresses = (self.memory + ORIGIN + copy.far, self._input, self._output, self._map + copy.map_shift)
        arguments = [map, *(struct.pack("Q", each) for each in addresses), copy.numbers()]
        pointers = (ctypes.c_char_p * len(arguments))(*arguments)
        function = driver.result("cuModuleGetFunction", self._modules[image], b"test")
        driver.call(
            "cuLaunchKernel", function, copy.blocks, 1, 1, 32, 1, 1, _HEAD + SHARED_SIZE + copy.spare, 0, pointers, 0
        )
        driver.call("cuCtxSynchronize")

    def run(self, copy):
        (far, near), map = contents(copy.data), self._map_of(copy)
        self._write(self.memory, far)
        self._write(self._input, near[: copy.blocks * SHARED_SIZE])
        self._write(self._map + copy.map_shift, map)
        self._launch(copy, map)
        output = self.driver.download(self._output, copy.blocks * (SHARED_SIZE + 16))
        blocks = list(struct.iter_unpack(f"{SHARED_SIZE}si12x", output))
        far = self.driver.download(self.memory, GLOBAL_SIZE)
        return Outcome(far, [near for near, _ in blocks], [count for _, count in blocks])
