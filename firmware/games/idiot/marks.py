"""The small signs of Idiot: for each power, and for a player's hand and table rows."""

from display.sprite import sheet

# None may look like a figure, since a stack's count stands beside it.
POWER_MARKS = dict(
    zip(
        ("reset", "low", "burn", "glass", "skip", "turn", "again", "pick_up"),
        sheet("""
            #.#.# ..#.. ..#.. ..#.. #.#.. .#... ..#.. ..#..
            .###. ..#.. .##.. .#..# .#.#. ####. ..#.. .###.
            ##.## #.#.# .#### #..#. ..#.# .#..# ##### #.#.#
            .###. .###. ##.## ..#.. .#.#. ....# ..#.. ..#..
            #.#.# ..#.. .###. .#... #.#.. .###. ..#.. ..#..
        """),
        strict=True,
    )
)

HAND, TABLE_ROWS = sheet("""
    .#.#.# ####..
    .#.#.# #..#..
    .#.#.# #.####
    .##### #.####
    ###### ######
    .##### ..####
    ..###. ..####
""")
