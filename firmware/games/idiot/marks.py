"""The small signs of Idiot: for each power, and for a player's hand and table rows."""

from display.sprite import Sprite, sheet
from engine.cards import Rank
from engine.idiot.rules import Rules
from firmware.games.idiot.rule_card import power_name, powers_of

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

_MEANINGS = {
    "reset": "ANY MAY FOLLOW",
    "low": "NEXT GOES LOW",
    "burn": "BURNS THE PILE",
    "glass": "SEE-THROUGH",
    "skip": "SKIPS A PLAYER",
    "turn": "REVERSES PLAY",
    "again": "YOU PLAY AGAIN",
    "pick_up": "NEXT TAKES ALL",
}


def explained(rules: Rules, rank: Rank) -> list[tuple[Sprite, str]]:
    """A card's marks, each with its meaning. Two have room only for their names."""
    powers = powers_of(rules, rank)
    return [
        (POWER_MARKS[power], _MEANINGS[power] if len(powers) == 1 else power_name(power)) for power in powers
    ]
