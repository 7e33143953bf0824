"""Proof of boot, on the machine that build.sh makes. Run it with ``make boot-test``."""

import sys
import tempfile
import time
from pathlib import Path

from tests.boot.machine import Machine
from tests.support.player import Person

IDIOT = "/opt/idiot/bin/idiot"
START = time.monotonic()


def shown(what):
    print(f"{time.monotonic() - START:4.0f} s  {what}", flush=True)


def wait_for_service(pi, restarts):
    state = "$(systemctl show idiot -p NRestarts -p SubState)"
    pi.run(f"until [[ {state} == *={restarts}*running ]]; do sleep 2; done")
    status = pi.run("systemctl show idiot -p StatusText --value")
    assert status == "Playing", status


def table_from(save):
    """The frame that this save must give."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "idiot.json").write_bytes(save)
        person = Person(Path(folder))
        assert (person.screen, person.position["turn"]) == ("table", 0)
        return person.app.frame().image()


def main(folder):
    with Machine(folder) as pi:
        pi.run(f"{IDIOT} install")
        assert "nothing changed" in pi.run(f"{IDIOT} install")
        pi.run("sync")
        shown("the installer ran, and a second run changed nothing")
    with Machine(folder) as pi:
        wait_for_service(pi, 0)
        assert pi.panel().shows(Person().app.frame().image())
        shown("it booted into the home screen")
        pi.run(f"{IDIOT} doctor")
        shown("the doctor found no fault")
        pi.run(pi.taps("a a a") + "; sleep 5; " + pi.taps("a") + "; sleep 12")
        save = pi.read("/var/lib/idiot/idiot.json")
        table = table_from(save)
        assert pi.panel().shows(table)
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
        assert (later := pi.read("/var/lib/idiot/idiot.json")) != save
    with Machine(folder) as pi:
        wait_for_service(pi, 0)
        assert pi.panel().shows(table_from(later))
        shown("it resumed its game after a power cut")
        pi.type(pi.taps("b up a up a a"))
        assert pi.qemu.wait(200) == 0
        shown("its menu powered the machine off")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
