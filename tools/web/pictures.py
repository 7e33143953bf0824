"""The site's icons, and the picture that a link to it is shown with."""

import io

from PIL import Image, ImageDraw

from display.art import JESTER
from display.canvas import Canvas
from display.power import draw_logo
from firmware.app import App
from firmware.shells.script import obey
from firmware.storage.store import Store

RED = "#b8392a"  # the handheld's, as in page.css
ICONS = (180, 192, 512)
PREVIEW = (1200, 630)


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def _enlarged(image: Image.Image, zoom: int) -> Image.Image:
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)


def _icon(size: int) -> Image.Image:
    """The jester stays inside the circle that a phone may cut the icon down to."""
    (canvas := Canvas()).draw(JESTER, 0, 0)
    jester = _enlarged(
        canvas.image().crop((0, 0, JESTER.width, JESTER.height)), size * 2 // 3 // JESTER.width
    )
    icon = Image.new("RGB", (size, size), RED)
    icon.paste("white", ((size - jester.width) // 2, (size - jester.height) // 2), jester)
    return icon


def _preview() -> Image.Image:
    app = App(Store(), {}, seed=9)
    app.context.settings["idiot.played"] = True  # so no tip is in the way
    for word in ("a", "a", "a", "wait:9000", "a", "wait:9000"):
        obey(app, word)
    preview, table = Image.new("RGB", PREVIEW, RED), _enlarged(app.frame().image(), 8)
    ImageDraw.Draw(preview).rounded_rectangle((60, 31, PREVIEW[0] - 60, PREVIEW[1] - 31), 24, "black")
    preview.paste(table, ((PREVIEW[0] - table.width) // 2, (PREVIEW[1] - table.height) // 2))
    return preview


def pictures() -> dict[str, bytes]:
    draw_logo(logo := Canvas())
    icons = {f"icon-{size}.png": _icon(size) for size in ICONS}
    return {
        name: _png(image)
        for name, image in (icons | {"logo.png": logo.image(), "preview.png": _preview()}).items()
    }
