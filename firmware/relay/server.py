"""HTTP and WebSockets for the phones, within limits, and lines of text for the game.

The game's first line is its ``Orders``, as JSON. The reply is the ``address`` and ``port`` in use, or a ``fault``.
Each later line, either way, is a phone's number, a space, and then a JSON object or the word ``closed``.
"""

import asyncio
import errno
import json
import logging
import re
import socket
import time
from collections import Counter
from contextlib import suppress
from hmac import compare_digest
from http import HTTPStatus
from importlib import resources
from itertools import count
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

LARGEST_MESSAGE = 2048  # bytes
DEEPEST = 200  # lists and objects, since Python reads only so many inside each other
BURST = 200  # messages that lead to nothing, which a phone may send at once
RATE = 20  # of those, each second after that
MOST_CONNECTIONS = 96
MOST_FROM_ONE_ADDRESS = 32
FIRST_MESSAGE = 10  # seconds in which a phone must say who it is
LARGEST_BACKLOG = 512_000  # bytes that a phone has not taken yet
PORT_PATIENCE = 2  # seconds, for the relay of a game that has just been killed

TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Connection": "close",
}


class Phone(ServerConnection):
    """It is counted from its first byte, so that connections which say nothing cannot use up the files."""

    connected: Counter[str] = Counter()  # noqa: RUF012 (it is of the whole process)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address = (transport.get_extra_info("peername") or [""])[0]
        self._credit, self._credited_at = float(BURST), time.monotonic()
        self.connected[self._address] += 1
        if self.connected[self._address] > MOST_FROM_ONE_ADDRESS or self.connected.total() > MOST_CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.connected.subtract([self._address])
        if not self.connected[self._address]:
            del self.connected[self._address]

    def charge(self, messages: int) -> bool:
        """False once it has sent too many."""
        earned, self._credited_at = RATE * (time.monotonic() - self._credited_at), time.monotonic()
        self._credit = min(self._credit + earned - messages, BURST)
        return self._credit >= 0

    def give(self, text: str) -> None:
        """Without waiting. One that cannot keep up is dropped, and comes back to the state as it then is."""
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()
        else:
            broadcast([self], text)

    def refuse(self, why: str) -> None:
        self.give(json.dumps({"error": why}))


class Relay:
    """Passes each phone's messages to the game, and the game's to each phone."""

    def __init__(self, game: asyncio.StreamWriter, secret: str) -> None:
        self._game, self._secret = game, secret
        self._phones: dict[int, Phone] = {}
        self._numbers = count()
        self._closing: set[asyncio.Task[None]] = set()
        self._files = {
            file.name: file.read_bytes() for file in (resources.files(__package__) / "page").iterdir()
        }

    def answer(self, phone: ServerConnection, request: Request) -> Response | None:
        """A page or a refusal, or None to go on to a WebSocket."""
        first, _, rest = request.path.partition("?")[0].strip("/").partition("/")
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or not re.fullmatch(r"[\w.:\[\]-]+", hosts[0], re.ASCII):
            return phone.respond(HTTPStatus.BAD_REQUEST, "That is no address of this table.\n")
        if first in self._files and not rest and not first.endswith(".html"):
            return self._file(first, hosts[0])
        if not compare_digest(first.encode(errors="replace"), self._secret.encode()):
            return phone.respond(HTTPStatus.NOT_FOUND, "There is no such table. Scan the code again.\n")
        if rest != "socket":
            return self._file("index.html", hosts[0])
        if origins not in ([], [f"http://{hosts[0]}"]):  # only a browser sends one
            return phone.respond(HTTPStatus.FORBIDDEN, "Another site's page may not join.\n")
        return None

    def _file(self, name: str, host: str) -> Response:
        content = self._files[name]
        headers = Headers({header: value.format(host=host) for header, value in HEADERS.items()})
        headers["Content-Type"] = f"{TYPES[name.rpartition('.')[2]]}; charset=utf-8"
        headers["Content-Length"] = str(len(content))
        return Response(HTTPStatus.OK, "OK", headers, content)

    async def listen_to(self, phone: ServerConnection) -> None:
        assert isinstance(phone, Phone)
        self._phones[number := next(self._numbers)] = phone
        try:
            with suppress(ConnectionClosed, TimeoutError, ConnectionError):
                message = await asyncio.wait_for(phone.recv(), FIRST_MESSAGE)
                while phone.charge(1):
                    await self._pass_on(number, phone, message)
                    message = await phone.recv()
                phone.refuse("too many messages; slow down")
                await phone.close(CloseCode.POLICY_VIOLATION)
        finally:
            del self._phones[number]
            if not self._game.is_closing():
                self._game.write(f"{number} closed\n".encode())

    async def _pass_on(self, number: int, phone: Phone, message: str | bytes) -> None:
        data = None
        if isinstance(message, str) and message.count("[") + message.count("{") <= DEEPEST:
            with suppress(ValueError):
                data = json.loads(message)
        if not isinstance(data, dict):
            phone.refuse("a message is one JSON object, sent as text")
        elif data == {"ping": True}:  # a page cannot see the protocol's own
            phone.give('{"pong": true}')
        else:
            self._game.write(f"{number} {json.dumps(data)}\n".encode())
            await self._game.drain()

    def obey(self, line: str) -> None:
        number, _, text = line.rstrip("\n").partition(" ")
        if not (phone := self._phones.get(int(number))):
            return
        if text == "closed":
            self._closing.add(task := asyncio.create_task(phone.close()))
            task.add_done_callback(self._closing.discard)
            return
        if not text.startswith('{"error"'):  # so that a bot may play as fast as the game goes
            phone.charge(-1)
        phone.give(text)


def _own_address() -> str:
    """The one that leads to the local network. Asking the way sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        address: str = probe.getsockname()[0]
        return address


async def _listen(relay: Relay, address: str, port: int, any_port: bool) -> Server:
    silent = logging.Logger("phones", logging.CRITICAL + 1)  # the library would log paths, and so the secret
    give_up = time.monotonic() + PORT_PATIENCE
    while True:
        try:
            return await serve(
                relay.listen_to,
                address,
                port,
                process_request=relay.answer,
                create_connection=Phone,
                compression=None,
                server_header=None,
                max_size=LARGEST_MESSAGE,
                ping_interval=10,
                close_timeout=1,
                logger=silent,
            )
        except OSError as error:
            is_late = time.monotonic() > give_up
            if error.errno != errno.EADDRINUSE or (is_late and not (any_port and port)):
                raise
            port = 0 if is_late else port
        await asyncio.sleep(0.1)


async def run(link: socket.socket) -> None:
    reader, writer = await asyncio.open_unix_connection(sock=link, limit=4 * LARGEST_BACKLOG)
    if not (first := await reader.readline()):
        return
    orders: dict[str, Any] = json.loads(first)
    relay, address = Relay(writer, orders["secret"]), orders["address"]
    shown = address
    if address in ("", "0.0.0.0", "::"):
        shown = orders["otherwise"]
        with suppress(OSError):
            shown = _own_address()
    try:
        server = await _listen(relay, address or shown, orders["port"], orders["any_port"])
    except (OSError, UnicodeError) as error:
        why = (
            "the port is in use"
            if getattr(error, "errno", 0) == errno.EADDRINUSE
            else "it is no address of this machine"
        )
        why = "that is not permitted" if isinstance(error, PermissionError) else why
        writer.write(
            json.dumps(
                {"fault": f"cannot listen on {address or shown}, port {orders['port']}: {why}"}
            ).encode()
            + b"\n"
        )
        await writer.drain()
        return
    writer.write(
        json.dumps({"address": shown, "port": next(iter(server.sockets)).getsockname()[1]}).encode() + b"\n"
    )
    with suppress(ConnectionError):
        while (line := await reader.readline()).endswith(b"\n"):
            relay.obey(line.decode())
    writer.close()
    server.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(server.wait_closed(), 0.3)
