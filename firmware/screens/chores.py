"""What the app does while nobody is pressing, so that no later press has to wait for it."""

import gc
from collections.abc import Iterator
from importlib import import_module
from random import Random

from firmware.games import KINDS
from firmware.screens.context import Context

# All that some screen imports on first use, the likeliest first. Each comes after the larger modules that it
# needs, because one import is one slice. A test holds that no press imports anything else.
LATE_IMPORTS = """
    engine.idiot.rules engine.idiot.position engine.village.position engine.village.bots engine.games
    engine.idiot.notation engine.idiot.tactics engine.village.notation engine.village.tactics engine.match
    firmware.records.saved_idiot firmware.screens.play.flow firmware.screens.play.new_game
    display.idiot.table display.reasons display.verdicts firmware.screens.play.table firmware.screens.rules.referee
    engine.bots.search engine.bots.solver engine.bots.network engine.bots.lookahead engine.bots.crowd
    engine.coach.appraisal engine.coach.review firmware.screens.coach.hint
    firmware.screens.idiot.table firmware.screens.idiot.flow firmware.screens.idiot.swap firmware.screens.idiot.menu
    firmware.screens.idiot.around firmware.screens.play.seats
    firmware.screens.idiot.result
    firmware.records.saved_village display.village.table firmware.screens.village.table firmware.screens.village.flow
    firmware.screens.village.menu firmware.screens.village.interval firmware.screens.village.tutorial
    engine.bots.weights engine.bots.master_weights engine.bots.crowd_weights
    firmware.records.book firmware.screens.score.keeper firmware.screens.score.roster firmware.screens.score.league
    firmware.screens.score.sheet_menu firmware.screens.score.flow
    firmware.challenges.styles firmware.challenges.puzzles firmware.challenges.puzzle_set firmware.records.tour
    firmware.screens.challenges.puzzle firmware.screens.challenges.tour_table firmware.screens.challenges.menu
    firmware.screens.rules.sections
    firmware.screens.rules.editor firmware.screens.coach.tutorial firmware.screens.stats firmware.screens.about
    firmware.screens.kiosk.operator firmware.screens.kiosk.reel firmware.screens.kiosk.visit
    firmware.screens.kiosk.demo firmware.screens.idiot.kiosk
    firmware.screens.village.kiosk
    firmware.records.backup firmware.device.helper firmware.screens.card.copy firmware.screens.card.restore
""".split()  # noqa: SIM905 (a list would take a line for each)


def chores(context: Context, unattended: bool) -> Iterator[object]:
    """Yields between slices. A kiosk leaves the owner's records alone."""
    for module in LATE_IMPORTS:
        yield import_module(module)
    for game, kind in KINDS.items():
        if not unattended and context.store.has(game) and (saved := kind.saved().load(context.store)):
            yield saved
            yield from saved.match.recall()

    from engine.bots import crowd_network, master_network, network
    from engine.games import GAMES
    from firmware.screens.score.keeper import prepare

    yield network.trained()
    yield master_network.trained()
    yield crowd_network.trained()
    for rulebook in GAMES.values():  # a few searched moves fill the tables that the bots use
        players = rulebook.players[0]
        position = rulebook.deal(players, Random(0))
        for _ in range(players + 1):
            for move in rulebook.bots["hard"](position.view(position.mover), Random(0)):
                yield move
            position.push(move)
    if not unattended:
        yield from prepare(context)
    if context.real_time:
        gc.freeze()  # or now and then a collection would go through all of that in the middle of a press
