"""How long each pixel is lit over an hour of the kiosk's demo. Run: python -m tools.heat_map [PICTURE.png]"""

import sys

from PIL import Image

from display.sprite import HEIGHT, WIDTH
from firmware.app import App
from firmware.storage.store import Store

HOUR = 3600 * 1000
LIMIT = 0.25


def measure(seed: int, message: str = "") -> list[float]:
    """For each pixel, column by column, the share of the hour for which it is lit."""
    app = App(Store(), {"kiosk.message": message, "kiosk.qr": True}, seed=seed, mode="kiosk")
    planes = [0] * HOUR.bit_length()  # every pixel's milliseconds, added up in binary
    while (now := app.context.now) < HOUR:
        until = min(app.due or HOUR, HOUR)
        for place in range(HOUR.bit_length()):
            carry = app.frame().bits if until - now >> place & 1 else 0
            while carry:
                planes[place], carry = planes[place] ^ carry, planes[place] & carry
                place += 1
        app.step([], until)
    return [
        sum((plane >> pixel & 1) << place for place, plane in enumerate(planes)) / HOUR
        for pixel in range(WIDTH * HEIGHT)
    ]


def main() -> None:
    shares = measure(seed=1, message="https://example.org/our-stall")
    print(
        f"The hottest pixel is lit {max(shares):.1%} of the time, and the average one {sum(shares) / len(shares):.1%}."
    )
    if sys.argv[1:]:
        heat = bytes(min(int(255 * share / LIMIT), 255) for share in shares)
        image = Image.frombytes("L", (HEIGHT, WIDTH), heat).transpose(Image.Transpose.TRANSPOSE)
        image.resize((4 * WIDTH, 4 * HEIGHT), Image.Resampling.NEAREST).save(sys.argv[1])


if __name__ == "__main__":
    main()
