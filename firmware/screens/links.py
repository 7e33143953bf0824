"""What a link to the browser's version asks for: a rule code or a tour's code. Nothing changes without a press."""

from collections.abc import Iterator, Mapping

from firmware.screens.base import Go, Screen, instead
from firmware.screens.context import Context
from firmware.screens.parts.pages import Notice


def screens_for(context: Context, asked: Mapping[str, str]) -> Iterator[Screen]:
    if "rules" in asked:
        yield _rules(context, asked["rules"])
    if "tour" in asked:
        yield _tour(context, asked["tour"].upper())


def _rules(context: Context, typed: str) -> Screen:
    from engine.errors import InvalidRules
    from engine.idiot import code
    from engine.idiot.rules import PRESETS
    from firmware.records.rule_sets import RuleSets
    from firmware.screens.idiot.flow import IdiotSitting
    from firmware.screens.play.new_game import NewGame
    from firmware.screens.rules.referee import Glance

    try:
        rules = PRESETS.get(typed.lower()) or code.decode(typed)
    except InvalidRules:
        return Notice("CHECK THE LINK", "WHAT IT GIVES FOR THE RULES IS NO RULE CODE.")

    def use() -> Go:
        RuleSets(context.store).use(rules)
        return instead(NewGame(context, IdiotSitting))

    return Glance(rules, "THE LINK'S POWERS", "PLAY BY THEM", use)


def _tour(context: Context, code: str) -> Screen:
    from firmware.challenges.tour import CODE_LENGTH, CODE_LETTERS
    from firmware.screens.challenges.tour import setting_out

    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        return Notice("CHECK THE LINK", "WHAT IT GIVES FOR THE TOUR IS NO TOUR'S CODE.")
    return setting_out(context, code)
