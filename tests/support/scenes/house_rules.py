"""A journey to each screen of the house rules, the referee and the speller."""

from functools import partial

from engine.idiot.code import decode
from engine.idiot.rules import Rules
from firmware.games.idiot.powers import Powers
from firmware.house_rules.rule_sets import RuleSets
from firmware.house_rules.sections import SECTIONS
from tests.support.player import Person

EVERY_RANK = frozenset(range(2, 16))
ODD_RULES = [
    Rules(jokers=2, reset=EVERY_RANK - {5, 10}, skip=EVERY_RANK, turn=EVERY_RANK, always=EVERY_RANK),
    decode("23NJ-BHX4-JU6K-DQ46-UTC6-NCC"),
    decode("23MC-UAF6-4KJ4-QNSJ-K2FZ-TV"),
    decode("23SC-P72H-Y3JT-JM7W-4293-JA24-YGT"),
    decode("23JE-4785-MQG4-UGUJ-R4E4"),
    decode("23Q5-JGBC-AUM7-W7B6-EZKC-753A-F"),
    decode("23WH-V4N4-6Q6D-SH77-26UK-WQMC-FASZ-W5N"),
]

# Set-ups


def editing_hostel(worst):
    return Person().choose("MORE", "HOUSE RULES").set("RULES", "HOSTEL")


def picking_ranks(worst):
    return editing_hostel(worst).choose("SKIP").do("left left left left a")


def with_own_rules(worst, odd=6):
    """At home. At worst, the odd rules up to that number have been used, one after another."""
    me = picking_ranks(worst).do("hold:b")
    if worst:
        for rules in ODD_RULES[: odd + 1]:
            RuleSets(me.store).use(rules)
    return me


def naming_a_set(worst):
    return Person().choose("MORE", "HOUSE RULES", "SAVE WITH")


def with_one_name_given_twice(worst):
    me = Person().choose("MORE", "HOUSE RULES")
    for _ in range(2):
        me.choose("SAVE WITH").spell("W" * 10 if worst else "PUB")
    return me


# Journeys


def a_section(title, worst):
    return editing_hostel(worst).choose("MORE OPTIONS", title)


def a_rule_code(odd, worst):
    return with_own_rules(worst, odd).choose("MORE", "HOUSE RULES", "SHOW THE CODE")


def tonights_powers(odd, worst):
    me = with_own_rules(worst, odd)
    return me.go(Powers(RuleSets(me.store).tonight))


def only_at_worst(journey, odd):
    return lambda worst: journey(odd, worst) if worst else None


def the_referee(worst):
    return with_own_rules(worst).choose("HELP", "REFEREE", "IDIOT", "CAN THIS")


def a_ruling(worst):
    return with_own_rules(worst).choose("HELP", "REFEREE", "IDIOT", "WHO STARTS")


def the_village_referee(worst):
    return Person().choose("HELP", "REFEREE", "VILLAGE", "CAN THIS").point_at("GO ON").do("left " * 4)


def entering_a_code(worst):
    return Person().choose("MORE", "HOUSE RULES", "ENTER A CODE").do("right right a a")


def typing_a_group(worst):
    return naming_a_set(worst).do("up")


def typing_the_rest(worst):
    return naming_a_set(worst).do("up a a")


def typing_an_accent(worst):
    return naming_a_set(worst).do("up a left down a a right")


def deleting_a_set(worst):
    return with_one_name_given_twice(worst).do("a").choose("DELETE")


def bringing_a_set_back(worst):
    return with_one_name_given_twice(worst).do("a").choose("DELETE").do("a").point_at("BRING BACK")


SCREENS = {
    "house rules": editing_hostel,
    **{f"house rules: {title.lower()}": partial(a_section, title) for title in SECTIONS},
    "house rules: more options": lambda worst: editing_hostel(worst).choose("MORE OPTIONS"),
    "house rules: what differs": lambda worst: with_own_rules(worst).choose("MORE", "HOUSE RULES", "RULES"),
    "ranks for a power": picking_ranks,
    "a rule code": partial(a_rule_code, 0),
    "tonight's powers": partial(tonights_powers, 0),
    **{f"a rule code {odd}": only_at_worst(a_rule_code, odd) for odd in range(1, 7)},
    **{f"tonight's powers {odd}": only_at_worst(tonights_powers, odd) for odd in range(1, 7)},
    "the referee": the_referee,
    "a ruling": a_ruling,
    "the village referee": the_village_referee,
    "entering a code": entering_a_code,
    "typing": naming_a_set,
    "typing: a group": typing_a_group,
    "typing: the rest": typing_the_rest,
    "typing: an accent": typing_an_accent,
    "house rules: replacing a set": with_one_name_given_twice,
    "house rules: deleting a set": deleting_a_set,
    "house rules: bringing a set back": bringing_a_set_back,
}
