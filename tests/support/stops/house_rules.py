from random import Random

from engine.idiot.rules import Rules
from firmware.games.idiot.powers import Glance
from firmware.house_rules.rule_sets import RuleSets
from firmware.house_rules.sections import SECTIONS
from firmware.house_rules.sharing import CodeBoard
from tests.support.player import Person
from tests.support.positions import random_rules


def rules(worst):
    me = Person().choose("MORE", "HOUSE RULES")
    yield "house rules", me.set("RULES", "HOSTEL")
    for section in SECTIONS:
        yield f"house rules: {section.lower()}", me.choose(section)
        me.do("b")
    yield "ranks for a power", me.choose("POWERS", "SKIP").do("left left left left a")
    shelf = RuleSets(me.app.context.store)
    everything = frozenset(range(2, 16))
    absurd = [
        Rules(jokers=2, reset=everything - {5, 10}, skip=everything, turn=everything, always=everything)
    ]
    odd = [*absurd, *(random_rules(Random(seed)) for seed in range(6))]
    for number, rules in enumerate(odd if worst else [shelf.tonight]):
        shelf.use(rules)
        yield f"a rule code {number or ''}".strip(), me.go(CodeBoard(shelf))
        yield f"tonight's powers {number or ''}".strip(), me.go(Glance(rules))
    yield "the referee", me.do("hold:b").choose("MORE", "REFEREE", "IDIOT", "CAN THIS")
    yield "a ruling", me.do("b").choose("WHO STARTS")
    yield "the village referee", me.do("b b").choose("VILLAGE", "CAN THIS").do("down left left left left")
    yield "entering a code", me.do("hold:b").choose("MORE", "HOUSE RULES", "ENTER A").do("right right a a")
    yield "typing", me.do("hold:b").choose("MORE", "HOUSE RULES", "SAVE WITH")
    yield "typing: a group", me.do("up")
    yield "typing: the rest", me.do("a a")
    yield "typing: an accent", me.do("b left down a a right")
    me, name = Person().choose("MORE", "HOUSE RULES"), "W" * 10 if worst else "PUB"
    for _ in range(2):
        me.choose("SAVE WITH").do("b " * len("HOUSE 1")).spell(name)
    yield "house rules: replacing a set", me
    yield "house rules: deleting a set", me.do("a").choose("DELETE")
    yield "house rules: bringing a set back", me.do("a").point_at("BRING BACK")
