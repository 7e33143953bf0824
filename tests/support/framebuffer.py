"""A framebuffer that is only a file, and reading any framebuffer back."""

from PIL import Image

from display.monitor import BAND


def plug_in(device, facts, width=1280, height=720, depth=32, padding=0):
    stride = width * depth // 8 + padding
    facts.mkdir(exist_ok=True)
    listed = {
        "virtual_size": f"{width},{2 * height}",
        "modes": f"U:{width}x{height}p-0",
        "bits_per_pixel": depth,
    }
    for name, value in (listed | {"stride": stride}).items():
        (facts / name).write_text(f"{value}\n")
    device.write_bytes(b"\x55" * stride * height)


def as_seen(content, geometry):
    width, height, depth, stride = geometry
    lines = (content[stride * y :][: width * depth // 8 : depth // 8] for y in range(height))
    return (
        Image.frombytes("L", (width, height), b"".join(map(bytes, lines)))
        .point(lambda value: 255 * bool(value))
        .convert("1")
    )


def shows(content, geometry, image):
    """Whether the picture is in the middle, at the largest whole scale that leaves room for the bands."""
    width, height, _, _ = geometry
    scale = min(width // 128, height // (64 + 2 * BAND))
    left, top = (width - 128 * scale) // 2, (height - 64 * scale) // 2
    middle = as_seen(memoryview(content), geometry).crop((left, top, left + 128 * scale, top + 64 * scale))
    return middle.tobytes() == image.resize(middle.size, Image.NEAREST).tobytes()
