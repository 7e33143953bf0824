"""What ten phones cost."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.host import Client, Host

PHONES = 10
MOVES = 250


def _cpu(process: int) -> float:
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9


def resident(process: int | str) -> float:
    """The most that it has had, in MB."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def phones() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), "--game", "village") as host:
        game = host.process.pid
        both = [game, int(Path(f"/proc/{game}/task/{game}/children").read_text())]
        clients = [Client(host.links["socket"]) for _ in range(PHONES)]
        for number, client in enumerate(clients):
            client.ask(join=f"Player {number}", page=True)
        clients[0].send(start=True)
        states = [client.until("position") for client in clients]
        before, moves = sum(map(_cpu, both)), 0
        while (
            moves < MOVES
            and (mover := next((n for n, state in enumerate(states) if state["legal"]), None)) is not None
        ):
            clients[mover].send(at=states[mover]["at"], move=states[mover]["legal"][0])
            states, moves = [client.until("position") for client in clients], moves + 1
        yield (
            "A move reaches ten phones, both processes",
            f"{(sum(map(_cpu, both)) - before) / moves * 1e3:.1f} ms of CPU",
        )
        yield "idiot host and its relay", " + ".join(f"{resident(each):.0f}" for each in both) + " MB"
