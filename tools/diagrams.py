"""The manual's drawings, made from a real frame and the pin tables. ``make gallery`` writes them, and a test compares."""

from collections.abc import Iterable, Mapping
from html import escape

from gpiozero.pins.pi import PiBoardInfo

from display.canvas import Canvas
from display.sprite import HEIGHT, WIDTH
from firmware.config.boards import Board, board
from firmware.games.idiot import middle
from firmware.table import hand
from tests.support.screens import picture

ZERO_2_W = 0x902120
PIEZO = 12  # the GPIO that the manual suggests
TABLE = "chosen, legal and illegal"
RED, BLUE, GREEN, GOLD, INK = "#b8392a", "#1f5fa8", "#2e7d4f", "#9a7a10", "#222"


def _svg(width: int, height: int, shapes: Iterable[str]) -> str:
    top = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return "\n".join(
        [
            f'{top} font-family="sans-serif" font-size="15">',
            _box(0, 0, width, height, "#fff"),
            *shapes,
            "</svg>\n",
        ]
    )


def _box(x: float, y: float, width: float, height: float, fill: str, rounding: int = 0) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{rounding}" fill="{fill}"/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def _line(x: float, y: float, to_x: float, to_y: float, colour: str = RED, width: int = 2) -> str:
    return f'<path d="M{x:g} {y:g}L{to_x:g} {to_y:g}" stroke="{colour}" stroke-width="{width}"/>'


def _text(words: str, x: float, y: float, anchor: str = "middle", colour: str = INK, size: int = 15) -> str:
    """Centred on this y."""
    look = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}"'
    return f'<text x="{x:g}" y="{y + size / 3:.0f}" {look}>{escape(words)}</text>'


def _pixels(frame: Canvas, x: int, y: int, zoom: int) -> str:
    lit = (
        (across, down)
        for across in range(WIDTH)
        for down in range(HEIGHT)
        if frame.bits >> HEIGHT * across + down & 1
    )
    squares = "".join(f"M{across} {down}h1v1h-1z" for across, down in lit)
    return f'<path transform="translate({x} {y}) scale({zoom})" d="{squares}" fill="#fff" shape-rendering="crispEdges"/>'


def table() -> str:
    """Each note points at a string of the frame, or at a place that the table's own code names."""
    frame, left, top, zoom = picture(TABLE, False).frame, 230, 56, 4
    right, foot = left + zoom * WIDTH, top + zoom * HEIGHT

    def at(text: str) -> tuple[float, float]:
        label = next(label for label in reversed(frame.labels) if label.text.startswith(text))
        return label.x + label.width / 2, label.y + label.height / 2

    shapes = [
        _box(left - 8, top - 8, right - left + 16, foot - top + 16, "#000", 10),
        _pixels(frame, left, top, zoom),
    ]

    def note(words: str, x: float, y: float, side: str, anchor: str = "middle") -> None:
        x, y = left + zoom * x, top + zoom * y
        end: tuple[float, float]
        if side in ("left", "right"):
            end, outward = (left - 22, y) if side == "left" else (right + 22, y), 6 if side == "right" else -6
            text = _text(words, end[0] + outward, y, "start" if side == "right" else "end")
        else:
            end, outward = (
                (x, top - 24) if side == "above" else (x, foot + 24),
                12 if side == "below" else -12,
            )
            text = _text(words, x, end[1] + outward, anchor)
        shapes.extend([_line(x, y, *end), _dot(x, y, 4, RED), text])

    under_the_hand = hand.TOP + hand.TALLNESS + 1
    note("Your rival", -1, at("ADA")[1], "left")
    note("How many cards she holds", at("ADA")[0] + 20, -1, "above")
    note("Her face-up cards", WIDTH + 1, at("ADA")[1] + 2, "right")
    note("The stock", -1, middle.MIDDLE + 4, "left")
    note("The pile", middle.PILE - 1, middle.MIDDLE + 19, "left")
    note("What you must play", at("8 OR")[0] + 30, at("8 OR")[1], "right")
    note("Lit when it is your turn", -1, at("YOU")[1], "left")
    note("Your face-up cards", WIDTH + 1, at("FACE UP")[1] + 3, "right")
    note("What A will do", -1, at("A PLAY")[1], "left")
    note("Dotted: it does not fit", at("4")[0] + 8, under_the_hand, "below", "end")
    note("Lit: the card that A will play", at("9")[0] + 4, under_the_hand - 2, "below", "start")
    return _svg(right + 200, foot + 56, shapes)


def _header(wires: Mapping[int | str, tuple[str, str]]) -> str:
    """``wires`` gives the words and the colour for each GPIO by its number, and for others as "pin 6"."""
    pins, middle_x, pitch = PiBoardInfo.from_revision(ZERO_2_W).headers["J8"].pins, 330, 26
    shapes = [
        _text("Pin 1 is at the end nearest the card, on the inner row.", middle_x, 18),
        _box(middle_x - pitch - 3, 36, 2 * pitch + 6, 20 * pitch + 6, INK, 6),
    ]
    for number, pin in pins.items():
        side, y = 1 if number % 2 == 0 else -1, 52 + pitch * ((number - 1) // 2)
        gpio = int(pin.name.removeprefix("GPIO")) if pin.name.startswith("GPIO") else None
        words, colour = wires.get(f"pin {number}") or wires.get(-1 if gpio is None else gpio) or ("", "#777")
        x, anchor = middle_x + side * pitch / 2, "start" if side > 0 else "end"
        if words:
            shapes += [
                _line(x, y, x + side * 110, y, colour, 3),
                _text(words, x + side * 116, y, anchor, colour),
            ]
            shapes.append(_text(pin.name, x + side * 26, y - 9, anchor, INK, 11))
        shapes += [_dot(x, y, 11, colour), _text(str(number), x, y, "middle", "#fff", 12)]
    return _svg(2 * middle_x, 20 * pitch + 54, shapes)


def _switches(wired: Board) -> dict[int | str, tuple[str, str]]:
    wires: dict[int | str, tuple[str, str]] = {"pin 9": ("every switch's other leg", INK)}
    return wires | {
        pin: (f"the switch for {key.value.capitalize()}", GREEN) for pin, key in wired.buttons.items()
    }


def _power() -> dict[int | str, tuple[str, str]]:
    return {"pin 1": ("the panel's VCC", RED), "pin 6": ("the panel's GND", INK)}


def wiring_for_i2c() -> str:
    bus: dict[int | str, tuple[str, str]] = {2: ("the panel's SDA", BLUE), 3: ("the panel's SCL", BLUE)}
    return _header(_power() | bus | _switches(board({"board": "bare"})))


def wiring_for_spi() -> str:
    wired = board(
        {"board": "bare", "panel.bus": "spi", "panel.reset": board({"board": "waveshare-hat"}).panel.reset}
    )
    lines = {
        10: "D1",
        11: "D0",
        8 - wired.panel.chip_select: "CS",
        wired.panel.dc: "DC",
        wired.panel.reset: "RES",
    }
    bus: dict[int | str, tuple[str, str]] = {
        pin: (f"the panel's {name}", BLUE) for pin, name in lines.items() if pin
    }
    return _header(_power() | bus | _switches(wired))


def wiring_for_a_piezo() -> str:
    return _header({PIEZO: ("the piezo's + leg", GOLD), "pin 34": ("the piezo's other leg", INK)})


def assembly() -> str:
    """Both boards are 65 by 30 mm, at 8 pixels to the mm. The places of their parts are approximate."""
    x, bonnet, pi, wide, tall = 230, 20, 350, 520, 240

    def circuit_board(y: int, colour: str) -> list[str]:
        holes = [_dot(x + dx, y + dy, 11, "#fff") for dx in (28, wide - 28) for dy in (28, tall - 28)]
        return [_box(x, y, wide, tall, colour, 24), *holes, _box(x + 57, y + 8, 406, 40, INK)]

    pins = [_dot(x + 67 + 20.3 * n, pi + 18 + 20 * row, 5, GOLD) for n in range(20) for row in (0, 1)]
    arrows = [_text("▼", x + across, pi - 45, colour=RED, size=40) for across in (70, 450)]
    return _svg(
        wide + 2 * x,
        pi + tall + 70,
        [
            *circuit_board(bonnet, BLUE),
            _box(x + 122, bonnet + 66, 276, 148, "#000", 4),
            _pixels(picture("home", False).frame, x + 132, bonnet + 76, 2),
            _box(x + 26, bonnet + 100, 70, 70, "#bbb", 8),
            _dot(x + 61, bonnet + 135, 18, INK),
            _dot(x + 435, bonnet + 160, 19, "#ddd"),
            _dot(x + 482, bonnet + 112, 19, "#ddd"),
            _text("The OLED Bonnet", x - 14, bonnet + 60, "end"),
            _text("The stick", x - 14, bonnet + 135, "end"),
            _text("The two buttons", x + wide + 14, bonnet + 135, "start"),
            *arrows,
            _text("1. Press the Bonnet on to all 40 pins.", x + wide / 2, pi - 45),
            *circuit_board(pi, GREEN),
            *pins,
            _box(x + 170, pi + 85, 100, 100, INK, 4),
            _text("The Pi Zero 2 WH", x - 14, pi + 50, "end"),
            _box(x - 16, pi + 90, 116, 88, "#888", 6),
            _text("2. The card goes in here.", x - 22, pi + 134, "end"),
            *(
                _box(x + at - size / 2, pi + tall - 36, size, 44, "#bbb", 4)
                for at, size in ((99, 90), (331, 60), (432, 60))
            ),
            _text("PWR", x + 432, pi + tall - 50, colour="#fff"),
            _text("3. The power goes in the small socket marked PWR.", x + 470, pi + tall + 36, "end"),
        ],
    )


def drawings() -> dict[str, str]:
    made = (table, assembly, wiring_for_i2c, wiring_for_spi, wiring_for_a_piezo)
    return {f"{draw.__name__.replace('_', '-')}.svg": draw() for draw in made}
