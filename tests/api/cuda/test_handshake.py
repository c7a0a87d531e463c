"""The validity check of NVIDIA's runtime."""

from cuze.api.cuda import handshake


def test_md2_follows_its_specification():
    assert handshake.md2(b"abc").hex() == "da853b0d3f88d99b30283a69e6ded6bb"


def test_the_handshake_gives_an_answer_that_cudart_accepted():
    addresses, device = [0x7FE964215E20, 0x7FE964216320, 0x7FE9641E0876], (bytes(range(16, 32)), 1, 3, 7)
    reply = handshake.answer(13002, 1798186202, 13000, 1899, 0x64644000, addresses, [device])
    assert reply.hex() == "401163a6305926b3a7edf6190ac1720e"
