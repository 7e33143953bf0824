"""The handheld as the table, and a phone as its keyboard."""

import json
import subprocess
import sys

import pytest

from firmware.backups.backup import read_backup
from firmware.games.village.rituals import owed
from firmware.scorekeeper.book import Book
from firmware.shells.script import describe
from tests.support.camera import scanned
from tests.support.command import ROOT
from tests.support.host import Client
from tests.support.player import Person
from tests.support.radio import a_pi_with_no_network
from tests.support.relay import fake_relay
from tests.support.scenes.phones import host, open_a_table, play_until
from tests.support.scoring import TEN, export


@pytest.fixture
def relay():
    with fake_relay() as made:
        yield made


def test_the_code_on_the_panel_leads_to_a_seat_through_the_real_relay_and_home_stops_it():
    me = open_a_table(Person(can_listen=True, config={"phones.address": "127.0.0.1"}))
    link = scanned(me, 7)
    assert link == describe(me.app)["join"]
    ann = Client(f"ws{link.removeprefix('http')}/socket").send(join="Ann")
    while "ANN" not in me.text:
        me.do("wait:25")
    me.do("wait:25")
    assert ann.read()["seat"] == 0
    me.do("hold:b")
    with pytest.raises(ConnectionRefusedError):
        Client(f"ws{link.removeprefix('http')}/socket")


def test_nothing_of_it_is_loaded_until_it_is_chosen():
    program = """
import sys
from firmware.app import App
from firmware.storage.store import Store
from firmware.shells.script import wait
wait(app := App(Store(), {}, can_listen=True), 5000)
print(app.context.listening, [name for name in sys.modules if "friends" in name or "websockets" in name])
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "None []\n"


def test_a_kiosk_never_listens(relay, tmp_path):
    (me := open_a_table(host(relay, tmp_path))).phone().join("Ann")
    me.store.close()
    me = host(relay, tmp_path, mode="kiosk").do("wait:5000")
    assert (me.app.context.use_a_phone, relay.starts) == (None, 1)


def test_bots_fill_the_seats_and_it_stays_on_and_lit_while_the_phones_play(relay):
    me = open_a_table(host(relay))
    ann = me.phone().join("Ann")
    me.do("wait:900 a wait:4000000")
    assert len(ann.state["position"]["seats"]) == 2 and not (me.app.finished or me.app.lit)
    ann.play()
    assert me.app.lit
    play_until(me, [ann], lambda: "A REMATCH" in me.text)
    assert len(export(me)) == 1


def test_a_table_that_nobody_came_to_powers_off_in_the_end_and_does_not_open_again(relay, tmp_path):
    me = open_a_table(host(relay, tmp_path, config={"power_off_after": 60})).do("wait:110000")
    me.store.close()
    assert me.app.finished and host(relay, tmp_path).screen == "home"


def test_after_a_power_cut_it_listens_again_by_itself_but_not_after_it_was_left(relay, tmp_path):
    me = open_a_table(host(relay, tmp_path))
    ann, secret = me.phone().join("Ann"), me.app.screen.party.secret
    play_until(
        me.do("wait:900 a"), [ann], lambda: ann.state.get("at", 0) > 5 and ann.state["legal"]
    ).store.close()
    me = host(relay, tmp_path).do("wait:100")
    (again := me.phone()).send(resume=ann.token)
    assert (again.state, relay.orders["secret"], relay.orders["port"]) == (ann.state, secret, 8642)
    me.do("hold:b").store.close()
    me = host(relay, tmp_path).do("wait:100")
    assert (me.screen, relay.is_listening) == ("home", False)
    assert open_a_table(me).phone().send(resume=ann.token) == ""


def test_a_relay_that_dies_is_started_again(relay):
    me = open_a_table(host(relay))
    ann = me.phone().join("Ann")
    relay.stop()
    assert "HAS STOPPED" in me.do("wait:100").words
    assert me.do("wait:4000").phone().send(resume=ann.token) == ""


@pytest.mark.parametrize(("game", "rules"), [("IDIOT", "PARTY"), ("VILLAGE", None)])
def test_one_person_plays_on_the_buttons_and_a_monitor_never_shows_their_hand(relay, game, rules):
    me = open_a_table(host(relay, config={"score.players": ["Cy"]})).do("b").set("GAME", game)
    ann = me.phone().join("Ann")
    table = (
        me.set(*(("RULES", rules) if rules else ("ROUNDS", "3")))
        .choose("I PLAY ON THIS DEVICE", "CY")
        .app.screen
    )
    me.do("wait:900 a")

    def has_ended():
        if me.screen in ("table", "swap"):
            assert (
                me.position["seats"][table.party.own_seat(table.party.on_the_device)]["hand"].count("?") == 0
            )
            assert me.app.public_frame().bits != me.app.frame().bits
        elif me.screen == "decree" or "A NEXT ROUND" in me.text or "A MY RULE" in me.text:
            me.do("wait:1100 a")
        if decrees := [action for action in ann.state.get("actions", []) if action.startswith("decree")]:
            ann.play(decrees[0])
        while game == "VILLAGE" and ann.state.get("legal"):  # two who forget every rule are fined for ever
            view, move = table.party.game.view(None), ann.state["legal"][0]
            owing = [] if move.startswith("forget") else owed(view.rules, view.position, move)
            assert ann.play(move, gestures=[rule.gesture for rule in owing]) == ""
        return "A REMATCH" in me.text

    play_until(me, [ann], has_ended)
    assert {each["player"] for each in export(me)[0]["rounds"][0]} >= {"Ann", "Cy"}


def test_with_no_wifi_it_asks_for_the_country_once_makes_a_hotspot_and_puts_the_radio_back(relay):
    with a_pi_with_no_network() as radio:
        me = (
            open_a_table(host(relay).on_the_handheld())
            .do("wait:600 a right right")
            .choose("CAMBODIA")
            .do("wait:200")
        )
        joining = scanned(me, 0)
        name, password = joining.removeprefix("WIFI:T:WPA;S:").removesuffix(";;").split(";P:")
        assert (radio.country, relay.is_listening, relay.orders["address"]) == ("KH", True, "10.42.0.1")
        assert f"ssid={name}\n" in radio.profile and f"psk={password}\n" in radio.profile
        assert scanned(me.do("right"), 0).startswith("http://")
        me.do("hold:b")
        assert radio.is_down.wait(30) and radio.switches == (False, True, "00", None)
        assert scanned(open_a_table(me.do("up up")).do("wait:700"), 0) == joining


def beside(me):
    (phone := me.do("wait:100").phone()).send(watch=True)
    phone.type = lambda text: phone.send(
        type=text, into=phone.last("companion")["companion"]["entry"]["number"]
    )
    return phone


def test_one_scan_lets_a_phone_type_names_and_a_code_until_the_device_goes_home(relay):
    me = host(relay).choose("KEEP SCORE", "PLAYERS", "ADD").do("hold:up")
    phone = beside(me)
    assert me.screen == "speller" and "1 to 32" in phone.type("x" * 33)
    phone.type("Zoë O'Neil")
    assert phone.send(type="Late", into=1) == "the device has gone on to something else"
    me.do("wait:900").choose("ADD").do("wait:60")
    phone.type("李")
    assert list(Book(me.store).names.values()) == ["Zoë O'Neil", "李"]
    assert not me.do("hold:b").app.context.listening and not relay.is_listening


def test_leaving_a_code_that_nobody_scanned_stops_listening(relay):
    me = host(relay).choose("KEEP SCORE", "PLAYERS", "ADD").do("hold:up wait:100")
    assert relay.is_listening and me.do("b").screen == "speller" and not relay.is_listening


def test_a_phone_follows_the_whole_sheet_and_enters_its_scores(relay):
    me = host(relay, mode="score", config={"score.players": TEN[:2]}).choose("ANY GAME", "START")
    phone = beside(me.do("b").choose("MORE", "SHOW IT ON A PHONE"))
    me.do("b b wait:60")
    assert "a whole number or a half" in phone.type("7.25")
    phone.type("7,5"), phone.type("-3")
    sheet = phone.last("companion")["companion"]["sheet"]
    assert (sheet["names"], sheet["rows"], sheet["totals"]) == (
        ["Ann", "Bea"],
        [["1", 7.5, -3]],
        ["Total", 7.5, -3],
    )


def test_a_download_and_the_date_each_wait_for_a_on_the_device(relay, tmp_path):
    me = host(relay).choose("MORE", "SETTINGS", "USE A PHONE")
    me.store.save(
        "rules",
        json.loads((ROOT / "tests/samples/1.4.2/backup.json").read_text())["files"]["rules"]
        | {"x": "é" * 9000},
    )
    phone = beside(me)
    phone.send(want="backup")
    assert phone.send(more=True) == "answer the question on the device first"
    me.do("b wait:60")
    assert not phone.last("file")
    phone.send(want="backup")
    me.do("wait:1200 a wait:60")
    while not phone.last("file")["done"]:
        phone.send(more=True)
    (tmp_path / "backup.json").write_text("".join(message.get("piece", "") for message in phone.heard))
    assert "rules" in dict(read_backup(tmp_path / "backup.json"))
    phone.send(date="2026-12-30")
    assert "WEDNESDAY 30 DEC 2026" in me.text and me.app.context.today() == ""
    assert me.do("wait:1200 a").app.context.today() == "2026-12-30"


def test_the_device_rests_while_a_message_outlasts_the_chance_to_call(relay):
    me = open_a_table(host(relay, config={"score.players": ["Cy"]})).do("b").set("GAME", "VILLAGE")
    ann = me.phone().join("Ann")
    game = me.choose("I PLAY ON THIS DEVICE", "CY").do("wait:900 a").app.context.listening.party.game
    play_until(me, [ann], lambda: game.match.turn is None and me.screen == "phones")
    while not game.evening.rituals:
        decrees = [action for action in ann.state["actions"] if action.startswith("decree")]
        ann.play(decrees[0]) if decrees else me.do("wait:1100 a")
    play_until(me, [ann], lambda: "call" in ann.state.get("actions", []))
    me.do("b")  # Cy is in the menu while Ann calls, and until the next move is being shown
    ann.play("call")
    while not game.view(None).held:
        ann.play() if ann.state["legal"] else me.do("wait:100")
    closes, table = game.view(None).held.closes, me.app.stack[-2].table
    me.do(f"wait:{closes - me.app.context.now - 300} b wait:200")
    assert table.animation and table.view.held
    me.app.step([], closes + 100)
    assert me.app.screen.due > closes + 100
