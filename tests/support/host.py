"""``idiot host`` as people run it, on the loopback, and programs that take seats at it."""

import json
import subprocess

from websockets.sync.client import connect

from tests.support.command import IDIOT, ROOT

PATIENCE = 60  # seconds


class Host:
    def __init__(self, folder, *flags):
        self.folder, self._flags = folder, flags
        self.start()

    def start(self):
        command = [
            *IDIOT,
            "host",
            "--json",
            "--bind",
            "127.0.0.1",
            "--port",
            "0",
            "--pace",
            "fast",
            "--seed",
            "1",
        ]
        self.process = subprocess.Popen(
            [*command, "--data", self.folder, *self._flags],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.links = json.loads(self.process.stdout.readline() or self.process.stderr.read())

    def kill(self):
        """Gives what it, and its relay, wrote on standard error."""
        self.process.kill()
        return self.process.communicate()[1].decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            assert self.kill() == ""


class Client:
    """``state`` is the latest that it has read."""

    def __init__(self, address, **options):
        self.socket, self.state = connect(address, proxy=None, max_queue=None, **options).__enter__(), None

    def send(self, **message):
        self.socket.send(json.dumps(message))
        return self

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.state = message if "position" in message else self.state
        return message

    def ask(self, **message):
        return self.send(**message).read()

    def until(self, key):
        while key not in (message := self.read()):
            pass
        return message
