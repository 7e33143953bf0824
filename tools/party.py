"""What ten phones cost."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.host import Client, Host

PHONES = 10
MOVES = 250


def _cpu(process: int) -> float:
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9


def _resident(process: int) -> float:
    """The most that it has had, in MB."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def _ten_phones(who: str, game: int, address: str) -> Iterator[tuple[str, str]]:
    """They play a round of Village Idiot, as pages."""
    both = [game, int(Path(f"/proc/{game}/task/{game}/children").read_text())]
    clients = [Client(address) for _ in range(PHONES)]
    for number, client in enumerate(clients):
        client.ask(join=f"Player {number}", page=True)
    clients[0].send(start=True)
    states = [client.until("position") for client in clients]
    before, moves = sum(map(_cpu, both)), 0
    while moves < MOVES and (movers := [seat for seat, state in enumerate(states) if state["legal"]]):
        clients[movers[0]].send(at=states[movers[0]]["at"], move=states[movers[0]]["legal"][0])
        states, moves = [client.until("position") for client in clients], moves + 1
    yield (
        f"{who}: a move reaches ten phones",
        f"{(sum(map(_cpu, both)) - before) / moves * 1e3:.1f} ms of CPU",
    )
    yield f"{who} and its relay", " + ".join(f"{_resident(each):.0f}" for each in both) + " MB"


def phones() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), "--game", "village") as host:
        yield from _ten_phones("idiot host", host.process.pid, host.links["socket"])
    command = [sys.executable, str(Path(__file__).with_name("peers") / "first_frame.py"), "phones"]
    environment = os.environ | {"GPIOZERO_PIN_FACTORY": "mock"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as device:
        try:
            assert device.stdout
            address = device.stdout.readline().strip().replace("http", "ws", 1)
            yield from _ten_phones("The handheld", device.pid, f"{address}/socket")
        finally:
            device.kill()
