"""Phones with no network, for journeys that must be the same each time. It speaks the relay's lines."""

import json
import socket
from collections import defaultdict
from contextlib import contextmanager, suppress
from itertools import count
from random import Random
from unittest.mock import patch


class FakeRelay:
    def __init__(self):
        self._line, self._numbers, self._coming = None, count(), b""
        self.orders, self.starts, self._inboxes = None, 0, defaultdict(list)

    def start(self, in_the_service):
        self.stop()
        games_end, self._line = socket.socketpair()
        self._line.setblocking(False)
        self.orders, self._coming, self.starts = None, b"", self.starts + 1
        self.write('{"address": "192.168.100.200", "port": 8642}')
        return games_end, None

    def stop(self):
        if self._line:
            self._line.close()
        self._line = None

    def write(self, line):
        with suppress(OSError, AttributeError):
            self._line.sendall(f"{line}\n".encode())

    @property
    def is_listening(self):
        self.read()
        return bool(self._line)

    def read(self):
        with suppress(BlockingIOError, AttributeError):
            with suppress(ConnectionError):
                while chunk := self._line.recv(65_536):
                    self._coming += chunk
            self.stop()
        *lines, self._coming = self._coming.split(b"\n")
        for line in lines:
            if not self.orders:
                self.orders = json.loads(line)
            else:
                number, _, text = line.partition(b" ")
                self._inboxes[int(number)].append({"closed": True} if text == b"closed" else json.loads(text))

    def phone(self, wait=lambda: None):
        """``wait`` lets the game take its turn."""
        return FakePhone(self, next(self._numbers), wait)


class FakePhone:
    def __init__(self, relay, number, wait):
        self._relay, self._number, self._wait = relay, number, wait

    @property
    def heard(self):
        self._relay.read()
        return self._relay._inboxes[self._number]

    def last(self, key):
        return next((message for message in reversed(self.heard) if key in message), {})

    @property
    def state(self):
        return self.last("position")

    def send(self, **message):
        """Gives the error that it met, if any."""
        before = len(self.heard)
        self._relay.write(f"{self._number} {json.dumps(message)}")
        self._wait()
        return next((each["error"] for each in self.heard[before:] if "error" in each), "")

    def join(self, name, **more):
        assert self.send(join=name, **more) == ""
        self.token = self.last("token")["token"]
        return self

    def play(self, move=None, **more):
        return self.send(at=self.state["at"], move=move or self.state["legal"][0], **more)

    def hang_up(self):
        self._relay.write(f"{self._number} closed")
        self._wait()


@contextmanager
def fake_relay():
    """Its secrets are made up in the same way each time."""
    relay = FakeRelay()
    with patch("firmware.friends.link.start_relay", relay.start), patch("secrets.choice", Random(1).choice):
        yield relay
    relay.stop()
