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


def scan_image(image):
    """The text of the code on this picture of a panel, if there is one."""
    photo = ImageOps.expand(image.convert("L").resize((640, 320), Image.NEAREST), 120)
    return next((code.text for code in zxingcpp.read_barcodes(photo)), None)
