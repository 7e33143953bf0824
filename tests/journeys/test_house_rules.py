from random import Random

import pytest

from engine.idiot import code
from engine.idiot.rules import PRESETS, STEERING_POWERS, Rules
from firmware.games.idiot import middle, rule_card
from firmware.games.idiot.powers import Powers
from firmware.house_rules.rule_sets import RuleSets
from firmware.house_rules.sections import COMMON, SECTIONS
from firmware.referee.questions import IdiotReferee
from tests.support.player import Person
from tests.support.positions import random_rules


def tonight(me):
    return RuleSets(me.app.context.store).tonight


@pytest.mark.parametrize(
    ("row", "presses", "rules"),
    [
        ("LOW", "right right", "sevens"),
        ("SEE-THROUGH", "right", {"glass": ["3"], "always": ["2", "3", "5", "10"]}),
        ("SKIP", "left left left left", {"skip": ["J"]}),
        ("GAMBLING", "a", {"stock_gamble": False}),
    ],
)
def test_the_well_known_variants_are_in_the_editors_first_list(row, presses, rules):
    assert tonight(Person().choose("MORE", "HOUSE RULES").point_at(row).do(presses)).to_json() == rules


def test_any_rank_can_take_a_power_from_another():
    me = Person().choose("MORE", "HOUSE RULES", "SEE-THROUGH").do("a right a")
    assert (tonight(me).glass, tonight(me).reset) == ({2, 3}, set())


def test_named_sets_are_kept_and_a_game_keeps_its_own_rules(tmp_path):
    me = Person(tmp_path).do("a a a hold:b").choose("MORE", "HOUSE RULES")
    for rank in "6789":
        me.set("SKIP", rank).choose("SAVE WITH A NAME").do("hold:a")
    me = me.restart()
    assert me.position["rules"] == "idiot"
    me.do("hold:b").choose("ALL GAMES", "IDIOT").set("RULES", "HOUSE 2").do("a a")
    assert me.position["rules"] == {"skip": ["7"]}


def test_a_code_is_entered_with_the_buttons_and_a_slip_is_caught():
    rules = Rules(face_down=4, skip=frozenset({11}))
    good = code.encode(rules).replace("-", "")
    me = (
        Person()
        .choose("MORE", "HOUSE RULES", "ENTER A CODE")
        .spell(good[:-1] + ("2" if good[-1] != "2" else "3"))
    )
    assert "SLIP" in me.words
    assert tonight(me.do("a b").spell(good[-1])) == rules
    assert "J = SKIP" in me.words and "4 CARDS ARE DEALT FACE DOWN." in me.words
    assert code.encode(rules) in me.do("a").choose("SHOW THE CODE").text


@pytest.mark.parametrize(
    ("rules", "card", "shown"),
    [
        ("hostel", "3", ["SEE-THROUGH!", "7 OR LOWER"]),
        ({"skip": ["4"]}, "4", ["SKIP!", "ADA"]),
        ({"turn": ["4"]}, "4", ["REVERSE!", "THE OTHER WAY"]),
        ({"jokers": 2, "reset": ["X"]}, "X", ["JOKER!", "ANY CARD"]),
    ],
)
def test_a_power_shows_when_it_acts(rules, card, shown):
    pile = "7" if rules == "hostel" else "4"
    me = Person().sit({"hand": card, "down": "K"}, {"hand": "6"}, {"hand": "6"}, rules=rules, pile=pile)
    assert set(shown) <= set(me.do("a wait:300").text)


def test_the_help_follows_the_rules_in_force():
    text = Person().sit({"hand": "4"}, {"hand": "6"}, rules="hostel").do("b").choose("HELP").read_all()
    assert ("7 = LOW" in text, "8 = SKIP" in text, "GAMBLE" in text) == (True, True, False)
    assert "but not 10 on a LOW" in " ".join(rule_card.powers(PRESETS["hostel"]))


def test_the_referee_says_yes_or_no_why_and_what_follows():
    me = (
        Person()
        .choose("MORE", "HOUSE RULES")
        .set("RULES", "HOSTEL")
        .do("hold:b")
        .choose("HELP", "REFEREE", "IDIOT", "CAN THIS")
    )
    assert "NO IT NEEDS 7 OR LOWER. NO BURNING ON A LOW." in me.set("CAN", "10").set("GO ON", "7").words
    assert "YES IT IS 6 OR HIGHER. SKIP 1." in me.set("CAN", "8").set("GO ON", "3").set("WITH", "6").words
    assert "THE PILE BURNS" in me.set("WITH", "8").do("a a").words


def test_the_referee_knows_village_idiot():
    me = Person().choose("HELP", "REFEREE", "VILLAGE", "CAN THIS").set("CAN", "7")
    assert "NO IT MUST BEAT 7." in me.words
    assert "YES A PAIR BEATS A SINGLE." in me.do("a").words
    assert "YES AS 8 TO 10." in me.set("CAN", "LABORER").words


def test_any_rules_can_be_edited_read_and_refereed():
    rng = Random(5)
    for seed in range(12):
        me, rules = Person(seed=seed), random_rules(rng)
        RuleSets(me.app.context.store).use(rules)
        me.go(Powers(rules)).go(IdiotReferee(rules)).do(
            " ".join(rng.choices(["a", "down", "left", "right"], k=80))
        )
        me.do("hold:b").choose("MORE", "HOUSE RULES").do("down " * len(COMMON)).choose("MORE OPTIONS")
        for section, keys in SECTIONS.items():
            me.choose(section).do("down " * len(keys) + "b")
        assert "WHAT DIFFERS" in me.do("b").choose("RULES").read_all()


@pytest.mark.parametrize("main", ["burn", "pick_up"])
@pytest.mark.parametrize("power", STEERING_POWERS)
def test_nothing_states_a_power_that_is_cancelled(main, power):
    plain = {"burn": [], main: ["10"], power: ["8"]}
    acting, stored = Rules.from_json(plain), Rules.from_json(plain | {power: ["8", "10"]})
    assert rule_card.rule_card(stored) == rule_card.rule_card(acting)
    assert Person().go(Powers(stored)).text == Person().go(Powers(acting)).text
    assert middle.face(10, 0, stored) == middle.face(10, 0, acting)

    me = Person()
    RuleSets(me.store).use(stored)
    name = rule_card.power_name(power)
    me.choose("MORE", "HOUSE RULES", *([] if power in COMMON else ["MORE OPTIONS", "POWERS"])).point_at(name)
    assert "8 (10)" in me.text and "CANCELS IT" in me.words
    assert f"{name}: 8 (10)" in me.do("a").text


def test_a_code_with_a_cancelled_power_still_opens():
    rules = code.decode("5DE2-Z")
    assert (rules.burn, rules.skip) == ({10}, {10})
    assert "SKIP" not in " ".join(rule_card.powers(rules))


@pytest.mark.parametrize(("words", "name"), [("type:Ours", "OURS"), ("hold:a", "HOUSE 1")])
def test_a_name_that_is_typed_is_not_added_to_the_suggestion(words, name):
    me = Person().choose("MORE", "HOUSE RULES", "SAVE WITH A NAME").do(words)
    assert [each.upper() for each in RuleSets(me.store).named] == [name]


def test_damaged_rules_are_told_of_before_the_deal(tmp_path):
    (tmp_path / "rules.json").write_text("junk")
    assert Person(tmp_path).do("a wait:100").text[0] == "TROUBLE WITH A SAVE"
