"""The game's end of its line to the relay. Nothing here waits."""

import json
import os
import secrets
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.game import Json

SOCKET = "/run/idiot-phones.socket"  # where systemd starts the relay, in a sandbox of its own
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none is mistaken for another
SECRET_LENGTH = 20  # 99 bits, and the link still fits the panel's code
LARGEST_BACKLOG = 4_000_000  # bytes that the relay has not taken yet
_CHUNK = 16_384

Heard = tuple[int, Json | None]  # a phone's number, and its message or None if it has gone


def made_up(length: int = SECRET_LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


class Orders(NamedTuple):
    """What the relay is told first."""

    secret: str
    address: str  # empty for the one that leads to the local network
    port: int
    any_port: bool = True
    otherwise: str = "127.0.0.1"  # the address, if there is no way out of this machine


def start_relay(in_the_service: bool) -> tuple[socket.socket, "subprocess.Popen[bytes] | None"]:
    """Raises ``OSError``."""
    if in_the_service:
        ours = socket.socket(socket.AF_UNIX)
        try:
            ours.connect(SOCKET)
        except OSError:
            ours.close()
            raise
        return ours, None
    ours, theirs = socket.socketpair()
    with theirs:
        # In a session of its own, so that Ctrl-C reaches only the game.
        command = [sys.executable, "-m", "firmware.relay"]
        return ours, subprocess.Popen(
            command,
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            cwd=Path(__file__).parents[2],
            start_new_session=True,
        )


class Link:
    """``join`` is the link for a phone, once the relay is listening. ``fault`` says why it is not, or no longer."""

    def __init__(self, orders: Orders) -> None:
        self._secret = orders.secret
        self.join = self.fault = ""
        self.port = 0
        self._coming, self._going = b"", bytearray(f"{json.dumps(orders._asdict())}\n".encode())
        self.socket, self._relay = start_relay("NOTIFY_SOCKET" in os.environ and Path(SOCKET).exists())
        self.socket.setblocking(False)
        self.flush()

    def receive(self) -> list[Heard]:
        try:
            chunk = self.socket.recv(_CHUNK)
            has_ended = not chunk
        except OSError as error:
            chunk, has_ended = b"", not isinstance(error, BlockingIOError)
        if has_ended:
            self.fault = self.fault or "the phones' service has stopped"
        self._coming += chunk
        if not self.port and b"\n" in self._coming:  # the phones' lines can wait for the next call
            first, _, self._coming = self._coming.partition(b"\n")
            self._begin(json.loads(first))
            return []
        *lines, self._coming = self._coming.split(b"\n")
        parts = (line.partition(b" ") for line in lines)
        return [(int(phone), None if text == b"closed" else json.loads(text)) for phone, _, text in parts]

    def _begin(self, reply: Json) -> None:
        if not (fault := reply.get("fault", "")):
            address, self.port = reply["address"], reply["port"]
            self.join = f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{self._secret}"
        self.fault = fault

    def send(self, phone: int, text: str) -> None:
        """It goes at the next ``flush``. ``text`` is one line of JSON, or ``closed``."""
        self._going += f"{phone} {text}\n".encode()

    @property
    def is_behind(self) -> bool:
        return bool(self._going)

    def flush(self) -> None:
        with suppress(OSError):  # it is full for now, or has gone, which ``receive`` will find
            del self._going[: self.socket.send(self._going) if self._going else 0]
        if len(self._going) > LARGEST_BACKLOG:
            self.fault = "the phones' service does not answer"

    def close(self) -> None:
        self.flush()
        self.socket.close()
        if self._relay:
            try:
                self._relay.wait(1)
            except subprocess.TimeoutExpired:
                self._relay.kill()
                self._relay.wait()
