"""What a link or a flag asks for: rules, a tour, a puzzle or today's challenge. Nothing changes without a press."""

from collections.abc import Iterator, Mapping

from firmware.ui.context import Context
from firmware.ui.pages import Notice
from firmware.ui.screen import Go, Screen, from_home, instead


def screens_for(context: Context, asked: Mapping[str, str]) -> Iterator[Go]:
    if "rules" in asked:
        yield _rules(context, asked["rules"])
    if "tour" in asked:
        yield _tour(context, asked["tour"].upper())
    if "puzzle" in asked:
        yield _puzzle(context, asked["puzzle"])
    if "today" in asked:
        from firmware.daily.today import today

        yield from_home(today(context))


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


def _tour(context: Context, code: str) -> Go:
    from firmware.tour.route import is_code
    from firmware.tour.saved import SavedTour
    from firmware.tour.stops import setting_out, where_it_stands

    if not is_code(code):
        return Notice("CHECK THE LINK", "WHAT IT GIVES FOR THE TOUR IS NO TOUR'S CODE.")
    saved = SavedTour.load(context.store)
    is_under_way = saved.run and saved.run.code == code and saved.under_way
    return from_home(where_it_stands(context)) if is_under_way else setting_out(context, code)


def _puzzle(context: Context, wanted: str) -> Screen:
    from firmware.puzzles.attempts import Attempts
    from firmware.puzzles.collection import with_id
    from firmware.puzzles.puzzle_screen import PuzzleScreen

    if not (puzzle := with_id(wanted)):
        return Notice("CHECK THE LINK", "THERE IS NO SUCH PUZZLE.")
    return PuzzleScreen(Attempts(context, False, puzzle))
