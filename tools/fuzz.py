"""Fuzzes a reader with atheris. Run: python -m tools.fuzz config|rules|code|backup|import|messages [SECONDS]

It needs ``pip install '.[fuzz]'``. Any exception but a refusal is a find, and so is two seconds for one input. The
input is written to build/fuzz/; make it a test.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["engine", "firmware"]):
    from engine.errors import InvalidRules
    from engine.idiot import code
    from engine.idiot.rules import PRESETS
    from firmware.backups.backup import read_backup
    from firmware.config import read_config, template
    from firmware.config.boards import board
    from firmware.config.layers import read_layers
    from firmware.config.rule_files import as_toml, read_rule_file
    from firmware.errors import Refusal
    from firmware.friends.link import Link, Orders
    from firmware.friends.party import Choices as PartyChoices
    from firmware.friends.party import Party
    from firmware.friends.phones import Phones
    from firmware.importing.plan import Plan
    from firmware.importing.source import Choices
    from firmware.scorekeeper.book import Book
    from firmware.storage.jobs import finish
    from firmware.storage.store import Store
    from tests.support.past_games import ROWS, bg_stats, many_plays
    from tests.support.relay import fake_relay


def config(path: Path) -> None:
    salvaged = read_layers(path, None).config
    board(salvaged)
    with suppress(Refusal):
        assert read_config(path) == salvaged


def rules(path: Path) -> None:
    with suppress(Refusal):
        found = read_rule_file(path)
        assert code.decode(code.encode(found)) == found


def rule_code(path: Path) -> None:
    with suppress(InvalidRules):
        found = code.decode(path.read_bytes().decode(errors="replace"))
        assert code.decode(code.encode(found)) == found


def backup(path: Path) -> None:
    with suppress(Refusal):
        list(read_backup(path))


def past_games(path: Path) -> None:
    with suppress(Refusal):
        finish((plan := Plan(Book(Store()), path, Choices("day-first", "point"))).making())
        for game in plan.games:
            game.sheet()


def messages(path: Path) -> None:
    """Each line is a phone's number and its message, at a table of Idiot or of Village Idiot."""
    with fake_relay() as relay:
        party = Party(Store(), PartyChoices(bots=["easy"], rules=PRESETS["party"]))
        link = Link(Orders(party.secret, "", 0))
        link.receive()
        phones = Phones(party, link, Random(1), str, 0)
        for now, line in enumerate(path.read_bytes().split(b"\n")):
            try:
                message = json.loads(line[1:])
            except (ValueError, RecursionError):
                continue  # the relay passes on only what is JSON
            if (
                isinstance(message, dict) and message.get("at") == "now"
            ):  # or few moves would get past that check
                message["at"] = party.at
            phones.hear(line[0] % 4, message if isinstance(message, dict) else None, 900 * now)
            party.tick(900 * now)
            phones.tell(900 * now)
            link.flush()
            relay.read()
        link.close()


def _evening(game: str, *moves: str) -> bytes:
    said: list[object] = [
        {"join": "Ann", "page": True},
        {"join": "Bea"},
        {"choose": {"game": game}},
        {"watch": True},
    ]
    said += [{"start": True}, *({"at": "now", "move": move, "gestures": []} for move in moves for _ in "01")]
    said += [
        {"accuse": "Ann", "rule": 0},
        {"vote": True},
        {"replace": "Bea"},
        {"back": True},
        None,
        {"resume": "x"},
    ]
    return "\n".join(f"{number % 2}{json.dumps(each)}" for number, each in enumerate(said)).encode()


_TYPED = "board: \u201cbare\u201d\npanel = {rotate = 180}\n[score]\nplayers = [\nZo\u00eb; O'Neil,\n]"
_OURS = Path("tests/samples/1.4.2/export.csv").read_bytes()
READERS = {
    "config": (
        config,
        [template({}).replace("\n# ", "\n").encode(), _TYPED.encode(), _TYPED.encode("cp1252")],
    ),
    "rules": (rules, [as_toml(each).encode() for each in PRESETS.values()]),
    "import": (past_games, [ROWS.encode(), bg_stats(*many_plays(1)).replace("x" * 1200, "").encode(), _OURS]),
    "messages": (messages, [_evening("idiot", "up:3,4,5", "take"), _evening("village", "4", "take", "call")]),
    "code": (rule_code, [b"359", b"5ZEX-U"]),
    "backup": (backup, [Path("tests/samples/format-1.backup.json").read_bytes()]),
}


def main() -> None:
    name, seconds = sys.argv[1], sys.argv[2] if sys.argv[2:] else "180"
    read, seeds = READERS[name]
    corpus = Path("build/fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    with tempfile.NamedTemporaryFile() as file:

        def attempt(content: bytes) -> None:
            Path(file.name).write_bytes(content)
            read(Path(file.name))

        flags = [f"-max_total_time={seconds}", "-timeout=2", "-artifact_prefix=build/fuzz/"]
        atheris.Setup([sys.argv[0], *flags, str(corpus)], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
