"""What the device can sound: a short motif for each cue that a screen may give."""

from typing import Literal, NamedTuple

Cue = Literal["card", "burn", "pickup", "roll", "fits", "misses", "turn", "win", "caught", "battery"]

_SEMITONES = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905 (it reads as a keyboard does)


class Note(NamedTuple):
    """A rest is 0 Hz."""

    hertz: float
    ms: int


def _motif(score: str) -> list[Note]:
    """From notes written as ``A5:80``, which is that pitch for 80 ms, and rests as ``-:40``."""
    notes = []
    for written in score.split():
        name, _, ms = written.partition(":")
        if name == "-":
            notes.append(Note(0, int(ms)))
        else:
            above_a4 = 12 * (int(name[-1]) - 4) + _SEMITONES.index(name[:-1]) - _SEMITONES.index("A")
            notes.append(Note(440 * 2 ** (above_a4 / 12), int(ms)))
    return notes


# A piezo is faint below 500 Hz, and lgpio may start a note 20 ms late, so none is shorter than 40 ms.
MOTIFS: dict[Cue, list[Note]] = {
    "card": _motif("D6:40"),
    "burn": _motif("G5:50 D6:50 A5:50 E6:50 B5:50 F#6:50 B6:140"),
    "pickup": _motif("A5:70 F#5:70 D#5:70 C5:160"),
    # It quickens and climbs, and ends just before the card turns over.
    "roll": _motif(
        "D5:40 -:130 D5:40 -:110 D#5:40 -:90 D#5:40 -:70 E5:40 -:50 F5:40 -:40 F#5:40 -:40 G5:40 -:40 G#5:60"
    ),
    "fits": _motif("A5:70 E6:70 A6:200"),
    "misses": _motif("G5:140 -:40 C#5:320"),
    "turn": _motif("-:120 A5:50 D6:80"),
    "win": _motif("D6:100 A5:100 D6:100 F#6:200 E6:100 G6:100 B6:100 A6:380"),
    "caught": _motif("A#5:80 E5:80 A#5:80 E5:220"),
    "battery": _motif("B5:90 -:60 G5:90 -:60 D5:90"),
}
