"""PTX as it is stored in a binary, and its text."""

from __future__ import annotations

from cuze.binary.errors import DamagedImage

#: Compression ("none", "lz4" or "zstd"), the stored bytes, and the size once decompressed.
Payload = tuple[str, bytes, int]

#: For all the PTX of one module, and for each cubin.
MOST_BYTES = 256 << 20


def plain(data: bytes) -> Payload:
    return ("none", data, len(data))


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise DamagedImage(
            f"a module unpacks to {size >> 20} MiB, over cuze's limit of {most >> 20} MiB; "
            "if the file is not damaged, split the module"
        )


def unpacked_size(payload: Payload) -> int:
    return len(payload[1]) if payload[0] == "none" else payload[2]


def decompress(payload: Payload) -> bytes:
    method, data, size = payload
    if method == "none":
        return data
    import lz4.block
    import zstandard

    check_size(size)
    try:
        if method == "lz4":
            return bytes(lz4.block.decompress(data, uncompressed_size=size))
        whole = zstandard.ZstdDecompressor().stream_reader(data).read(size + 1)
    except (lz4.block.LZ4BlockError, zstandard.ZstdError, OverflowError, ValueError):
        raise DamagedImage(f"its {method} data is damaged") from None
    if len(whole) != size:
        raise DamagedImage(f"its {method} data is damaged: it does not unpack to the size in its header")
    return whole


def in_utf8(payload: Payload) -> memoryview:
    """The text, which ends at the first NUL."""
    data = decompress(payload)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", errors="replace").encode()
    end = data.find(b"\0")
    return memoryview(data)[: end if end >= 0 else None]


def text_of(payload: Payload) -> str:
    return str(in_utf8(payload), errors="replace")
