"""Our type: capitals of 7 pixels for what the player decides on, and of 5 for side facts."""

import unicodedata
from collections import defaultdict
from functools import lru_cache

from display.sprite import HEIGHT, Sprite, block, enlarged, sheet

_LARGE = {
    "ABCDEFGHIJKLMNOPQR": """
        .##. ###. .##. ###. #### #### .##. #..# ### ...# #..# #... #...# #..# .##. ###. .###. ###.
        #..# #..# #..# #..# #... #... #..# #..# .#. ...# #..# #... ##.## ##.# #..# #..# #...# #..#
        #..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... #.#.# ##.# #..# #..# #...# #..#
        #### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.# #.## #..# ###. #...# ###.
        #..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...# #.## #..# #... #.#.# #.#.
        #..# #..# #..# #..# #... #... #..# #..# .#. #..# #..# #... #...# #..# #..# #... #..#. #..#
        #..# ###. .##. ###. #### #... .### #..# ### .##. #..# #### #...# #..# .##. #... .##.# #..#
    """,
    "STUVWXYZ0123456789": """
        .### ##### #..# #...# #...# #...# #...# #### .##. .#. .##. ###. #..# #### .##. #### .##. .##.
        #... ..#.. #..# #...# #...# #...# #...# ...# #..# ##. #..# ...# #..# #... #... ...# #..# #..#
        #... ..#.. #..# #...# #...# .#.#. .#.#. ..#. #..# .#. ...# ...# #..# ###. #... ...# #..# #..#
        .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##. #..# .#. ..#. .##. #### ...# ###. ..#. .##. .###
        ...# ..#.. #..# .#.#. #.#.# .#.#. ..#.. .#.. #..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...#
        ...# ..#.. #..# .#.#. ##.## #...# ..#.. #... #..# .#. #... ...# ...# #..# #..# .#.. #..# ...#
        ###. ..#.. .##. ..#.. #...# #...# ..#.. #### .##. ### #### ###. ...# .##. .##. .#.. .##. .##.
    """,
    " .,:;!?'\"-+=/()%x_&#*@": """
        .. . .. . .. # .##. # #.# ... ... ... ..# .# #. ##..# ... .... .#... .#.#. ..... .###.
        .. . .. . .. # #..# # #.# ... ... ... ..# #. .# ##..# ... .... #.#.. .#.#. ..#.. #...#
        .. . .. # .# # ...# . ... ... .#. ### .#. #. .# ...#. ... .... #.#.. ##### #.#.# #.###
        .. . .. . .. # ..#. . ... ### ### ... .#. #. .# ..#.. #.# .... .#... .#.#. .###. #.#.#
        .. . .. . .. # .#.. . ... ... .#. ### .#. #. .# .#... .#. .... #.#.# ##### #.#.# #.###
        .. . .# # .# . .... . ... ... ... ... #.. #. .# #..## #.# .... #..#. .#.#. ..#.. #....
        .. # #. . #. # .#.. . ... ... ... ... #.. .# #. #..## ... #### .##.# .#.#. ..... .###.
    """,
    "←→↑↓<>★✓": """
        ... ... ..... ..... ... ... ...#... .....
        ..# #.. ..... ..... ..# #.. ...#... ....#
        .## ##. ..#.. ##### .#. .#. ####### ....#
        ### ### .###. .###. #.. ..# .#####. ...#.
        .## ##. ##### ..#.. .#. .#. ..###.. #..#.
        ..# #.. ..... ..... ..# #.. .##.##. .##..
        ... ... ..... ..... ... ... .#...#. ..#..
    """,
}

_SMALL = {
    "ABCDEFGHIJKLMNOPQR": """
        .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .###. ##.
        #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #...# #.#
        ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.#.# ##.
        #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. #..#. #.#
        #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. .##.# #.#
    """,
    "STUVWXYZ0123456789": """
        .## ### #.# #.# #...# #.# #.# ### ### .#. ##. ### #.# ### ### ### ### ###
        #.. .#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
        .#. .#. #.# #.# #.#.# .#. .#. .#. #.# .#. .#. .## ### ### ### ..# ### ###
        ..# .#. #.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
        ##. .#. ### .#. #...# #.# .#. ### ### ### ### ### ..# ##. ### .#. ### ###
    """,
    " .,:!?'-+=/()%x←→↑↓★✓": """
        . . .. . # ##. # ... ... ... ..# .# #. #.# ... ..# #.. ..... ..... ..#.. ....#
        . . .. # # ..# # ... .#. ### ..# #. .# ..# ... .## ##. ..#.. ##### ##### ...#.
        . . .. . # .#. . ### ### ... .#. #. .# .#. #.# ### ### .###. .###. .###. #..#.
        . . .# # . ... . ... .#. ### #.. #. .# #.. .#. .## ##. ##### ..#.. .#.#. .##..
        . # #. . # .#. . ... ... ... #.. .# #. #.# #.# ..# #.. ..... ..... #...# ..#..
    """,
}

# Not anyascii, though it knows more scripts: the installer draws text with the standard library alone, its tables
# are 260 kB, and it spells names worse (OL'GA for OLGA, IZHAK for YIZHAK, ZOE:GRINNING: for a name with an emoji).
# Two alphabets in the order of Unicode, and then the letters that other Slavic languages add.
_RUSSIAN = "A,B,V,G,D,E,ZH,Z,I,Y,K,L,M,N,O,P,R,S,T,U,F,KH,TS,CH,SH,SHCH,,Y,,E,YU,YA"
_GREEK = "A,V,G,D,E,Z,I,TH,I,K,L,M,N,X,O,P,R,,S,T,Y,F,CH,PS,O"
_SLAVIC = "YO,DJ,G,YE,DZ,I,YI,J,LJ,NJ,C,K,I,U,DZ"


def _alphabet(first: int, spellings: str) -> dict[str, str]:
    return {chr(code): latin for code, latin in enumerate(spellings.split(","), first)}


# Letters that Unicode does not split into a base and a mark.
_SPELLINGS = str.maketrans(
    {
        "Æ": "AE",
        "Œ": "OE",
        "Ø": "O",
        "Ł": "L",
        "Đ": "D",
        "Ð": "D",
        "Þ": "TH",
        "Ħ": "H",
        "ẞ": "SS",
        **_alphabet(0x410, _RUSSIAN),
        **_alphabet(0x391, _GREEK),
        **_alphabet(0x401, _SLAVIC),
        **_alphabet(0x490, "G"),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u201c\u201d\u201e", '"'),
        **dict.fromkeys("\u2013\u2014", "-"),
    }
)


def capitals(text: str) -> str:
    """A person's text as the panel shows it: in Latin capitals, without accents or control characters."""
    whole = unicodedata.normalize("NFC", text.upper()).translate(_SPELLINGS)
    split = unicodedata.normalize("NFKD", whole).upper().translate(_SPELLINGS)
    letters = "".join(c for c in split if c.isspace() or not _is_mark_or_control(c))
    return " ".join(letters.split())


def _is_mark_or_control(character: str) -> bool:
    return unicodedata.category(character).startswith(("M", "C"))


class Font:
    """Capitals, digits and signs. A small ``x`` is the sign for "times"."""

    def __init__(self, glyphs: dict[str, Sprite]) -> None:
        self.glyphs = glyphs
        self.height = glyphs["A"].height
        # How far each character moves the pen. One that we lack is drawn as a question mark.
        self._advances: dict[str, int] = defaultdict(lambda: glyphs["?"].width + 1)
        self._advances.update({letter: glyph.width + 1 for letter, glyph in glyphs.items()})
        self.sprite = lru_cache(maxsize=512)(self._set)

    def _set(self, text: str) -> Sprite:
        x = bits = 0
        for letter in text:
            glyph = self.glyphs.get(letter) or self.glyphs["?"]
            bits |= glyph.bits << HEIGHT * x
            x += glyph.width + 1
        return Sprite(max(x - 1, 0), self.height, bits)

    def width(self, text: str) -> int:
        return sum(map(self._advances.__getitem__, text)) - 1

    def fit(self, text: str, width: int) -> str:
        """As much of the text as there is room for."""
        while text and self.width(text) > width:
            text = text[:-1].rstrip()
        return text

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than this. A word is cut only if it is longer than a line."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.width(f"{line} {word}") > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
                while self.width(line) > width:
                    lines.append(self.fit(line[:width], width))
                    line = line[len(lines[-1]) :]
            lines.append(line)
        return lines

    def narrow(self) -> "Font":
        """The same with a bar for 1, so that two digits fit on a card."""
        return Font(self.glyphs | {"1": block(1, self.height)})


class _Doubled(Font):
    def __init__(self, font: Font) -> None:
        super().__init__({"A": enlarged(font.glyphs["A"], 2)})
        self._font = font

    def _set(self, text: str) -> Sprite:
        return enlarged(self._font.sprite(text), 2)

    def width(self, text: str) -> int:
        return 2 * self._font.width(text)


def _read(grids: dict[str, str]) -> Font:
    glyphs: dict[str, Sprite] = {}
    for letters, grid in grids.items():
        glyphs.update(zip(letters, sheet(grid), strict=True))
    return Font(glyphs)


LARGE = _read(_LARGE)
SMALL = _read(_SMALL)
RANK = LARGE.narrow()
SMALL_RANK = SMALL.narrow()
HUGE = _Doubled(LARGE)
HUGE_RANK = _Doubled(RANK)
