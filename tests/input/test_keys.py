import pytest

from input.gpio import header_chip
from input.keyboard import edge_of, strokes, unfinished
from input.keys import Edge, Key, Keypad, Press


def ticks(keypad, until):
    presses = []
    while keypad.due is not None and keypad.due <= until:
        presses.append(keypad.tick(keypad.due))
    return presses


def test_an_arrow_taps_as_it_falls_and_then_repeats():
    keypad = Keypad()
    assert keypad.feed(Edge(Key.LEFT, "press"), 0, ()) == Press(Key.LEFT)
    assert ticks(keypad, 650) == [Press(Key.LEFT)] * 3
    assert keypad.feed(Edge(Key.LEFT, "release"), 650, ()) is None
    assert keypad.due is None


def test_a_jammed_arrow_falls_silent():
    keypad = Keypad()
    keypad.feed(Edge(Key.LEFT, "press"), 0, ())
    ticks(keypad, 6000)
    assert keypad.due is None


def test_a_key_that_may_be_held_is_a_tap_or_a_hold_and_never_both():
    keypad, holds = Keypad(), {Key.B}
    assert keypad.feed(Edge(Key.B, "press"), 0, holds) is None
    assert keypad.feed(Edge(Key.B, "release"), 100, holds) == Press(Key.B)
    keypad.feed(Edge(Key.B, "press"), 200, holds)
    assert ticks(keypad, 2000) == [Press(Key.B, long=True)]
    assert keypad.feed(Edge(Key.B, "release"), 2000, holds) is None


@pytest.mark.parametrize(
    ("typed", "edges"),
    [
        (b"\x1b[A\x1bOD", [(Key.UP, "tap"), (Key.LEFT, "tap")]),
        (b"\x1b[1;2C", [(Key.RIGHT, "hold")]),
        (b"\r\n zX", [(Key.A, "tap")] * 3 + [(Key.B, "hold")]),
        (b"\x1b", [(Key.B, "tap")]),
        (b"\t\x1b[H\x1b[1~", [(Key.A, "hold"), (Key.B, "hold"), (Key.B, "hold")]),
        (b"\x1b[15~\xc3\xa9", []),
    ],
)
def test_the_keyboard(typed, edges):
    assert [*filter(None, map(edge_of, strokes(typed.decode())))] == edges


def test_a_split_arrow_is_waited_for():
    assert [unfinished(typed) for typed in (b"\x1b", b"\x1b[1;", b"\x1b[A")] == [True, True, False]


def test_the_header_chip_is_found_by_what_it_is(tmp_path):
    for number, compatible in {0: b"brcm,bcm7445-gpio\0", 15: b"raspberrypi,rp1-gpio\0"}.items():
        (node := tmp_path / f"gpiochip{number}/of_node").mkdir(parents=True)
        (node / "compatible").write_bytes(compatible)
    assert header_chip(tmp_path) == 15
