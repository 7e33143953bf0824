"""The phones' page, in real browsers at a real host. Each leaves its screenshots in build/phones/."""

import json

import pytest

from firmware.shells.script import describe
from tests.support.command import ROOT, idiot
from tests.support.host import Host
from tests.support.player import Person
from tests.web.conftest import DESKTOP, PHONE
from tests.web.phone import NARROW, Phone, play_until

PICTURES = ROOT / "build/phones"
NAMES = ["Ann", "Bea", "Émile", "Wolfgang"]


@pytest.fixture
def open_a_page(chromium):
    """None may meet an error, break its own policy, or ask any other host for anything."""
    made, faults = [], []

    def make(address, size=PHONE):
        made.append(context := chromium.new_context(**size))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on(
            "request",
            lambda asked: asked.url.startswith(("http://127.0.0.1:", "blob:")) or faults.append(asked.url),
        )
        return Phone(context, address)

    yield make
    for context in made:
        context.close()
    assert faults == []


def seated(open_a_page, host):
    return [
        open_a_page(host.links["join"], PHONE if n else NARROW).join(name) for n, name in enumerate(NAMES)
    ]


def survive_a_reload_and_a_killed_host(phones, host):
    ann = phones[0]
    ann.page.wait_for_timeout(500)
    cards, at = ann.cards, ann.at
    ann.page.reload()
    ann.page.wait_for_selector(".mine")
    assert (ann.cards, ann.at) == (cards, at)
    host.kill()
    ann.sees("Looking for the table")
    host.start()
    for phone in phones:
        phone.page.wait_for_selector("body:not(.cut-off)")
    assert (ann.cards, ann.at) == (cards, at)


def test_four_phones_finish_a_game_of_idiot(open_a_page, tmp_path):
    with Host(tmp_path) as host:
        television = open_a_page(host.links["table"], DESKTOP).sees("Scan to play")
        ann, bea, *_ = phones = seated(open_a_page, host)
        ann.sees(NAMES[1]).sees(NAMES[3]).photograph(PICTURES / "1 the lobby.png")
        television.photograph(PICTURES / "television, lobby.png")
        bea.sees("Waiting for Ann to deal")
        ann.tap("Deal").sees("Choose 3 cards to lie face up").photograph(PICTURES / "2 the swap.png")
        play_until(phones, lambda: ann.at > 14)
        play_until(phones[1:], lambda: ann.page.locator(".cue.now").count())
        ann.page.wait_for_timeout(600)
        ann.photograph(PICTURES / "3 my turn.png")
        bea.photograph(PICTURES / "4 waiting.png")
        television.photograph(PICTURES / "television, table.png")
        assert "Your turn" in ann.page.inner_text("#spoken") and television.cards == []
        survive_a_reload_and_a_killed_host(phones, host)
        bea.tap("Rules").sees("Four alike burn the pile").photograph(PICTURES / "5 the rules.png")
        bea.tap("Close")
        play_until(phones, lambda: ann.screen == "result")
        ann.photograph(PICTURES / "6 the result.png")
        (game,) = json.loads(idiot("export", "--data", tmp_path).stdout)["games"]
        bea.sees(f"{game['winner']} wins!")
        ann.tap("Play again")
        bea.sees("Choose 3 cards")


def test_four_phones_finish_a_round_of_village_idiot_and_vote_on_a_typed_rule(open_a_page, tmp_path):
    with Host(tmp_path, "--game", "village") as host:
        ann, *_ = phones = seated(open_a_page, host)
        ann.tap("Deal")
        play_until(phones, lambda: ann.at > 30)
        play_until(phones[1:], lambda: ann.page.locator(".cue.now").count())
        ann.photograph(PICTURES / "7 village.png")
        survive_a_reload_and_a_killed_host(phones, host)
        play_until(phones, lambda: any(phone.screen == "round" for phone in phones))
        for phone in phones:
            phone.sees("is the Mayor!")
        mayor = next(phone for phone in phones if phone.page.locator(".typing").count())
        mayor.page.get_by_label("Or type any rule").fill("Never say <b>card</b>")
        mayor.photograph(PICTURES / "8 the mayor.png")
        mayor.tap("Proclaim it")
        caller, second, third = (
            phone.sees("Never say <b>card</b>") for phone in phones if phone is not mayor
        )
        caller.tap("Call out").tap(NAMES[phones.index(mayor)])
        second.sees("out!").photograph(PICTURES / "9 a vote.png")
        for phone in (second, third):
            phone.page.wait_for_timeout(500)
            phone.tap("Guilty")
        caller.sees("A fine")


def test_the_page_is_small_and_a_long_name_stays_text(open_a_page, tmp_path):
    with Host(tmp_path) as host:
        page = open_a_page(host.links["join"]).sees("Your name").page
        sizes = page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        assert 20_000 < sum(sizes) < 150_000
        name = "<img src=x>" + "W" * 21
        open_a_page(host.links["join"], NARROW).join(name).sees(name).photograph(PICTURES / "a long name.png")


def test_a_phone_types_for_the_device_follows_its_sheet_and_downloads_the_scores(open_a_page):
    me = Person(
        mode="score", can_listen=True, config={"phones.address": "127.0.0.1", "score.players": NAMES[:3]}
    )
    me.choose("ANY GAME", "GAME").do("hold:up wait:100")
    phone = open_a_page(describe(me.app)["join"], NARROW)

    def until(done):
        """The device's clock is simulated, so it runs only while we wait here."""
        for _ in range(3000):
            if done():
                return me.do("wait:1200")
            me.do("wait:25")
            phone.page.wait_for_timeout(10)
        raise AssertionError(me.text)

    def enter(label, text):
        until(phone.page.get_by_label(label).count)
        phone.page.get_by_label(label).fill(text)
        phone.tap("Enter")
        until(lambda: not phone.page.get_by_label(label).count())

    enter("THE GAME'S NAME", "Crème brûlée")
    me.choose("START")
    for seat, score in enumerate(("12", "-3.5", "40"), 1):
        enter(f"{seat} OF 3", score)
    me.do("a")
    enter("ROUND 2, 1 OF 3", "7")
    phone.sees("Crème brûlée").sees("-3.5").photograph(PICTURES / "a sheet.png")
    with phone.page.expect_download() as download:
        phone.tap("Download the scores")
        until(lambda: me.screen == "confirm").do("a")
        until(phone.page.get_by_text("in your downloads").count)
    assert "Émile,1,40" in download.value.path().read_text()
    me.do("hold:b")
