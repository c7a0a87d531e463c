"""PTX as it is stored in a binary, and its text."""

from __future__ import annotations

from cuze.binary.errors import DamagedImage

#: Compression ("none", "lz4" or "zstd"), the stored bytes, and the size once decompressed.
Payload = tuple[str, bytes, int]


def plain(data: bytes) -> Payload:
    return ("none", data, len(data))


def decompress(payload: Payload) -> bytes:
    method, data, size = payload
    if method == "none":
        return data
    import lz4.block
    import zstandard

    try:
        if method == "lz4":
            return bytes(lz4.block.decompress(data, uncompressed_size=size))
        return zstandard.ZstdDecompressor().decompressobj().decompress(data)
    except (lz4.block.LZ4BlockError, zstandard.ZstdError, OverflowError, ValueError, MemoryError):
        raise DamagedImage(f"its {method} data is damaged") from None


def text_of(payload: Payload) -> str:
    data = decompress(payload)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    return data.partition(b"\0")[0].decode(errors="replace")
