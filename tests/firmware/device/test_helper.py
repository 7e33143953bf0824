"""The root helper, and the game's side of its socket."""

import io
import os
import socket
import tempfile
import threading

import pytest

from firmware.device import ask_helper, helper
from firmware.device.boot_config import is_out_of_date, with_buses_for
from firmware.storage.jobs import finish


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "idiot"


def replies(folder, requests):
    helper.serve(io.BytesIO(requests), heard := io.BytesIO(), folder)
    return heard.getvalue().decode().splitlines()


@pytest.fixture
def listening(folder, monkeypatch):
    """A helper for one connection. The folder is not there yet, so the game cannot write it by itself."""
    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX) as server:
        monkeypatch.setattr(ask_helper, "SOCKET", f"{short}/socket")
        server.bind(ask_helper.SOCKET)
        server.listen()

        def serve():
            with server.accept()[0] as game, game.makefile("rb") as requests, game.makefile("wb", 0) as heard:
                helper.serve(requests, heard, folder)

        (thread := threading.Thread(target=serve, daemon=True)).start()
        yield
        thread.join(10)


def test_files_go_through_the_socket_whole(folder, listening):
    files = {"backup": os.urandom(3_000_000), "report": b""}
    finish(ask_helper.post(folder, {kind: io.BytesIO(content) for kind, content in files.items()}))
    assert [(folder / name).read_bytes() for name in ("backup-1.json", "report.txt")] == list(files.values())


def test_a_refusal_comes_back_in_words_while_the_game_is_still_sending(folder, listening, monkeypatch):
    monkeypatch.setattr(helper, "ROOM", 10**18)
    with pytest.raises(OSError, match="The card is full"):
        finish(ask_helper.post(folder, {"backup": io.BytesIO(bytes(3_000_000))}))


def test_with_no_helper_the_game_is_told_so(folder, monkeypatch):
    monkeypatch.setattr(ask_helper, "SOCKET", str(folder))
    with pytest.raises(OSError, match="not ready"):
        finish(ask_helper.ask("poweroff"))


def test_it_powers_off(folder, listening, sandbox):
    finish(ask_helper.ask("poweroff"))
    assert sandbox.read_text() == "poweroff\n"


@pytest.mark.parametrize(
    "request_",
    [
        b"../cmdline.txt 2\nhi",
        b"config.toml 2\nhi",
        b"report -1\n",
        b"report 9\ncut",
        b"\xff" * 99,
        b"reboot\n",
    ],
)
def test_any_other_request_ends_the_talk_and_leaves_nothing(folder, sandbox, request_):
    assert [reply[:2] for reply in replies(folder, request_)] == ["no"]
    assert (list(folder.glob("*")), sandbox.exists()) == ([], False)


def test_it_follows_no_link(folder, tmp_path):
    folder.mkdir()
    (precious := tmp_path / "shadow").write_text("secret")
    for name in (f".draft-{os.getpid()}", "report.txt", "backup-1.json"):
        (folder / name).symlink_to(precious)
    assert replies(folder, b"report 2\nhibackup 2\nhi") == ["ok report-2.txt", "ok backup-2.json"]
    assert precious.read_text() == "secret"


def test_a_config_that_needs_another_bus_gets_it_and_one_reboot(folder, sandbox, monkeypatch):
    monkeypatch.setattr("firmware.config.SYSTEM_CONFIG", folder / "none")
    folder.mkdir()
    (boot := folder.parent / "config.txt").write_bytes(with_buses_for(b"", {"board": "bare"}))
    (folder / "config.toml").write_text("board = waveshare-hat")
    assert is_out_of_date(boot.read_bytes(), {"board": "waveshare-hat"})
    replies(folder, b"buses\nbuses\n")
    assert (b"\ndtparam=spi=on" in boot.read_bytes(), sandbox.read_text()) == (True, "reboot\n")
    assert not is_out_of_date(boot.read_bytes(), {"board": "waveshare-hat"})
    assert not is_out_of_date(b"[all]\n", {"board": "waveshare-hat"})
