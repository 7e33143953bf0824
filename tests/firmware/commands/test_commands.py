import json

import pytest
from PIL import Image

from tests.support.command import idiot, lines, refusal

POSITION = {"game": "idiot", "pile": "7", "seats": [{"hand": "6 7 7"}, {"hand": "K ? ?"}]}


def test_the_engine_answers_moves_and_bots():
    requests = [{"position": POSITION, "moves": ["7x2"]}, {"position": POSITION, "bot": "normal"}]
    moved, bot = lines(idiot("engine", stdin="\ufeff" + "\r\n\r\n".join(map(json.dumps, requests))))
    assert (moved["position"]["pile"], moved["legal"], bot) == ("7 7 7", ["K", "take"], {"move": "7x2"})


def test_the_engine_gives_advice_that_is_certain_only_when_proven():
    won = {"game": "idiot", "pile": "7", "seats": [{"hand": "9 9"}, {"hand": "K"}]}
    requests = [{"position": position, "advise": "normal", "seed": 1} for position in (won, POSITION)]
    sure, unsure = lines(idiot("engine", stdin="\n".join(map(json.dumps, requests))))
    assert (sure["move"], sure["chance"], sure["proven"]) == ("9x2", 1, True) and sure["reason"]
    assert unsure["chance"] < 1 and not unsure["proven"]


def test_the_engine_survives_every_bad_request():
    odd = [None, 7, 1.5, True, "x", [], [[]], {}, {"a": []}]
    bad = [{"position": POSITION | {key: value}} for key in ("game", "seats") for value in odd]
    bad += [{"position": POSITION, "bot": value} for value in odd] + odd
    bad += [{"position": POSITION, "moves": moves} for moves in ("7", [7], ["6"], ["x" * 9000], None)]
    bad += [{"position": POSITION | {"rules": rules}} for rules in (7, "x", [], {"low": 5}, {"jokers": True})]
    bad.append({"position": POSITION | {"turn": 1}, "bot": "easy"})
    good = json.dumps({"position": POSITION}).encode()
    raw = [b"{", b"\xff\xfe", b"[" * 50_000, b"9" * 5000, good + b" " * 70_000, b"x" * 300_000]
    replies = lines(
        idiot("engine", stdin=b"\n".join([*(json.dumps(each).encode() for each in bad), *raw, good]))
    )
    assert [list(reply) for reply in replies] == [["error"]] * (len(bad) + len(raw)) + [["position", "legal"]]


def test_the_script_is_repeatable_and_writes_its_frames(tmp_path):
    words = "a A\r\na wait:3000 hold:b"
    first = lines(
        idiot("script", "--seed", 3, "--data", tmp_path / "1", "--frames", tmp_path / "png", stdin=words)
    )
    assert first == lines(idiot("--seed", 3, "script", "--data", tmp_path / "2", stdin=words))
    assert [line["screen"] for line in first] == ["home", "new game", "swap", "table", "table", "home"]
    assert first[4]["position"]["seats"][0]["down"] == "? ? ?"
    assert [Image.open(path).size for path in (tmp_path / "png").iterdir()] == [(128, 64)] * 6


def test_only_the_device_powers_off(sandbox):
    assert len(lines(idiot("script", stdin="wait:9999999 a a"))) == 2
    assert not sandbox.exists()


@pytest.mark.parametrize(
    "word", ["jump", "wait:-1", "wait:", "wait:" + "9" * 30, "hold:c", "x" * 9000, "\x1b[2J"]
)
def test_a_wrong_word_is_refused(word):
    assert "\x1b" not in refusal(idiot("script", stdin=word))


def test_the_arena_gives_the_same_counts_with_any_number_of_workers():
    one, three = (lines(idiot("arena", "--games", 60, "--json", "--workers", n))[0] for n in (1, 3))
    assert min(one.pop("cpu_seconds"), three.pop("cpu_seconds")) > 0
    assert one == three
    assert sum(one["first"]) + one["stalemates"] == one["games"] == 60


def test_the_arena_prints_intervals():
    assert "95% interval" in idiot("arena", "--games", 10).stdout


@pytest.mark.parametrize(
    "args",
    [
        "nonsense",
        "--seed x",
        "arena --games 0",
        "arena --bots normal",
        "arena --bots normal,wizard",
        "arena --game chess",
        "script --config /no/such/file",
        "device --board toaster",
    ],
)
def test_a_wrong_argument_gets_one_line(args):
    assert refusal(idiot(*args.split())).startswith("idiot: ")
