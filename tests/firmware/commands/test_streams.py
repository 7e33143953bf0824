"""A full, closed or odd stream or path gets one line, and never a traceback."""

import json
import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.command import IDIOT, ROOT, idiot, idiot_after, refusal, started
from tests.support.host import Client

POSITION = json.dumps({"position": {"game": "idiot", "seats": [{"hand": "4"}, {"hand": "6"}]}})
WRITERS = ["backup", "export", "rules", "arena --games 2", "script", "engine", "--help", "rules --help"]
LONG = "x" * 300

needs_linux = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")


def shell(command, folder, buffered=True):
    env = os.environ | {"XDG_DATA_HOME": str(folder.parent), "PYTHONUNBUFFERED": "" if buffered else "1"}
    (folder.parent / "idiot").symlink_to(folder)
    line = f"{shlex.join(IDIOT)} {command}"
    return subprocess.run(line, shell=True, input=POSITION, capture_output=True, text=True, cwd=ROOT, env=env)


@needs_linux
@pytest.mark.parametrize(("output", "cause"), [(">/dev/full", "No space left"), (">&-", "closed")])
@pytest.mark.parametrize("command", WRITERS)
def test_an_output_that_is_full_or_closed(stored, command, output, cause):
    assert cause in refusal(shell(f"{command} {output}", stored, buffered=len(command) % 2))


@needs_linux
def test_a_full_output_does_not_stop_an_install_halfway(stored, tmp_path):
    root = tmp_path / "root"
    done = shell(f"install --root {shlex.quote(str(root))} >/dev/full", stored, buffered=False)
    assert "output: No space left" in refusal(done)
    assert "i2c" in (root / "boot/firmware/config.txt").read_text()


@pytest.mark.parametrize("command", ["script <&-", "engine <&-", "<&-"])
def test_a_closed_input(stored, command):
    assert refusal(shell(command, stored)).startswith("idiot: ")


@needs_linux
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_a_refusal_with_nowhere_to_say_it_keeps_its_status(stored, errors):
    done = shell(f"rules nonsense {errors}", stored)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize(
    "words",
    [
        ["backup", "--data", LONG],
        ["backup", "--data", "tests/samples/format-1", LONG],
        ["export", "--data", LONG],
        ["restore", LONG],
        ["restore", "--data", LONG, "tests/samples/format-1.backup.json"],
        ["restore", "tests"],
        ["restore", "/dev/zero"],
        ["rules", f"{LONG}.toml"],
        ["rules", "\u00e9" * 200],
        ["script", "--config", LONG],
        ["script", "--frames", LONG],
        ["script", "--data", LONG],
        ["install", "--root", LONG],
        ["uninstall", "--root", LONG],
    ],
)
def test_an_odd_path(words):
    assert refusal(idiot(*words)).startswith("idiot: ")


def test_a_path_that_the_terminal_cannot_show(stored, tmp_path):
    done = idiot(
        "backup",
        "--data",
        stored,
        tmp_path / "caf\u00e9\x1b[2J",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, "\x1b" not in done.stdout) == (0, True)


def test_half_an_export_is_no_success(stored):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*IDIOT, "export", "--data", stored], stdout=writer, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@needs_linux
@pytest.mark.parametrize(
    ("victim", "how", "status"),
    [("worker", signal.SIGKILL, 2), ("arena", signal.SIGTERM, 143), ("arena", signal.SIGKILL, -9)],
)
def test_the_arena_ends_together_with_its_workers(victim, how, status):
    command = [*IDIOT, "arena", "--bots", "expert,expert", "--games", "100000", "--workers", "3"]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as arena:
        children = Path(f"/proc/{arena.pid}/task/{arena.pid}/children")
        while len(workers := children.read_text().split()) < 3:
            time.sleep(0.02)
        os.kill(int(workers[1]) if victim == "worker" else arena.pid, how)
        _, errors = arena.communicate(timeout=60)  # the pipes stay open for as long as any worker lives
    assert (arena.returncode, b"Traceback" in errors) == (status, False)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("moment", ["after_in_parent", "after_in_child"])
def test_an_arena_that_is_stopped_while_it_starts_a_worker(moment, how):
    first = (
        f"multiprocessing.set_start_method('fork'); os.register_at_fork({moment}=lambda: os.killpg(0, {how}))"
    )
    endless = ["--bots", "master,master", "--games", 10**7]  # so that no result wakes it
    done = idiot_after(f"import multiprocessing; {first}", "arena", *endless, "--workers", 3)
    assert (done.returncode, done.stderr) == (128 + how, "")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_host_that_is_stopped_where_python_drops_exceptions(tmp_path, how):
    first = f"""
class Litter:
    def __del__(self):
        signal.raise_signal({how})

def drop_at_the_relays_start(event, _):
    if event == "subprocess.Popen":
        Litter()

sys.addaudithook(drop_at_the_relays_start)"""
    done = idiot_after(first, "host", "--json", "--bind", "127.0.0.1", "--port", 0, "--data", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_host_outlives_its_terminal_under_nohup(tmp_path):
    command = ["nohup", *IDIOT, "host", "--json", "--bind", "127.0.0.1", "--port", "0", "--data", tmp_path]
    with started(command, stdout=subprocess.PIPE) as host:
        links = json.loads(host.stdout.readline())
        host.send_signal(signal.SIGHUP)
        assert Client(links["socket"]).ask(join="Ann")["token"]
