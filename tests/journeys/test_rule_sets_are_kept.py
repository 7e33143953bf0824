"""No set, and no part of one, goes without being asked for."""

import pytest

from engine.idiot import code
from engine.idiot.rules import IDIOT, PRESETS, Rules
from firmware.home.links import screens_for
from firmware.house_rules.rule_sets import RuleSets
from tests.support.player import Person

JACKS, QUEENS = (Rules.from_json({"skip": [rank]}) for rank in "JQ")


def editing(rules, folder=None):
    me = Person(folder)
    RuleSets(me.store).use(rules)
    return me.choose("MORE", "HOUSE RULES")


def own(me):
    return {name: rules for name, rules in RuleSets(me.store).sets.items() if name.lower() not in PRESETS}


@pytest.mark.parametrize(
    "way",
    [
        lambda me: me.choose("ENTER A CODE").spell(code.encode(QUEENS).replace("-", "")),
        lambda me: me.go(next(screens_for(me.app.context, {"rules": code.encode(QUEENS)}))).do("a"),
        lambda me: me.set("RULES", "STANDARD").set("SKIP", "Q"),  # by way of the jacks
    ],
)
def test_custom_outlives_a_code_a_link_and_a_changed_preset(way):
    way(me := editing(JACKS))
    assert (own(me), RuleSets(me.store).name) == ({"CUSTOM": JACKS, "CUSTOM 2": QUEENS}, "CUSTOM 2")


def test_custom_itself_is_edited_in_place_and_a_change_taken_back_leaves_no_set():
    assert own(editing(JACKS).set("SKIP", "Q")) == {"CUSTOM": QUEENS}
    assert own(editing(IDIOT).point_at("SKIP").do("right right left left")) == {}


def test_a_set_whose_name_is_given_to_another_stays():
    me = editing(JACKS).choose("SAVE WITH").do("hold:a").set("SKIP", "Q")
    me.choose("SAVE WITH").spell("HOUSE 1").do("a")
    assert own(me) == {"HOUSE 1": QUEENS, "CUSTOM": JACKS}


def test_a_deleted_set_can_be_brought_back(tmp_path):
    me = editing(JACKS, tmp_path).choose("SAVE WITH").do("hold:a").choose("DELETE").do("a").restart()
    assert own(me) == {}
    assert own(me.choose("MORE", "HOUSE RULES", "BRING BACK HOUSE 1")) == {"HOUSE 1": JACKS}


@pytest.mark.parametrize(
    ("before", "section", "row", "presses", "change"),
    [
        ({"always": "2 5 7 10"}, "", "LOW", "right " * 3, {"low": "8", "always": "2 7 10"}),
        ({"always": "2 5 7 10"}, "", "LOW", "right " * 2, {"low": "7", "always": "2 7 10"}),
        ({"always": "2 5 7 10"}, "POWERS", "BURN", "left " * 4, {"burn": "6", "always": "2 5 6 7"}),
        ({"always": "2 4 5 10"}, "", "SEE-THROUGH", "right " * 3 + "left " * 3, {}),
        ({}, "", "SEE-THROUGH", "a a a", {}),  # the picker takes the 2 from RESET, and gives it back
        ({"hand": 5, "refill": 5}, "THE DEAL", "IN HAND", "left left left", {"hand": 7}),
        ({"hand": 4}, "THE DEAL", "DRAW UP", "left left left left", {"refill": 4}),
        ({"jokers": 1, "glass": "X"}, "", "JOKERS", "left left", {"jokers": 4}),
        ({"jokers": 4, "reset": "2 X"}, "POWERS", "JOKER'S", "left right", {}),
        ({"lead_lowest": True}, "THE DEAL", "TURN ONE", "a a", {}),
    ],
)
def test_whatever_gave_way_to_a_passing_row_comes_back(before, section, row, presses, change):
    def rules(keys):
        return Rules.from_json(
            {key: each.split() if isinstance(each, str) else each for key, each in keys.items()}
        )

    me = (
        editing(rules(before))
        .choose(*(["MORE OPTIONS", section] if section else []))
        .point_at(row)
        .do(presses)
    )
    assert RuleSets(me.store).tonight == rules(before | change)


@pytest.mark.parametrize("first_from_the_card", [False, True])
def test_a_rule_file_never_replaces_a_set_that_was_made_on_the_device(tmp_path, first_from_the_card):
    (card := tmp_path / "idiot").mkdir()
    if first_from_the_card:
        (card / "pub.toml").write_text("skip = 8")
    me = Person(tmp_path / "data", card=card)
    (sets := RuleSets(me.store)).use(JACKS)
    sets.keep_as("PUB")
    for rank in ("9", "queen"):
        (card / "pub.toml").write_text(f"skip = {rank}")
        me = me.restart()
        assert "PUB 2, AS YOU HAVE A PUB" in me.words
    assert (own(me)["PUB"], own(me)["PUB 2"], "PUB 3" in own(me)) == (JACKS, QUEENS, False)
