"""What passes between the runtime and a helper process."""

from __future__ import annotations

import _socket
import marshal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Channel(Protocol):
        def sendall(self, data: bytes, flags: int, /) -> None: ...
        def recv(self, size: int, /) -> bytes: ...


#: The helper's descriptors: a socket for requests and answers, and a pipe that nothing is written to.
CHANNEL, LIFELINE = 0, 3
#: The argument of a helper that has the program for its parent.
ADOPTED = "--adopted"


def send(channel: Channel, message: Any) -> None:
    data = marshal.dumps(message)
    channel.sendall(len(data).to_bytes(8, "little") + data, _socket.MSG_NOSIGNAL)


def _read(channel: Channel, size: int) -> bytearray:
    data = bytearray()
    while len(data) < size:
        part = channel.recv(min(size - len(data), 1 << 20))
        if not part:
            raise EOFError
        data += part
    return data


def receive(channel: Channel) -> Any:
    return marshal.loads(_read(channel, int.from_bytes(_read(channel, 8), "little")))
