"""Between rounds: places, points and seats. The pocket game and the scorekeeper share these."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, Sprite, block, faint, outline
from engine.village.scores import points, title
from firmware.games.village.art import badge
from firmware.table.nameplates import ordinal
from firmware.ui.speech import called, joined, plain, some


class Score(NamedTuple):
    """One row of a score board."""

    picture: Sprite | None
    name: str
    note: str  # a title, in small type where there is room
    gained: str
    total: str
    rank: str = ""  # in place of a picture


def placed(finish: Sequence[tuple[str, int]], table: Sequence[int]) -> list[Score]:
    """A round's titles and points, from each name and total in finishing order."""
    players = len(finish)
    return [
        Score(
            badge(place, players),
            name,
            title(place, players).upper(),
            f"{points(place, players, table):+}",
            str(total),
        )
        for place, (name, total) in enumerate(finish)
    ]


def says_of_scores(scores: Sequence[Score], heading: str) -> Iterator[str]:
    """``heading`` says what the numbers are, if they are not points."""
    for score in scores:
        facts = [f"came {ordinal(int(score.rank) - 1).lower()}" if score.rank.isdigit() else ""]
        if "IDIOT" in heading:
            won, idiot = score.total.split("/") if "/" in score.total else (score.gained, score.total)
            facts += [f"won {some(int(won), 'game')}", f"lost {idiot} as the Idiot"]
        elif score.note == "FLIPS":
            facts.append(f"flipped {score.total}")
        else:
            facts.append(score.gained and f"scored {score.gained.removeprefix('+')}")
            facts.append(score.total and f"reached {score.total} in all")
        note = f" ({plain(score.note)})" if score.note not in ("", "FLIPS") else ""
        yield f"{called(score.name)}{note} {joined(facts) or 'did not score'}"


def draw_scores(canvas: Canvas, scores: Sequence[Score], first: int, last_column: int = 0) -> None:
    """With a ``last_column`` of some width, ``gained`` is a column too, and as large as the total."""
    font = LARGE if last_column else SMALL
    left = 7 if all(len(score.rank) < 2 for score in scores) else 11
    for line, score in enumerate(scores[first : first + pages.LINES]):
        y = pages.BODY + pages.LINE * line
        _draw_standing(canvas, score, 0, y)
        canvas.text(score.total, WIDTH - 4, y, align="right")
        gained = WIDTH - 7 - max(LARGE.width(score.total), last_column, 9)
        canvas.text(score.gained, gained, y + (font is SMALL), font, "right")
        edge = gained - font.width(score.gained) - 2
        x = max(canvas.text(LARGE.fit(score.name, edge - left), left, y) + 3, 32)
        for note in (score.note, score.note.rpartition(" ")[2]):  # in full, or else its last word
            if x + SMALL.width(note) <= edge:
                canvas.text(note, x, y + 1, SMALL)
                break
    pages.scroll_bar(canvas, first, len(scores))


def _draw_standing(canvas: Canvas, score: Score, x: int, y: int) -> None:
    if score.picture:
        canvas.draw(score.picture, x, y)
    else:
        canvas.text(score.rank, x, y)


def draw_all_places(canvas: Canvas, scores: Sequence[Score], lines: int = pages.LINES) -> None:
    """Two columns of so many lines, each with its total alone."""
    canvas.draw(faint(block(1, pages.LINE * lines - 1)), 63, pages.BODY - 1)
    for place, score in enumerate(scores):
        column, line = divmod(place, lines)
        x, y = 67 * column, pages.BODY + pages.LINE * line
        left = 7 if len(score.rank) < 2 else 10
        _draw_standing(canvas, score, x, y)
        canvas.text(score.total, x + 60, y + 1, SMALL, "right")
        room = 60 - left - SMALL.width(score.total) - 1
        font = LARGE if LARGE.width(score.name) <= room else SMALL
        canvas.text(font.fit(score.name, room), x + left, y + (LARGE.height - font.height) // 2, font)


def draw_seating(canvas: Canvas, seated: Sequence[tuple[str, Sprite | None]]) -> None:
    """A long table from above. The first name opens, and play runs clockwise from the top right."""
    down = (len(seated) + 1) // 2
    pitch = min(45 // down, 14)
    top = pages.BODY + (43 - pitch * (down - 1) - 7) // 2
    left, right = 56, 72
    canvas.draw(outline(right - left, 45), left, pages.BODY - 1)
    canvas.text("↓", right - 7, 31, SMALL)
    canvas.text("↑", left + 2, 31, SMALL)
    for seat, (shown, picture) in enumerate(seated):
        on_right = seat < down
        y = top + pitch * (seat if on_right else len(seated) - 1 - seat)
        if picture:
            canvas.draw(picture, right + 2 if on_right else left - 7, y)
        if on_right:
            canvas.text(shown, right + 9, y)
        else:
            canvas.text(shown, left - 9, y, align="right")
        if not seat:
            canvas.invert(block(LARGE.width(shown) + 2, 9), right + 8, y - 1)
