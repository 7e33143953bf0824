"""Counts the presses that it takes to type first names. Run: python -m tools.keystrokes"""

from firmware.ui.speller import LETTERS, grouped
from tests.support.player import presses_for

NAMES = """
    OLIVIA EMMA CHARLOTTE AMELIA SOPHIA MIA ISABELLA AVA EVELYN LUNA MARY PATRICIA JENNIFER LINDA ELIZABETH BARBARA
    SUSAN JESSICA SARAH KAREN LUCY ZOE YVONNE RUTH LIAM NOAH OLIVER JAMES ELIJAH MATEO THEODORE HENRY LUCAS WILLIAM
    ROBERT JOHN MICHAEL DAVID RICHARD JOSEPH THOMAS CHRISTOPHER MUHAMMAD WEI JUAN YUKI PRIYA IVAN FATIMA MAX
""".split()  # noqa: SIM905 (a list would take a line for each)


def presses_a_character() -> float:
    """With the one long press that ends each name."""
    presses = sum(len(presses_for(letter, grouped(LETTERS)).split()) for name in NAMES for letter in name)
    return (presses + len(NAMES)) / sum(map(len, NAMES))


if __name__ == "__main__":
    print(f"{presses_a_character():.2f} presses a character, over {len(NAMES)} names")
