"""The hotspot's helper puts the radio back as it found it, however it ends."""

import io
import stat

import pytest

from firmware.device.hotspot import BEFORE, PROFILE, Hotspot, serve
from tests.support.radio import Radio

AS_IT_COMES = (False, True, "00", None)


def asked(radio, request):
    serve(io.BytesIO(request), reply := io.BytesIO(), Hotspot(radio.root, radio.run))
    return reply.getvalue().decode()


@pytest.mark.parametrize("switches", [AS_IT_COMES, (True, False, "DE", None)])
def test_it_is_wpa2_while_it_lasts_and_leaves_nothing(tmp_path, switches):
    radio = Radio(tmp_path)
    radio.is_on, radio.is_blocked, radio.country, _ = switches
    (hotspot := Hotspot(tmp_path, radio.run)).up("GB", "Idiot-abcd", "secretword")
    assert radio.country == "GB" and {"proto=rsn", "pairwise=ccmp", "psk=secretword"} <= {
        *radio.profile.split()
    }
    assert stat.S_IMODE((tmp_path / PROFILE).stat().st_mode) == 0o600
    hotspot.down()
    assert radio.switches == switches and not any(path.is_file() for path in tmp_path.rglob("*"))


def test_after_a_power_cut_even_a_second_hotspot_goes_back_to_how_it_was_before_the_first(tmp_path):
    Hotspot(tmp_path, (radio := Radio(tmp_path)).run).up("GB", "Idiot-abcd", "secretword")
    assert "secretword" not in (tmp_path / BEFORE).read_text()
    assert asked(radio, b"GB Idiot-abcd secretword\n") == "ok 10.42.0.1\n"
    assert radio.switches == AS_IT_COMES


@pytest.mark.parametrize("line", [b"", b"GB a short\n", b"GB a\\n[x] password\n", b"gb name password\n"])
def test_only_a_plain_request_is_obeyed(tmp_path, line):
    assert asked(Radio(tmp_path), line) == "no There is no such request\n"


def test_a_pi_with_no_radio_says_so(tmp_path):
    (radio := Radio(tmp_path)).devices = "eth0:ethernet\n"
    assert asked(radio, b"GB Idiot-abcd secretword\n") == "no This Pi has no Wi-Fi\n"
