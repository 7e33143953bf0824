"""What a link or a flag asks for: rules, a tour or a puzzle. Nothing changes without a press."""

from collections.abc import Iterator, Mapping

from firmware.ui.context import Context
from firmware.ui.pages import Notice
from firmware.ui.screen import Go, Screen, instead


def screens_for(context: Context, asked: Mapping[str, str]) -> Iterator[Screen]:
    if "rules" in asked:
        yield _rules(context, asked["rules"])
    if "tour" in asked:
        yield _tour(context, asked["tour"].upper())
    if "puzzle" in asked:
        yield _puzzle(context, asked["puzzle"])


def _rules(context: Context, typed: str) -> Screen:
    from engine.errors import InvalidRules
    from engine.idiot import code
    from engine.idiot.position import Idiot
    from engine.idiot.rules import PRESETS
    from firmware.games.idiot.differences import what_differs
    from firmware.house_rules.rule_sets import RuleSets
    from firmware.pocket.new_game import NewGame

    try:
        rules = PRESETS.get(typed.lower()) or code.decode(typed)
    except InvalidRules:
        return Notice("CHECK THE LINK", "WHAT IT GIVES FOR THE RULES IS NO RULE CODE.")

    def use() -> Go:
        RuleSets(context.store).use(rules)
        return instead(NewGame(context, Idiot.game))

    return what_differs(rules, ("PLAY BY THESE", use))


def _tour(context: Context, code: str) -> Screen:
    from firmware.tour.route import is_code
    from firmware.tour.stops import setting_out

    if not is_code(code):
        return Notice("CHECK THE LINK", "WHAT IT GIVES FOR THE TOUR IS NO TOUR'S CODE.")
    return setting_out(context, code)


def _puzzle(context: Context, wanted: str) -> Screen:
    from firmware.puzzles.attempts import Attempts
    from firmware.puzzles.collection import with_id
    from firmware.puzzles.puzzle_screen import PuzzleScreen

    if not (puzzle := with_id(wanted)):
        return Notice("CHECK THE LINK", "THERE IS NO SUCH PUZZLE.")
    return PuzzleScreen(Attempts(context, False, puzzle))
