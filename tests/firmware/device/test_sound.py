import wave
from itertools import pairwise
from typing import get_args

import pytest
from gpiozero.pins.mock import MockPWMPin

from firmware.device.sounds import MOTIFS, Cue
from tests.support.command import idiot, lines
from tests.support.player import Person
from tools.sounds import RATE, render

BUZZER = {"buzzer.pin": 12}
OTHER = {"hand": "8 8 9"}


@pytest.mark.parametrize("cue", get_args(Cue))
def test_each_note_in_the_wav_file_has_its_pitch_and_its_length(tmp_path, cue):
    render(cue, tmp_path / "motif.wav")
    with wave.open(str(tmp_path / "motif.wav")) as file:
        samples = file.readframes(file.getnframes())
    assert 0.04 <= len(samples) / RATE <= 1.2
    for hertz, ms in MOTIFS[cue]:
        note, samples = samples[: RATE * ms // 1000], samples[RATE * ms // 1000 :]
        rises = [place for place, (one, other) in enumerate(pairwise(note)) if other > one]
        heard = RATE * (len(rises) - 1) / (rises[-1] - rises[0]) if rises else 0
        assert heard == pytest.approx(hertz, rel=0.005)
    assert not samples


def test_the_notes_are_at_concert_pitch():
    assert [round(note.hertz) for note in MOTIFS["fits"]] == [880, 1319, 1760]


@pytest.mark.parametrize(
    ("mine", "pile", "cues"),
    [
        ({"hand": "4 K"}, "", ["card", "card", "turn"]),
        ({"hand": "10 3"}, "K", ["burn"]),
        ({"hand": "3 4"}, "K", ["pickup", "card", "turn"]),
        ({"down": "K"}, "Q", ["roll", "fits", "win"]),
        ({"down": "4"}, "Q", ["roll", "misses", "pickup", "card", "turn"]),
    ],
)
def test_the_cues_of_idiot(mine, pile, cues):
    assert Person().sit(mine, OTHER, pile=pile).do("a wait:9000").app.take_cues() == cues


def test_the_flips_outcome_sounds_only_when_the_card_shows():
    me = Person().sit({"down": "K"}, OTHER, pile="Q").do("a wait:1100")
    assert (me.app.take_cues(), "YES!" in me.text) == (["roll"], False)
    assert (me.do("wait:20").app.take_cues(), "YES!" in me.text) == (["fits"], True)


def test_being_caught_sounds():
    me = Person().sit_in_village("5 7", "9", "10", levels=[None, "expert", "expert"], rituals=["thank"])
    assert me.do("a").app.take_cues() == ["caught"]


def test_a_scripts_line_has_the_cues_since_the_line_before():
    sounds = [
        line["sounds"] for line in lines(idiot("script", "--seed", 1, stdin="a a a wait:9000 a wait:9000 b"))
    ]
    assert (sounds[:3], sounds[5], sounds[6][-1], sounds[7]) == ([[]] * 3, ["card"], "turn", [])


def test_the_setting_mutes_it_and_is_offered_only_with_a_buzzer():
    assert "SOUND" not in Person().on_the_handheld().choose("MORE", "SETTINGS").app.screen.labels()
    me = Person(config=BUZZER).on_the_handheld().choose("MORE", "SETTINGS").set("SOUND", "OFF")
    assert me.sit({"hand": "10 3"}, OTHER).do("a").app.take_cues() == []


def test_the_device_sounds_the_pin_takes_presses_meanwhile_and_leaves_it_low(rig, pins):
    pins.pin_class = MockPWMPin
    pin, device = pins.pin(12), rig(BUZZER)
    device.app.context.cues.append("win")
    device.wait(0)
    assert (round(pin.frequency), pin.state) == (1175, 0.5)
    assert (device.tap("down").app.screen.cursor, pin.state) == (1, 0.5)
    device.wait(3000, stride=10)
    assert (pin.frequency, pin.state, pin.function) == (None, 0, "output")


def test_a_buzzer_that_cannot_be_driven_is_told_and_the_game_goes_on(rig):
    device = rig(BUZZER).tap("a a a")  # a plain mock pin has no PWM
    assert ("GPIO 12" in device.handheld.lacks["buzzer"], device.shows_the_game) == (True, True)
