from random import Random

import pytest

from engine.idiot.rules import PRESETS, Rules
from firmware.config.rule_files import as_toml, find_rules
from firmware.errors import Refusal
from tests.support.command import idiot, refusal
from tests.support.positions import random_rules


def read(tmp_path, text):
    (path := tmp_path / "ours.toml").write_bytes(text.encode())
    return find_rules(str(path))


@pytest.mark.parametrize(
    "typed",
    [
        'skip = ["J", "8"]\nburn = "10"',
        "skip =\n[J 8]\nburn =\n[10]",
        'name = "ours", skip = J, 8',
        "skip = ['jack', 8]\nburn = 10",
        "skip = J | 8",
        "\ufeff[Rules]\r\n\r\n  SKIP = j, 8  \r\nBurn = [ten]",
        'name = "Café"\nskip = "Jacks and eights"\nglass = "none"\nturn = false',
        'skip = [\n  "j",  # always\n  8,\n]',
    ],
)
def test_ranks_as_people_write_them(tmp_path, typed):
    assert read(tmp_path, typed) == Rules(skip=frozenset({8, 11}))


def test_a_file_may_start_from_a_preset(tmp_path):
    assert read(tmp_path, "preset = Hostel\nFace-Down = 4").glass == {3}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("\nskipp = 8", 'line 2: .*nearest is "skip"'),
        ("low = 7\nskip = 'jak'", 'line 2: .*nearest is "jack"'),
        ("burn = #10", "line 1: .*comment"),
        ("skip = 11", "line 1: .*not '11'"),
        ("\n\nlow = 10", "line 3: 10 cannot be both low and burn; the preset sets burn"),
        ("low = 7\njokers = 2", "line 2: jokers need a power"),
        ("burn = 5\nlow = 9\nglass = 9\nskip = 8", "line 3: 9 cannot be both [a-z ]+$"),
        ("face_down = 8", "line 1: .*nearest is 5"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, typed, message):
    with pytest.raises(Refusal, match=message):
        read(tmp_path, typed)


def test_any_rule_set_survives_its_file(tmp_path):
    rng = Random(1)
    for rules in (random_rules(rng) for _ in range(30)):
        assert read(tmp_path, as_toml(rules)) == rules


def test_the_command_prints_a_card_and_converts(tmp_path):
    assert "7 = LOW" in idiot("rules", "Hostel").stdout
    code = idiot("rules", "hostel", "--format", "code").stdout.strip()
    assert read(tmp_path, idiot("rules", code, "--format", "toml").stdout) == PRESETS["hostel"]
    assert "slip" in refusal(idiot("rules", code[::-1]))
