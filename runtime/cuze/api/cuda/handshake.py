"""Answers the validity check without which NVIDIA's runtime does not start.

The facts here were published by the ZLUDA project. The digest is HMAC over MD2 (RFC 1319), which Python lacks.
"""

from __future__ import annotations

from _struct import pack

_FIXED = ("5c67cb031c184133e8d14c1faa83d38e", "5c67cb031c184118e8d14c1faa83d38e")
_KEY = bytes.fromhex("146addae53a9a752aa0841360bf55a9f")
_SUBSTITUTION = bytes.fromhex(
    "292e43c9a2d87c013d3654a1ecf0061362a705f3c0c7738c98932bd9bc4c82ca1e9b573cfdd4e01667426f188a17e512"
    "be4ec4d6da9ede49a0fbf58ebb2fee7aa968799115b2073f94c210890b225f21807f5d9a5a903227353ecce7bff79703"
    "ff1930b348a5b5d1d75e922aac56aac64fb838d296a47db676fc6be29c7404f1459d705964718720865bcf65e62da802"
    "1b6025adaeb0b9f61c46616934407e0f5547a323dd51af3ac35cf9cebac5ea262c530d6e85288409d3dfcdf441814d52"
    "6adc37c86cc1abfa24e17b080cbdb14a7888958be363e86de9cbd5fe3b001d39f2efb70e6658d0e4a67772f8eb754b0a"
    "314450b48fed1f1adb998d339f118314"
)


def md2(message: bytes) -> bytes:
    padding = 16 - len(message) % 16
    message += bytes([padding]) * padding
    checksum, last = bytearray(16), 0
    for index, byte in enumerate(message):
        last = checksum[index % 16] = checksum[index % 16] ^ _SUBSTITUTION[byte ^ last]
    message += checksum
    state = [0] * 16
    for start in range(0, len(message), 16):
        block, carry = message[start : start + 16], 0
        state = [*state[:16], *block, *(a ^ b for a, b in zip(state, block))]
        for turn in range(18):
            state = [carry := byte ^ _SUBSTITUTION[carry] for byte in state]
            carry = (carry + turn) % 256
    return bytes(state[:16])


def answer(
    code: int,
    time: int,
    version: int,
    process: int,
    thread: int,
    addresses: list[int],
    devices: list[tuple[bytes, int, int, int]],
) -> bytes:
    """`addresses` are those of the runtime table, the handshake table and its function. A device is its UUID and
    its PCI domain, bus and device numbers."""
    if code % 10 < len(_FIXED):
        return bytes.fromhex(_FIXED[code % 10])
    message = pack("<4I4Q", version, code, process, thread & 0xFFFFFFFF, *addresses, time)
    message += b"".join(pack("<16s3I", *device) for device in devices)
    inner = md2(bytes(byte ^ 0x36 for byte in _KEY) + message)
    return md2(bytes(byte ^ 0x5C for byte in _KEY) + inner)
