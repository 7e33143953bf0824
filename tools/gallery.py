"""Draws the pictures in docs/ from real frames. Run: make gallery"""

import argparse
from pathlib import Path

from PIL import Image

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import HEIGHT, WIDTH
from tests.support.player import Person
from tests.support.screens import every_screen
from tools.diagrams import drawings

MARGIN, CAPTION = 4, 9
GREY = 70
# The rows of screens at the top of the manual's pages.
STRIPS = {
    "starting": ("home", "new game", "the swap"),
    "stuck": ("stuck", "the menu", "a hint"),
    "village": ("village: the folk", "village: a bot's deeds", "titles and points"),
    "challenges": ("a puzzle", "today: both done", "a rival"),
    "tour": ("the tour", "the tour: a table", "the tour: the journey"),
    "towns": ("the tour: a later table", "the tour: the riskier town", "the tour: their souvenirs"),
    "souvenirs": ("the tour: a souvenir", "the tour: making room", "the tour: a stacked deal"),
    "coins": ("the tour: spending", "the tour: polishing", "the tour: the price of polish"),
    "a-table-of-phones": ("phones: the lobby", "phones: the choices", "phones: the public table"),
    "hotspot": ("phones: which country", "phones: the code for a hotspot", "phones: why nobody comes"),
    "a-phone-beside-it": (
        "phones: typing with an offer of a phone",
        "phones: the code for a keyboard",
        "phones: a phone asks for a backup",
    ),
    "importing": ("import: scores on the card", "import: what it adds", "import: the league"),
    "scores": ("marking a round", "entering a score", "the league"),
    "typing": ("typing", "typing: a group", "typing: the rest"),
    "house-rules": ("house rules", "ranks for a power", "a rule code"),
    "kiosk": ("kiosk: the title", "kiosk: a visit", "kiosk: initials"),
    "first-start": ("installing", "first start: up", "first start: the frame"),
}


def _enlarged(image: Image.Image, zoom: int) -> Image.Image:
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)


def contact_sheet(frames: list[tuple[str, Canvas]], across: int = 3, zoom: int = 2) -> Image.Image:
    cell = (WIDTH + MARGIN, HEIGHT + CAPTION + MARGIN)
    sheet = Image.new("L", (across * cell[0] + MARGIN, -(-len(frames) // across) * cell[1] + MARGIN), GREY)
    for number, (name, frame) in enumerate(frames):
        x, y = MARGIN + number % across * cell[0], MARGIN + number // across * cell[1]
        caption = Canvas()
        caption.text(name.upper(), 0, 1, SMALL)
        sheet.paste(200, (x, y), caption.image())
        sheet.paste(frame.image(), (x, y + CAPTION - 1))
    return _enlarged(sheet, zoom)


def animation(path: Path) -> None:
    """A game against ``normal`` with A alone, less the quiet middle."""
    player = Person(seed=9)
    shots: list[tuple[Canvas, int]] = []
    while player.screen != "result":
        waiting = player.app.screen.due is None
        if shots and shots[-1][0].bits == player.app.frame().bits:
            shots[-1] = (shots[-1][0], shots[-1][1] + 70)
        else:
            shots.append((player.app.frame(), 1000 if waiting else 70))
        player.do("a" if waiting else "wait:70")
    shots = [*shots[:45], *shots[-75:], (player.app.frame(), 3000)]
    images = []
    for frame, _ in shots:
        images.append(Image.new("1", (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN)))
        images[-1].paste(frame.image(), (MARGIN, MARGIN))
    first, *rest = (_enlarged(image, 4).convert("L") for image in images)
    first.save(
        path, save_all=True, append_images=rest, duration=[ms for _, ms in shots], loop=0, optimize=True
    )


def side_by_side(path: Path, *shots: str) -> None:
    """From the screenshots that ``make web-test`` leaves, if it has run."""
    if all(Path("build", f"{shot}.png").exists() for shot in shots):
        images = [Image.open(f"build/{shot}.png") for shot in shots]
        sheet = Image.new("RGB", (sum(image.width + 12 for image in images) - 12, images[0].height), "white")
        x = 0
        for image in images:
            sheet.paste(image, (x, (sheet.height - image.height) // 2))
            x += image.width + 12
        sheet.save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/images"))
    parser.add_argument("--worst", action="store_true", help="the longest names and the fullest tables")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    screens = every_screen(args.worst)
    contact_sheet(screens).save(args.out / "gallery.png", optimize=True)
    frames = dict(screens)
    for strip, names in STRIPS.items():
        captioned = [(name.rpartition(": ")[2], frames[name]) for name in names]
        contact_sheet(captioned).save(args.out / f"{strip}.png", optimize=True)
    for name, drawing in drawings().items():
        (args.out / name).write_text(drawing, "utf-8")
    animation(args.out / "game.gif")
    side_by_side(args.out / "phones.png", "phones/1 the lobby", "phones/2 the swap", "phones/7 village")
    side_by_side(args.out / "browser.png", "browser/upright", "browser/sideways")


if __name__ == "__main__":
    main()
