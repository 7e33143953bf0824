"""Seeded properties of the readers of typed files and of rule codes."""

import json
import tomllib
from contextlib import suppress
from random import Random

from engine.errors import InvalidRules
from engine.idiot import code
from firmware.config import read_config, template
from firmware.config.boards import board
from firmware.config.layers import read_layers
from firmware.config.options import OPTIONS
from firmware.config.rule_files import as_toml, read_rule_file
from firmware.config.typed_file import scan
from firmware.errors import Refusal
from tests.support.positions import random_rules

CODE = "up up down b left right a b"
NAMES = ["Ann", "O'Neil", "J.R.", "Zoë", "Bo Li", "007", "Émile", "true"]
JUNK = [*"[]{}\"'=:,;#.\\ \t\u201c\u201d\u2019\0é7", '"""', "players", "[score]", "brightness", "\n"]


def random_config(rng):
    return {
        "board": rng.choice(["bare", "waveshare-hat"]),
        "brightness": rng.randint(1, 5),
        "left_handed": rng.random() < 0.5,
        "score.players": rng.sample(NAMES, rng.randint(1, 6)),
        "score.points": rng.sample(range(10), 4),
        "kiosk.code": CODE,
        "kiosk.message": " ".join(rng.sample([*NAMES, "1.50", "café!", "2-4"], 3)),
    }


def as_people_type(toml, rng):
    """The same settings, with one of each kind of liberty taken."""
    quotes = rng.choice(['""', "\u201c\u201d", "\u201d\u201d", ["", ""]])
    equals, comma = rng.choice(["=", " = ", ": ", "\t=\u00a0"]), rng.choice([",", "; ", ",\n  ", "\n"])

    def typed(value):
        if isinstance(value, list):
            return f"[{comma.join(map(typed, value))}]"
        return f"{quotes[0]}{value}{quotes[1]}" if isinstance(value, str) else str(value)

    def lines(table):
        for key, value in table.items():
            key = rng.choice([key, key.upper(), key.replace("_", " ")])
            if isinstance(value, dict):
                yield from (f"[ {key} ]", *lines(value))
            else:
                yield f"{' ' * rng.randrange(3)}{key}{equals}{typed(value)}" + rng.choice(
                    ["", "  ", " # mine", "\n"]
                )

    text = "\n".join(lines(tomllib.loads(toml))).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def junk(rng):
    return "".join(rng.choices(JUNK, k=rng.randrange(12)))


def test_a_config_means_the_same_however_it_is_typed(tmp_path):
    rng, path = Random(1), tmp_path / "config.toml"
    for _ in range(300):
        config = random_config(rng)
        path.write_bytes(as_people_type(template(config), rng))
        assert read_config(path) == config, path.read_bytes()


def test_any_text_in_sound_toml_reads_as_tomllib_reads_it(tmp_path):
    rng, path = Random(2), tmp_path / "config.toml"
    for _ in range(500):
        texts = [" ".join(junk(rng).replace("\0", "").split())[:30].strip() for _ in range(3)]
        config = {"kiosk.message": texts[0], "score.players": [f"{n}{text}" for n, text in enumerate(texts)]}
        lines = (
            f"{key} = {json.dumps(value, ensure_ascii=rng.random() < 0.5)}" for key, value in config.items()
        )
        path.write_text("\n".join(lines))
        assert read_config(path) == config, path.read_text()


# Each is also among the pieces of a string, so that a scalar's text must be told from a string's.
SCALARS = ["1.50", "0x10", "+1_000", "1e3", "true", "inf", "2026-12-25", "10:30:00", "1979-05-27 07:32:00Z"]
PIECES = [*JUNK, *SCALARS, "'''", "\\\n", "\\n", '\\"', "\\U0010FFFD", "\u2028", "\na: b\n", "\n[kiosk]\n"]


def random_value(rng, depth=0):
    """A TOML value, and the same with each scalar as a string. The strings in it may not be valid."""
    kind = rng.choice(["scalar", "string", "string", *(["list", "table"] if depth == 0 else [])])
    if kind == "scalar":
        scalar = rng.choice(SCALARS)
        return scalar, f'"{scalar}"'
    if kind == "string":
        quotes = rng.choice(['"', "'", '"""', "'''"])
        return (quotes + "".join(rng.choices(PIECES, k=rng.randrange(5))) + quotes,) * 2
    items = [random_value(rng, 1) for _ in range(rng.randrange(3))]
    if kind == "list":
        comma = rng.choice([",", " ,\n", ', # ] "\n', "\n,"])
        return tuple(f"[{comma.join(item[side] for item in items)}]" for side in (0, 1))
    name = rng.choice(["k", '"a" . k'])
    pairs = [[f"{name}{number} = {side}" for side in item] for number, item in enumerate(items)]
    return tuple(f"{{{', '.join(pair[side] for pair in pairs)}}}" for side in (0, 1))


def flat(table, prefix=""):
    for name, value in table.items():
        yield from flat(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]


def test_valid_toml_means_what_tomllib_says_but_that_text_stays_as_it_was_typed():
    rng, valid = Random(6), 0
    for _ in range(3000):
        typed = as_text = rng.choice(["", "[t]\n", '[ "t" ] # [u]\n', "# a\u2028b = 1\n"])
        for name in (rng.choice(["a", "'a'", '"\\u0061"', "a "]), "b"):
            value, in_quotes = random_value(rng)
            end = rng.choice(["\n", "#x\n", ' # """ ]\n\n'])
            typed += f"{name} = {value}{end}"
            as_text += f"{name} = {in_quotes}{end}"
        try:
            expected = dict(flat(tomllib.loads(as_text)))
        except tomllib.TOMLDecodeError:
            continue
        valid += 1
        assert {entry[0]: entry[1] for entry in scan(typed)} == expected, typed
    assert valid > 1000


def test_junk_is_refused_or_read_and_never_costs_the_board_or_the_code(tmp_path):
    rng, path = Random(3), tmp_path / "config.toml"
    for _ in range(600):
        key = rng.choice([key for key in OPTIONS if key not in ("board", "kiosk.code")])
        path.write_text(
            f"# \n{key} = {junk(rng)}\nboard = bare\n{junk(rng)}\n[kiosk]\n{junk(rng)}\ncode = {CODE}"
        )
        with suppress(Refusal):
            read_config(path)
        config = read_layers(path, None).config
        assert (board(config).name, config.get("kiosk.code")) == ("bare", CODE), path.read_text()


def test_a_rule_file_means_the_same_however_it_is_typed_and_junk_is_only_refused(tmp_path):
    rng, path = Random(4), tmp_path / "rules.toml"
    for _ in range(200):
        rules = random_rules(rng)
        path.write_bytes(as_people_type(as_toml(rules), rng))
        assert read_rule_file(path) == rules
        path.write_text(f"{rng.choice(['skip', 'jokers', 'preset'])} = {junk(rng)}")
        with suppress(Refusal):
            read_rule_file(path)


def test_any_text_is_refused_as_a_code_or_is_the_one_code_of_its_rules():
    rng, accepted = Random(5), 0
    for _ in range(5000):
        digits = rng.choices(code.ALPHABET, k=rng.randint(1, 5))
        typed = code.ALPHABET[len(digits)] + "".join(digits) + rng.choice(code.ALPHABET + "01é ")
        with suppress(InvalidRules):
            assert code.encode(code.decode(typed)) == code.grouped(typed)
            accepted += 1
    assert accepted > 20
