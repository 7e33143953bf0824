"""What the proofs share: cards at each stage of a device's life, and ways to see how the game is."""

import fcntl
import hashlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote

from display.wiring import Wiring
from firmware.device import wheel
from firmware.device.installer.panel import picture
from firmware.shells.questions import Questions
from tests.boot.card import Card, idiot_card
from tests.boot.machine import BOTH_CHIPS, Machine
from tests.support.command import ROOT
from tests.support.player import Person
from tools.release.imager import LIST

FIRST_RELEASE = "f46e4b4"
SECOND_RELEASE = "68182c8"
SAVE = "/var/lib/idiot/idiot.json"
INSTALLED = "test -d /opt/idiot && ! test -d /var/lib/idiot-installer"


def the_game():
    return hashlib.sha256(wheel.zipped(wheel.contents())).hexdigest()[:8]


def home():
    return Person().app.frame().image()


def table_from(save):
    """The frame that this save must give."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "idiot.json").write_bytes(save)
        person = Person(Path(folder))
        assert (person.screen, person.position["turn"]) == ("table", 0)
        return person.app.frame().image()


def wait_for_service(pi, restarts=0, status="Playing"):
    state = "$(systemctl show idiot -p NRestarts -p SubState)"
    pi.wait_for(f"[[ {state} == *={restarts}*running ]]")
    assert (found := pi.run("systemctl show idiot -p StatusText --value")) == status, found


def answer_the_first_start(pi):
    """The emulator's panel is an SSD1306, so the first frame that it is offered lacks a side."""
    wait_for_service(pi, status="Setting up")
    questions = Questions(Wiring("sh1106"))
    pi.wait_for_picture(questions.frame().image(), BOTH_CHIPS)
    pi.run(pi.taps("up down left right a b b a", seconds=0.4))
    pi.wait_for_picture(home())


def deal_and_play(pi):
    """From home. Gives the save."""
    pi.run(pi.taps("a a a") + "; sleep 8; " + pi.taps("a") + "; sleep 12; sync")
    return pi.read(SAVE)


def play_a_card(pi):
    save = deal_and_play(pi)
    pi.wait_for_picture(table_from(save))
    return save


class Bench:
    """For one release of Debian. A card that takes long to make is kept, until the game or Debian changes."""

    def __init__(self, folder, suite, proof):
        self.folder, self.suite, self._proof = folder, suite, proof
        self.blank = Card(folder / f"{suite}.img")
        self._start = time.monotonic()

    def shown(self, what):
        print(f"{self.suite} {self._proof} {time.monotonic() - self._start:4.0f} s  {what}", flush=True)

    def scratch(self, name):
        """This proof's own, since others run beside it."""
        return self.folder / f"{self.suite}-{self._proof}-{name}"

    def tidy_up(self):
        """The console's log stays."""
        for path in self.folder.glob(f"{self.suite}-{self._proof}-*"):
            if path.suffix != ".log":
                subprocess.run(["rm", "-rf", path], check=True)

    def _kept(self, name, make, mark=""):
        """A copy of the card that ``make`` gives. One proof makes it, while any others wait."""
        kept = self.folder / f"{self.suite}.{name}.{mark}.img"
        with (self.folder / f"{self.suite}.{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not kept.exists() or kept.stat().st_mtime < self.blank.image.stat().st_mtime:
                for old in self.folder.glob(f"{self.suite}.{name}.*.img"):
                    old.unlink()
                make().image.rename(kept)
        return Card(kept).copied_to(self.scratch("card.img"))

    def from_the_release(self):
        """A new card, written from the very file that ``make release`` makes, as Imager's list describes it."""

        def flash():
            out = self.scratch("release")
            release = [sys.executable, "-m", "tools.release", self.blank.image, "--out", out]
            subprocess.run(release, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
            (listed,) = json.loads((out / LIST).read_text())["os_list"]
            packed = Path(unquote(listed["url"].removeprefix("file://")))
            subprocess.run(["xz", "--decompress", packed], check=True)
            with (image := packed.with_suffix("")).open("rb") as file:
                assert hashlib.file_digest(file, "sha256").hexdigest() == listed["extract_sha256"]
            return Card(image)

        return self._kept("flashed", flash, the_game())

    def from_an_image(self):
        """A new card, written from the image that ``idiot card --image`` makes."""
        idiot_card("--image", self.blank.image, self.scratch("card.img"), "--force")
        return Card(self.scratch("card.img"))

    def installed(self):
        """A card that has been through its first boot and its first start, and has no game yet."""
        return self._kept("installed", self._boot_it_for_the_first_time, the_game())

    def _boot_it_for_the_first_time(self):
        """With no network."""
        with Machine(card := self.from_the_release()) as pi:
            pi.wait_for("ls /opt/idiot-versions/*/pyvenv.cfg &>/dev/null")
            pi.wait_for_picture(picture("INSTALLING IDIOT", "Copying the game", 0.4).image(), BOTH_CHIPS)
            self.shown(
                f"the panel showed the install's progress, lit at {pi.run('cat /sys/kernel/debug/oled_lit')} ms"
            )
            pi.wait_for(INSTALLED)
            self.shown(
                "it installed itself, " + pi.run("cut -d. -f1 /proc/uptime") + " s after the kernel's start"
            )
            pi.run("! dpkg -s python3-pil &>/dev/null && ! grep systemd /boot/firmware/cmdline.txt")
            answer_the_first_start(pi)
            finish_with_cloud_init(pi)
            pi.shut_down()
        return card

    def with_checkouts(self, card):
        """Put this checkout and the first release's on the card, in place of git and a network."""
        files = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT)
        tar = ["tar", "-c", "--null", "--ignore-failed-read", "-T-"]
        card.write("now.tar", subprocess.check_output(tar, input=files, cwd=ROOT))
        card.write("first.tar", subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT))
        return card

    def first_release(self):
        """A card that the first release's ``sudo make install`` set up, with a game under way."""

        def install():
            card = self.with_checkouts(self.blank.copied_to(self.scratch("card.img")))
            with Machine(card) as pi:
                finish_with_cloud_init(pi)
                make(pi, "first", "install")
                pi.shut_down()
            with Machine(card) as pi:
                wait_for_service(pi)
                table_from(deal_and_play(pi))  # its own picture of that is not today's
                pi.shut_down()
            self.shown(f"{FIRST_RELEASE} was installed by its own make install, and played a card")
            return card

        return self._kept("first-release", install)

    def second_release(self):
        """A card that the second release's ``idiot card`` made, with a game under way, and a copy of its save."""

        def install():
            (source := self.scratch("second")).mkdir(exist_ok=True)
            archive = subprocess.check_output(["git", "archive", SECOND_RELEASE], cwd=ROOT)
            subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
            image = self.scratch("card.img")
            idiot_card("--image", self.blank.image, image, "--force", "--board", "bare", source=source)
            with Machine(card := Card(image)) as pi:
                pi.wait_for(INSTALLED)
                wait_for_service(pi)
                pi.run("sleep 10")
                save = deal_and_play(pi)
                finish_with_cloud_init(pi)
                pi.shut_down()
            card.write("save", save)
            return card

        card = self._kept("second-release", install)
        return card, card.read("save")


def finish_with_cloud_init(pi):
    """It takes the emulator minutes at each boot, so it runs at a card's first only."""
    pi.run("if test -d /etc/cloud; then cloud-init status --wait; touch /etc/cloud/cloud-init.disabled; fi")


def make(pi, checkout, target):
    """Gives what it printed."""
    pi.run(f"mkdir -p /home/{checkout}; tar -xf /boot/firmware/{checkout}.tar -C /home/{checkout}")
    return pi.run(f"sudo make -C /home/{checkout} {target} </dev/null 2>&1 | cat; test $PIPESTATUS = 0")
