"""The installed service: its start, its sleep, and its way back from a kill, a hang and a power cut."""

import tempfile
from pathlib import Path

from display.monitor import DEVICE, FACTS, read_geometry
from tests.boot.bench import SAVE, home, play_a_card, table_from, wait_for_service
from tests.boot.machine import Machine
from tests.support.framebuffer import shows
from tests.support.player import Person


def start_times(pi):
    """Seconds from the kernel's start until the panel was lit, and until the buttons were live."""
    ready = pi.run("systemctl show idiot -p ActiveEnterTimestampMonotonic --value")
    return int(pi.run("cat /sys/kernel/debug/oled_lit")) / 1e3, int(ready) / 1e6


def wake_ups(pi, seconds=20):
    """A second, over all the game's threads."""
    tasks = "/proc/$(systemctl show idiot -p MainPID --value)/task/*/status"
    sample = f"cut -d' ' -f1 /proc/uptime; cat {tasks} | grep ^voluntary_ctxt | cut -f2 | xargs"
    lines = pi.run(f"{sample}; sleep {seconds}; {sample}").splitlines()
    start, before, end, after = (sum(map(float, line.split())) for line in lines)
    return (after - before) / (end - start)


def check_the_dark_panel(pi, shown):
    pi.run("sed -i '1i blank_after = 40' /etc/idiot/config.toml; systemctl restart idiot")
    pi.run(pi.taps("b") + "; sleep 8")
    lit = wake_ups(pi)
    pi.run("sleep 20")
    assert not pi.panel().on
    dark = wake_ups(pi)
    assert dark <= 60, dark
    pi.run(pi.taps("a") + "; sleep 2")
    assert pi.panel().shows(home())
    pi.run(pi.taps("down"))
    assert pi.panel().shows(Person().do("down").app.frame().image())
    pi.run("sed -i 1d /etc/idiot/config.toml; systemctl restart idiot")
    shown(f"it wakes {lit:.0f} times a second while lit and {dark:.0f} while dark, and a tap lit it again")


def check_a_login(pi, shown):
    """A session as logind writes it must be seen from inside the unit's sandbox."""
    pi.run("mkdir -p /run/systemd/sessions; printf 'CLASS=user\\nSTATE=active\\n' >/run/systemd/sessions/99")
    pi.run("sed -i '1i power_off_after = 5' /etc/idiot/config.toml; systemctl restart idiot; " + pi.taps("b"))
    pi.run("until journalctl -u idiot | grep -q 'staying on: someone is logged in'; do sleep 2; done")
    pi.run("sed -i 1d /etc/idiot/config.toml; systemctl restart idiot; rm /run/systemd/sessions/99")
    shown("it stayed on while someone was logged in, and logged why")


def hold_up_sysinit(pi):
    """As cloud-init's first stage does, for longer than the game takes to start."""
    unit = "[Unit] DefaultDependencies=no Before=sysinit.target [Service] Type=oneshot 'ExecStart=sleep 150'"
    pi.run(f"printf '%s\\n' {unit} >/etc/systemd/system/slow.service")
    pi.run("systemctl add-wants sysinit.target slow.service; sync")


def the_service(bench):
    card, shown = bench.installed(), bench.shown
    with Machine(card) as pi:
        wait_for_service(pi)
        pi.wait_for_picture(home())
        shown(
            "it booted into the home screen: lit at {:.1f} s, buttons live at {:.1f} s".format(
                *start_times(pi)
            )
        )
        network = pi.run("systemctl show NetworkManager -p InactiveExitTimestampMonotonic --value")
        assert start_times(pi)[1] < int(network) / 1e6 and "ordering cycle" not in pi.run(
            "journalctl -b -p 4"
        )
        assert "nothing changed" in pi.run("/usr/local/bin/idiot install")
        check_the_dark_panel(pi, shown)
        check_a_login(pi, shown)
        hold_up_sysinit(pi)
        pi.run("/usr/local/bin/idiot doctor")
        shown("the doctor found no fault")
        for unit in ("idiot.service", "idiot-helper@any.service"):
            shown(pi.run(f"systemd-analyze security --threshold=25 {unit} >/run/score && tail -1 /run/score"))
        save = play_a_card(pi)
        table = table_from(save)
        shown("the buttons dealt a game and played a card")
        pi.run("systemctl kill -s KILL idiot")
        wait_for_service(pi, 1)
        assert pi.panel().shows(table)
        shown("it came back to the table after a kill")
        pi.run("systemctl kill -s STOP idiot")
        wait_for_service(pi, 2)
        pi.run("journalctl -u idiot | grep -q \"result 'watchdog'\"")
        assert pi.panel().shows(table)
        shown("the watchdog brought it back after a hang")
        pi.run(pi.taps("a") + "; sleep 12")
        assert (later := pi.read(SAVE)) != save
    with Machine(card) as pi:
        wait_for_service(pi, 0)
        assert pi.panel().shows(table_from(later))
        sysinit = pi.run("systemctl show sysinit.target -p ActiveEnterTimestampMonotonic --value")
        assert start_times(pi)[1] < int(sysinit) / 1e6
        shown("it resumed its game after a power cut, without waiting for a slow sysinit.target")
        pi.type(pi.taps("b up a up a up a a"))
        pi.wait_until_it_stops()
        shown("its menu powered the machine off")


def a_monitor(bench):
    """On a real framebuffer, from inside the unit's sandbox."""
    with Machine(bench.installed(), monitor=True) as pi:
        wait_for_service(pi)
        pi.wait_for("test -e /dev/fb0")
        with tempfile.TemporaryDirectory() as facts:
            for name in ("virtual_size", "modes", "bits_per_pixel", "stride"):
                Path(facts, name).write_bytes(pi.read(f"{FACTS}/{name}"))
            geometry = read_geometry(Path(facts))
        for keys in ("b", "down"):
            pi.run(f"{pi.taps(keys)}; sleep 10")
            assert any(shows(pi.read(DEVICE), geometry, pi.panel().image()) for _ in range(12))
        looks = "for look in {1..20}; do head -c 900000 /dev/fb0 | cksum; read -t .13; done | sort -u | wc -l"
        assert pi.run(looks) == "1"
        pi.run("systemctl stop idiot; printf '\\e[H\\e[?25h' >/dev/tty0")
        assert pi.run(looks) != "1"  # so a blinking cursor would have been seen
        bench.shown(
            f"with no cursor, the monitor showed the panel's picture, and followed a press: {geometry}"
        )


def a_battery(bench):
    """A PiSugar 3 keeps its output through a reboot, and cuts it after a power-off."""
    card = bench.installed()
    for command, cut in (("reboot", False), ("poweroff", True)):
        with Machine(card) as pi:
            pi.run("echo 1 >/sys/kernel/debug/battery; systemctl restart idiot; dmesg -E")
            pi.wait_for("grep -qs pisugar3 /var/lib/idiot/settings.json")
            pi.type(f"systemctl {command}")
            pi.wait_until_it_stops()
            assert ("battery: output cut" in pi.said()) == cut
    bench.shown("the battery kept its output through a reboot, and cut it after a power-off")
