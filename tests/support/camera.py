"""A phone that is pointed at the panel."""

import zxingcpp
from PIL import Image, ImageFilter, ImageOps


def scanned(me, angle):
    """As a phone sees the panel: in a dark case, askew and out of focus."""
    photo = ImageOps.expand(me.app.frame().image().convert("L").resize((640, 320), Image.NEAREST), 120)
    (code,) = zxingcpp.read_barcodes(
        photo.rotate(angle, Image.BILINEAR).filter(ImageFilter.GaussianBlur(2.5))
    )
    return code.text
