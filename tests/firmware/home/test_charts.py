from display.canvas import Canvas
from firmware.home.charts import draw_shares


def test_a_share_too_long_for_its_place_is_a_percentage_and_never_cut():
    draw_shares(canvas := Canvas(), [("EASY", 3, 4), ("HARD", 1200, 1600)])
    assert [label.text for label in canvas.labels] == ["EASY", "3/4", "HARD", "75%"]
