"""The SSD1306 and the SH1106, from the command tables of their data sheets, and not from what we send them.

Where real chips are reported to differ from their sheet, ``reading`` chooses which to believe. Both are mounted as
on the usual modules, where A1 and C8 give an upright picture.
"""

import random

from PIL import Image

READINGS = ("sheet", "real")
WIDTH, HEIGHT, PAGES = 128, 64, 8


class _Chip:
    """What the two have in common. It wakes up dark, with noise in its memory."""

    size = (WIDTH, HEIGHT)
    columns: int  # of its memory
    arguments: dict  # how many bytes follow each command that has any

    def __init__(self, reading="sheet"):
        self.real = {"sheet": False, "real": True}[reading]
        self.bytes = self.blackouts = 0
        self.power_up()

    def power_up(self):
        noise = random.Random(1)
        self._ram = [bytearray(noise.randbytes(self.columns)) for _ in range(PAGES)]
        self._begun = []  # a command's arguments may come in a later write
        self._x = self._page = self._start_line = 0
        self.on = self._remapped = self._scan_reversed = self._inverse = self._all_on = False
        self._values = {
            0xA8: 63,
            0xD3: 0,
            0xDA: 0x12,
        }  # the rows in use, their offset, and how they are wired
        self.drive = {0xD9: [], 0xDB: []}  # every value that the precharge and the deselect level have had

    @property
    def contrast(self):
        return self._values[0x81]

    def command(self, sent):
        self.bytes += len(sent)
        for byte in sent:
            self._begun.append(byte)
            if len(self._begun) > self.arguments.get(self._begun[0], 0):
                (code, *args), self._begun = self._begun, []
                self._obey(code, args)

    def _obey(self, code, args):
        """A command that a chip does not have is passed over, and so its arguments are read as commands."""
        if code in (0xAE, 0xAF):
            self.blackouts += self.on and code == 0xAE
            self.on = code == 0xAF
        elif code in (0xA0, 0xA1):
            self._remapped = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_on = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverse = code == 0xA7
        elif 0xC0 <= code <= 0xCF:
            self._scan_reversed = bool(code & 8)
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif code in self.drive:
            self.drive[code] += args
        elif len(args) == 1:
            self._values[code] = args[0]

    def _point(self, code):
        """The three commands that move the pointer in page addressing."""
        if code < 0x10:
            self._x = self._x & 0xF0 | code
        elif code < 0x20:
            self._x = self._x & 0x0F | (code & 0x0F) << 4
        else:
            self._page = code & 7

    def image(self):
        """What a person sees."""
        if not (self.on and self._powered()):
            return Image.new("1", self.size)
        return Image.frombytes("L", self.size, b"".join(map(self._line, range(HEIGHT)))).convert("1")

    def _line(self, y):
        row = y if self._scan_reversed else HEIGHT - 1 - y
        if not self._values[0xDA] & 0x10:  # the module's rows are wired to alternate sides
            row = row // 2 + HEIGHT // 2 * (row % 2)
        if row > self._values[0xA8] & 0x3F:
            return bytes(WIDTH)
        page, bit = divmod((self._row_shown(row) + self._start_line + self._values[0xD3]) % HEIGHT, 8)
        lit = (self._all_on or (byte >> bit & 1) != self._inverse for byte in self._visible(self._ram[page]))
        return bytes(255 * each for each in lit)

    def _row_shown(self, row):
        return row

    def shows(self, image):
        return self.image().tobytes() == image.tobytes()


class SSD1306(_Chip):
    """128 columns, and three ways of addressing them. The SSD1309 is the same as far as we use it."""

    columns = 128
    arguments = dict.fromkeys((0x20, 0x23, 0x81, 0x8D, 0xA8, 0xD3, 0xD5, 0xD6, 0xD9, 0xDA, 0xDB), 1) | {
        0x21: 2, 0x22: 2, 0xA3: 2, 0x29: 5, 0x2A: 5, 0x26: 6, 0x27: 6,
    }  # fmt: skip
    HORIZONTAL, VERTICAL, PAGE = range(3)

    def power_up(self):
        super().power_up()
        self._values |= {0x81: 0x7F, 0x20: self.PAGE, 0x8D: 0x10, 0x23: 0, 0xD6: 0}
        self._columns, self._pages, self._first_column = (0, 127), (0, 7), 0
        self._scrolling = False

    @property
    def _mode(self):
        return self._values[0x20] & 3  # only the low two bits count

    def _powered(self):
        fading = self._values[0x23] & 0x20
        return self._values[0x8D] & 4 and not fading

    def _obey(self, code, args):
        # By the sheet, each kind of address works only in its own modes. Many chips honour both kinds always.
        if code < 0x20 or 0xB0 <= code <= 0xB7:
            if self.real or self._mode == self.PAGE:
                self._point(code)
                self._x = self._first_column = self._x & 0x7F
        elif code in (0x21, 0x22):
            if self.real or self._mode != self.PAGE:
                self._set_window(code, *args)
        elif code in (0x2E, 0x2F):
            self._scrolling = code == 0x2F
        else:
            super()._obey(code, args)

    def _set_window(self, code, first, last):
        if code == 0x21:
            self._columns, self._x = (first & 0x7F, last & 0x7F), first & 0x7F
        else:
            self._pages, self._page = (first & 7, last & 7), first & 7

    def data(self, sent):
        self.bytes += len(sent)
        for byte in sent:
            # The remap applies as a byte is written, and leaves alone what is there.
            self._ram[self._page][self._x if self._remapped else 127 - self._x] = byte
            self._advance()

    def _advance(self):
        (left, right), (top, bottom) = self._columns, self._pages
        if self._mode == self.PAGE and not self.real:
            left, right = self._first_column, 127
        next_x = left if self._x == right else (self._x + 1) % 128
        next_page = top if self._page == bottom else (self._page + 1) % PAGES
        if self._mode == self.VERTICAL:
            self._x, self._page = next_x if self._page == bottom else self._x, next_page
        elif self._mode == self.HORIZONTAL:
            self._x, self._page = next_x, next_page if self._x == right else self._page
        else:
            self._x = next_x

    def _row_shown(self, row):
        return row // 2 if self._values[0xD6] & 1 else row  # zoomed in

    def _visible(self, page):
        return page[40:] + page[:40] if self._scrolling else page


class SH1106(_Chip):
    """132 columns, of which the panel shows the middle 128, and page addressing only."""

    columns = 132
    arguments = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def power_up(self):
        super().power_up()
        self._values |= {0x81: 0x80, 0xAD: 0x8B}

    def _powered(self):
        return self._values[0xAD] & 1  # its own DC-DC converter

    def _obey(self, code, args):
        if code < 0x20 or 0xB0 <= code <= 0xB7:
            self._point(code)
        else:
            super()._obey(code, args)

    def data(self, sent):
        self.bytes += len(sent)
        for byte in sent:
            if self._x < self.columns:
                self._ram[self._page][self._x] = byte
            self._x += 1
            if self.real and self._x == self.columns:  # the sheet does not say what follows the last column
                self._x = 0

    def _visible(self, page):
        return (page if self._remapped else page[::-1])[2:130]
