from random import Random

from engine.idiot.rules import IDIOT, NUMBERS, RANK_KEYS
from firmware.house_rules.changes import toggled, with_setting
from tests.support.positions import SWITCHES, random_rules


def test_no_edit_of_any_rule_set_is_refused():
    rng = Random(5)
    for rules in (IDIOT, *(random_rules(rng) for _ in range(20))):
        for key, values in (NUMBERS | dict.fromkeys(SWITCHES, (False, True))).items():
            assert [getattr(with_setting(rules, key, value), key) for value in values] == list(values)
        for key in RANK_KEYS:
            assert getattr(toggled(rules, key, 9), key) ^ getattr(rules, key) == {9}
