"""What the panel and a monitor show of a game on phones. No hand is ever on it."""

from collections.abc import Container
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import capitals
from firmware.friends.votes import Vote
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.kinds import kind_of
from firmware.games.village import words
from firmware.games.village.scores import Score, draw_all_places, draw_scores, says_of_scores
from firmware.games.village.village_view import VillageView
from firmware.table.curtain import draw_for_onlookers
from firmware.table.live_game import LiveGame
from firmware.table.nameplates import counted
from firmware.table.seat import Onlooker
from firmware.ui.context import Context
from firmware.ui.speech import Says, called, plain


def draw_public(canvas: Canvas, context: Context, game: LiveGame[Any], away: Container[str]) -> str:
    """All but the bottom line, and gives a note for that. ``away`` has the names of those with no phone connected."""
    view, kind = game.view(None), kind_of(game.game)
    waited_for = "" if view.chooser is None else view.names[view.chooser]
    note = f"{waited_for} IS AWAY" if waited_for in away and view.chooser in view.people else ""
    if view.position.turn is None:
        _draw_places(canvas, game, view)
        return note or (f"{waited_for} MAKES A RULE" if waited_for else "")
    moves = [move for move in view.recent if kind.is_news(move)]
    news = kind.sentence(moves[-1], view.names) if moves else "THE CARDS ARE DEALT"
    banner = f"{waited_for} TO PLAY, {counted(view.position.cards_left(view.chooser))}"
    if isinstance(view, IdiotView) and view.position.swapping:
        banner = f"WAITING FOR {waited_for}"
    elif isinstance(view, VillageView) and view.held:
        news, banner = words.doing(waited_for, view.held.done, view.held.move), "DOES ANYONE OBJECT?"
    elif isinstance(view, VillageView) and view.paying:
        banner = f"{view.names[view.position.mover]} PAYS A FINE"
    draw_for_onlookers(
        canvas, kind.table(context, Onlooker(game, view.chooser or 0, context.clock)), news, banner
    )
    return note


def says_in_public(context: Context, game: LiveGame[Any]) -> Says:
    view = game.view(None)
    if view.position.turn is None:
        title, heading, rows = _places(game, view)
        return plain(title), *says_of_scores(rows, heading)
    table = kind_of(game.game).table(context, Onlooker(game, view.chooser or 0, context.clock))
    news = [table.news(move) for move in view.recent[-1:]]
    return *news, *table.says_in_public(), f"it is {called(view.names[table.holder])}'s turn"


def _places(game: LiveGame[Any], view: Any) -> tuple[str, str, list[Score]]:
    """A title, what the figures are, and the rows."""
    places = {view.players[seat]: place for place, seat in enumerate(view.position.out, 1)}
    if game.over:
        places = game.ranking().places
    first = next(iter(places)).name
    if isinstance(view, VillageView):
        figures, heading = dict(view.totals), "TOTAL"
    else:
        figures, heading = dict(zip(view.players, view.tally.won, strict=True)), "WINS"
    rows = [
        Score(None, player.name, "", "", str(figures[player]), str(place)) for player, place in places.items()
    ]
    return f"{first} WINS!" if game.over else f"{first} IS MAYOR", heading, rows


def _draw_places(canvas: Canvas, game: LiveGame[Any], view: Any) -> None:
    title, heading, rows = _places(game, view)
    pages.heading(canvas, title, heading)
    if len(rows) > pages.LINES:
        draw_all_places(canvas, rows)
    else:
        draw_scores(canvas, rows, 0)


def draw_vote(canvas: Canvas, vote: Vote) -> None:
    pages.heading(canvas, f"IS {vote.accused} GUILTY?", f"{len(vote.guilty)} OF {len(vote.voters)}")
    pages.paragraph(canvas, capitals(vote.rule)[:150])
