import json
from dataclasses import fields, replace
from itertools import product
from random import Random

import pytest

from engine.cards import JOKER
from engine.errors import InvalidRules
from engine.idiot import code
from engine.idiot.rules import IDIOT, NUMBERS, PRESETS, STARTERS, Rules
from tests.support.command import ROOT
from tests.support.positions import random_rules

# Nothing here clashes with any other value of one key.
BLANK = Rules(reset=frozenset({JOKER}), hand=7, low=frozenset(), burn=frozenset())


def test_any_rule_set_survives_its_code_and_its_json():
    rng = Random(2)
    for rules in (*PRESETS.values(), *(random_rules(rng) for _ in range(200))):
        assert (
            code.decode(code.encode(rules).lower().replace("-", " "))
            == Rules.from_json(rules.to_json())
            == rules
        )


def test_codes_never_change():
    assert [code.encode(rules) for rules in PRESETS.values()] == [
        "323",
        "335",
        "347",
        "359",
        "36B",
        "2337-U",
        "2338-Y",
    ]
    assert code.encode(Rules.from_json({"skip": ["J"], "face_down": 4})) == "5ZEX-U"


def test_every_single_slip_in_a_code_is_caught():
    rng = Random(3)
    for rules in (IDIOT, Rules(face_down=4), *(random_rules(rng) for _ in range(4))):
        good = code.encode(rules).replace("-", "")
        slips = set()
        for at, letter in product(range(len(good)), code.ALPHABET):
            before, here, rest = good[:at], good[at], good[at + 1 :]
            slips |= {
                before + letter + rest,
                before + rest,
                before + here * 2 + rest,
                before + rest[:1] + here + rest[1:],
            }
        for slip in slips - {good}:
            with pytest.raises(InvalidRules):
                code.decode(slip)


@pytest.mark.parametrize("key", [field.name for field in fields(Rules)])
def test_every_value_of_every_key_survives_a_code(key):
    default = getattr(IDIOT, key)
    if isinstance(default, frozenset):
        values = [frozenset({rank}) for rank in IDIOT.ranks]
    else:
        values = (False, True) if isinstance(default, bool) else NUMBERS.get(key, STARTERS)
    for rules in (replace(BLANK, **{key: value}) for value in values):
        assert code.decode(code.encode(rules)) == rules


def test_the_longest_number_fits():
    for book in code.CODEBOOKS:
        assert 2 ** len(book.facts) * len(book.presets) < len(code.ALPHABET) ** code.LONGEST_NUMBER


def test_each_codebook_has_a_mark_of_its_own():
    assert len({book.mark for book in code.CODEBOOKS}) == len(code.CODEBOOKS)


def test_a_code_is_whole_at_its_last_character_and_not_before():
    rng = Random(4)
    for rules in (*PRESETS.values(), *(random_rules(rng) for _ in range(30))):
        letters = code.encode(rules).replace("-", "")
        assert next(size for size in range(code.LONGEST + 1) if code.is_whole(letters[:size])) == len(letters)


def test_codes_of_version_1_mean_what_they_meant():
    for written, rules in json.loads((ROOT / "tests/samples/format-1.codes.json").read_text()).items():
        assert (code.decode(written), code.encode(Rules.from_json(rules))) == (
            Rules.from_json(rules),
            written,
        )


def test_a_later_codebook_changes_no_earlier_code(monkeypatch):
    monkeypatch.setitem(NUMBERS, "face_down", (3, 4, 5, 6))
    before, newer = code.encode(PRESETS["hostel"]), Rules(face_down=6, skip=frozenset({8}))
    with pytest.raises(InvalidRules, match="no code"):
        code.encode(newer)
    last_mark = code.LATER + code.ALPHABET[-1]
    newest = code.VERSION_1._replace(mark=last_mark, facts=[*code.VERSION_1.facts, ("face_down", 6)])
    with monkeypatch.context() as later:
        later.setattr(code, "CODEBOOKS", [*code.CODEBOOKS, newest])
        written = code.encode(newer)
        assert (code.encode(PRESETS["hostel"]), code.decode(written)) == (before, newer)
    with pytest.raises(InvalidRules, match="newer version"):
        code.decode(written)
