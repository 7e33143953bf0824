"""The hotspot and the phones' service, with a second simulated radio as the phone."""

import json
import re
import time

from tests.boot.bench import wait_for_service
from tests.boot.machine import Machine
from tests.support.camera import scan_image

PHONE = """
import json, sys
from websockets.sync.client import connect

with connect(sys.argv[1].replace("http", "ws") + "/socket", open_timeout=120) as table:
    def ask(wanted, **message):
        table.send(json.dumps(message))
        while not wanted(reply := json.loads(table.recv(120))):
            assert "error" not in reply, reply
        return reply

    if token := "".join(sys.argv[2:]):
        state = ask(lambda reply: "position" in reply, resume=token)
    else:
        token = ask(lambda reply: "token" in reply, join="Ann")["token"]
        table.send(json.dumps({"choose": {"bots": ["easy"]}}))
        state = ask(lambda reply: reply.get("legal"), start=True)
        for _ in range(2):  # the swap, and a play
            state = ask(lambda reply: reply.get("legal"), at=state["at"], move=state["legal"][0])
    print(json.dumps({"token": token, "position": state["position"]}))
"""
IN_THE_PHONE = "ip netns exec phone"
LISTENING = "ss -Hltn sport = 8642"
RELAY = "$(systemctl list-units --plain --no-legend 'idiot-phones@*' | cut -d' ' -f1)"


def _scan(pi, start):
    for _ in range(100):
        if (text := scan_image(pi.panel().image()) or "").startswith(start):
            return text
        time.sleep(3)
    raise AssertionError(f"the panel shows no code that begins with {start}")


def _join_the_hotspot(pi):
    """By the first code on the panel. The phone is a network namespace that has the second radio."""
    name, password = re.fullmatch("WIFI:T:WPA;S:(.*);P:(.*);;", _scan(pi, "WIFI:")).groups()
    pi.run(
        f"ip netns add phone; iw phy phy1 set netns name phone; wpa_passphrase {name} {password} >/run/phone.conf"
    )
    pi.run(f"{IN_THE_PHONE} wpa_supplicant -B -i wlan1 -c /run/phone.conf")
    pi.wait_for(f"{IN_THE_PHONE} iw dev wlan1 link | grep -q Connected")
    pi.run(f"{IN_THE_PHONE} ip address add 10.42.0.77/24 dev wlan1")
    assert "Authentication suites: PSK" in pi.run(f"{IN_THE_PHONE} iw dev wlan1 scan dump | grep -A4 RSN")
    pi.run("pgrep dnsmasq")  # which would give a real phone its address
    return password


def _play(pi, link, token=""):
    return json.loads(
        pi.run(f"{IN_THE_PHONE} /opt/idiot/bin/python /boot/firmware/phone.py {link} '{token}'")
    )


def a_hotspot(bench):
    card = bench.installed()
    card.write("phone.py", PHONE.encode())
    with Machine(card) as pi:
        wait_for_service(pi)
        pi.run(
            "echo mac80211_hwsim >/etc/modules-load.d/radios.conf; modprobe mac80211_hwsim; nmcli radio wifi off"
        )
        assert pi.run(LISTENING) == ""
        pi.run(
            pi.taps("down down a a", seconds=0.3) + "; sleep 20; " + pi.taps("a", seconds=0.3)
        )  # to the countries
        pi.run("sleep 5; " + pi.taps("a", seconds=0.3))
        password = _join_the_hotspot(pi)
        bench.shown("a second radio joined the hotspot, by the code on the panel")
        pi.run(pi.taps("right"))
        link = _scan(pi, "http://10.42.0.1:8642/")
        played = _play(pi, link)
        assert played["position"]["phase"] == "play"
        bench.shown("and played a move")
        bench.shown(pi.run(f"systemd-analyze security {RELAY} | tail -1"))
        pi.run(
            f"! nsenter -m -t $(systemctl show -p MainPID --value {RELAY}) test -e /var/lib/idiot/phones.json"
        )
        assert pi.run("systemctl show idiot -p RestrictAddressFamilies --value") == "AF_UNIX"
        journal = pi.read("<(journalctl -b)").decode()
        assert not any(secret in journal for secret in (password, link.rpartition("/")[2], played["token"]))
        pi.run("sync")
    with Machine(card) as pi:
        wait_for_service(pi)
        pi.wait_for(f'test -n "$({LISTENING})"')
        pi.run(pi.taps("b", seconds=0.3) + "; " + pi.taps("down down a", seconds=0.3))  # SHOW THE CODE
        _join_the_hotspot(pi)
        assert _play(pi, link, played["token"]) == played
        bench.shown("after a power cut, the same hotspot, link and token gave the same game")
        pi.run(pi.taps("b", seconds=2))
        pi.wait_for("! test -e /var/lib/idiot-hotspot/before.json")
        assert (pi.run(LISTENING), pi.run("nmcli radio wifi | cat")) == ("", "disabled")
        assert "idiot" not in pi.run("nmcli -t connection")
        bench.shown("and going home put the radio back as it had been before the first")
