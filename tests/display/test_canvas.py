import pytest

from display.canvas import Canvas
from display.font import LARGE, SMALL, capitals
from display.graphs import draw_bars
from display.sprite import block
from display.terminal import BLOCKS, BRAILLE, render


@pytest.mark.parametrize(
    ("x", "y", "box"),
    [(5, 9, (5, 9, 9, 13)), (-2, -3, (0, 0, 2, 1)), (126, 62, (126, 62, 128, 64)), (3, 70, None)],
)
def test_a_sprite_is_clipped_and_never_wraps(x, y, box):
    canvas = Canvas()
    canvas.draw(block(4, 4), x, y)
    assert canvas.image().getbbox() == box


def test_covered_text_no_longer_counts_as_shown():
    canvas = Canvas()
    canvas.text("GONE", 0, 0)
    canvas.text("HERE", 0, 20)
    canvas.cover(0, 0, 128, 10)
    assert [label.text for label in canvas.labels] == ["HERE"]


def test_wrapping_loses_no_letter():
    lines = LARGE.wrap("A " + "W" * 50 + " B", 60)
    assert "".join(lines).replace(" ", "") == "A" + "W" * 50 + "B"
    assert max(map(LARGE.width, lines)) <= 60


@pytest.mark.parametrize("font", [LARGE, SMALL])
def test_no_two_letters_look_the_same(font):
    letters = [font.glyphs[letter] for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789"]
    assert len(set(letters)) == len(letters)


def test_accents_and_control_characters_come_off():
    assert capitals(" Zoë \t Łukasz\x1b Søß") == "ZOE LUKASZ SOSS"
    assert capitals("\u201c2\u20134\u201d \u2018n\u2019") == "\"2-4\" 'N'"


def test_the_terminal_shows_the_same_pixels():
    canvas = Canvas()
    canvas.draw(block(1, 3), 0, 0)
    assert [line[:2] for line in render(canvas, BLOCKS)[:2]] == ["█ ", "▀ "]
    assert render(canvas, BRAILLE)[0][0] == "⠇"


def test_a_chart_of_nothing_does_not_claim_one():
    draw_bars(canvas := Canvas(), [0, 0, 0], "FIRST", "LAST")
    assert canvas.labels[0].text == "0"
