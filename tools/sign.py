"""Draws an A4 sign to print and stand beside a kiosk. Run: python -m tools.sign SIGN.pdf [--config FILE] [--data DIR]

It has the buttons, the rules of the game that a first press deals, and the owner's line.
"""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageOps

from display import art, qr
from display.font import LARGE, capitals
from display.sprite import HEIGHT, Sprite, tile
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT
from firmware.config import read_config
from firmware.errors import Refusal
from firmware.games import TITLES
from firmware.games.idiot.rule_card import rule_card
from firmware.games.village.help import TOPICS
from firmware.storage.settings import Settings
from firmware.storage.store import Store

PAGE, DPI, MARGIN = (1240, 1754), 150, 80
BUTTONS = (
    ("←→", "CHOOSE A CARD"),
    ("↑↓", "PLAY MORE OR FEWER OF IT"),
    ("A", "PLAY"),
    ("B", "HOLD IT FOR HELP"),
)


class Sign:
    """Black on white, from the top down."""

    def __init__(self) -> None:
        self.page, self.y = Image.new("1", PAGE, 1), MARGIN

    def draw(self, sprite: Sprite, x: int, y: int, scale: int, ink: int = 0) -> None:
        columns = sprite.bits.to_bytes(sprite.width * HEIGHT // 8, "little")
        mask = Image.frombytes("1", (HEIGHT, sprite.width), columns, "raw", "1;R").transpose(
            Image.Transpose.TRANSPOSE
        )
        self.page.paste(ink, (x, y), ImageOps.scale(mask, scale, Image.Resampling.NEAREST))

    def write(self, text: str, scale: int, x: int = MARGIN, right: int = PAGE[0] - MARGIN) -> None:
        for line in filter(None, LARGE.wrap(capitals(text), (right - x) // scale)):
            self.draw(LARGE.sprite(line), x, self.y, scale)
            self.y += 10 * scale


def draw_sign(settings: Settings) -> Image.Image:
    game, line, sign = settings["kiosk.game"], settings["kiosk.message"], Sign()
    has_code = bool(line and settings["kiosk.qr"] and qr.fits(line))
    sign.draw(
        qr.modules(line) if has_code else art.JESTER, PAGE[0] - MARGIN - 232, MARGIN, 4 if has_code else 7
    )
    sign.write(f"PLAY {TITLES[game]}", 9, right=PAGE[0] - MARGIN - 250)
    sign.write("A card game. Press any button!", 5)
    sign.write(line, 4, right=PAGE[0] - MARGIN - 270)
    sign.y = max(sign.y, MARGIN + 250) + 10
    for keys, meaning in BUTTONS:
        for place, key in enumerate(keys):
            x, glyph = MARGIN + 65 * place, LARGE.sprite(key)
            sign.draw(tile(11, 11), x, sign.y - 10, 5)
            sign.draw(glyph, x + (11 - glyph.width) * 5 // 2, sign.y, 5, ink=1)
        sign.write(meaning, 5, MARGIN + 150)
        sign.y += 15
    topics = (
        [(title, " ".join(lines)) for title, lines in rule_card(IDIOT)] if game == Idiot.game else TOPICS[:5]
    )
    for title, text in topics:
        sign.y += 14
        sign.write(title, 5)
        sign.write(text, 4)
    return sign.page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a .pdf or a .png")
    parser.add_argument("--config", type=Path, help="the kiosk's config.toml")
    parser.add_argument("--data", type=Path, help="its saves, for what was chosen on the device")
    args = parser.parse_args()
    try:
        settings = Settings(Store(args.data, read_only=True), read_config(args.config) if args.config else {})
        draw_sign(settings).save(args.out, resolution=DPI, dpi=(DPI, DPI))
    except (Refusal, OSError, ValueError) as error:
        sys.exit(f"no sign was drawn: {error}")


if __name__ == "__main__":
    main()
