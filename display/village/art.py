"""The village folk, and the titles."""

from display.sprite import HEIGHT, Sprite, block, sheet
from engine.village.moves import FOOL, LABORER, PEASANT

# A cap and bells, a pitchfork and a hammer.
FOLK = dict(
    zip(
        (FOOL, PEASANT, LABORER),
        sheet("""
            ...#... .#.#.#. ######.
            #..#..# .#.#.#. #######
            #.###.# .#.#.#. ######.
            ####### ..###.. ..##...
            .#####. ...#... ..##...
            ....... ...#... ..##...
            .#####. ...#... ..##...
        """),
        strict=True,
    )
)

# A crown, a key, a cross, a shield and a dunce's cap.
*_TITLES, _DUNCE = sheet("""
    ..... .###. ..#.. ##### ..#..
    #.#.# .#.#. ..#.. #...# ..#..
    #.#.# .###. ##### #.#.# ..#..
    ##### ..#.. ..#.. #.#.# .#.#.
    ##### ..##. ..#.. #...# .#.#.
    ..... ..#.. ..#.. .#.#. #...#
    ##### ..##. .###. ..#.. #####
""")
# The 5th to the 9th, as on a die.
_TITLES += sheet("""
    ..... ..... ..... ..... .....
    #...# #...# #...# #.#.# #.#.#
    ..... ..... ..... ..... .....
    ..#.. #...# #.#.# #...# #.#.#
    ..... ..... ..... ..... .....
    #...# #...# #...# #.#.# #.#.#
    ..... ..... ..... ..... .....
""")

# Stands before a count of cards while nobody has a title.
UNTITLED = Sprite(5, 7, block(3, 5).bits << HEIGHT + 1)


def badge(place: int, players: int) -> Sprite:
    return _DUNCE if place == players - 1 else _TITLES[place]
