"""``idiot host`` and its relay, on real sockets."""

import json
import socket
import stat
import time
import urllib.error
import urllib.request
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus

from tests.support.command import idiot, refusal
from tests.support.host import Client, Host

get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as running:
        yield running


def dealt(host):
    ann, bea = Client(host.links["socket"]), Client(host.links["socket"])
    tokens = [ann.ask(join="Ann")["token"], bea.ask(join="Bea")["token"]]
    ann.ask(start=True), bea.read()
    return ann, bea, tokens


def play(clients, moves):
    while moves and (mover := next((each for each in clients if each.state["legal"]), None)):
        mover.send(at=mover.state["at"], move=mover.state["legal"][0])
        moves -= all("position" in each.read() for each in clients)


def test_two_programs_play_through_a_kill_and_the_game_is_in_the_history(host):
    ann, bea, tokens = dealt(host)
    play([ann, bea], 9)
    links, states = host.links, [ann.state, bea.state]
    assert host.kill() == ""
    host.start()
    ann, bea = Client(host.links["socket"]), Client(host.links["socket"])
    assert [ann.ask(resume=tokens[0]), bea.ask(resume=tokens[1])] == [
        {"seat": n, "token": tokens[n]} for n in (0, 1)
    ]
    assert (host.links, [ann.read(), bea.read()]) == (links, states)
    play([ann, bea], 5000)
    winner = ["Ann", "Bea"][ann.state["position"]["out"][0]]
    assert json.loads(idiot("export", "--data", host.folder).stdout)["games"][0]["winner"] == winner
    assert not (host.folder / "phones.json").stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


def test_the_same_seed_gives_the_same_deal_and_another_secret(tmp_path):
    with Host(tmp_path / "one") as one, Host(tmp_path / "other") as other:
        (first, _, tokens), (second, _, others) = dealt(one), dealt(other)
        assert first.state == second.state and tokens != others
        assert urlsplit(one.links["join"]).path != urlsplit(other.links["join"]).path


def test_nothing_is_served_without_the_secret_or_to_another_sites_page(host):
    join, address = host.links["join"], host.links["socket"]
    assert b"<main" in get(join).read() and b"<main" in get(host.links["table"]).read()
    for path in ("/", "/index.html", "/../pyproject.toml", urlsplit(join).path[:-1]):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(f"http://{urlsplit(join).netloc}{path}")
    for wrong, origin in (
        (address.replace("/socket", "x/socket"), None),
        (address, "http://elsewhere.test"),
        (address, "null"),
    ):
        with pytest.raises(InvalidStatus):
            Client(wrong, origin=origin)
    assert "seat" in Client(address, origin=f"http://{urlsplit(join).netloc}").ask(join="Ann")


def test_a_phone_that_passes_a_limit_is_refused_and_the_game_goes_on(host):
    ann, bea, _ = dealt(host)
    odd = Client(host.links["socket"])
    for message in ("{", "[]", b"{}", "[" * 1500, '{"at": 1e999}', '{"join": "Cy"}\n0 {"start": true}'):
        odd.socket.send(message)
        assert "error" in odd.read()
    with pytest.raises(ConnectionClosed, match="1009"):
        odd.ask(join="x" * 2048)
    with pytest.raises(ConnectionClosed, match="1008"):
        flood = Client(host.links["socket"])
        for _ in range(5000):
            flood.ask(move=1)
    place = urlsplit(host.links["join"])
    with ExitStack() as idle:
        for _ in range(40):
            idle.enter_context(socket.create_connection((place.hostname, place.port)))
        with pytest.raises((OSError, InvalidHandshake, ConnectionClosed)):
            Client(host.links["socket"])
        play([ann, bea], 4)
    assert ann.state["position"]["phase"] == "play"


def test_nothing_listens_once_it_is_stopped(host):
    place = urlsplit(host.links["join"])
    host.process.terminate()
    assert host.process.wait() == 0
    with pytest.raises(ConnectionRefusedError):
        for _ in range(100):
            socket.create_connection((place.hostname, place.port)).close()
            time.sleep(0.1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--game", "snap"], "there is no game 'snap'"),
        (["--bots", "clever"], "clever"),
        (["--bots", "easy," * 6], "no seat for a person"),
        (["--game", "village", "--rules", "hostel"], "--rules are for Idiot"),
        (["--port", "70000"], "not a port"),
    ],
)
def test_a_wrong_flag_is_refused(tmp_path, flags, cause):
    assert cause in refusal(idiot("host", "--data", tmp_path, "--bind", "127.0.0.1", *flags))


def test_a_port_that_is_in_use_is_refused(host, tmp_path):
    flags = ["--bind", "127.0.0.1", "--port", urlsplit(host.links["join"]).port]
    assert "the port is in use" in refusal(idiot("host", "--data", tmp_path / "other", *flags))
