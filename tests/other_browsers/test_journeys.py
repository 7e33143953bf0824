"""The main journeys of the game's page and of the phones'."""

from selenium.webdriver import ActionChains, Keys

from tests.support.host import Host
from tests.support.player import Person
from tests.web.phone import TAKE_A_TURN
from tests.web.visitor import CLOCK, unhurried

KEYS = {
    "a": Keys.ENTER,
    "b": Keys.ESCAPE,
    "up": Keys.UP,
    "down": Keys.DOWN,
    "left": Keys.LEFT,
    "right": Keys.RIGHT,
}


class Game:
    def __init__(self, window):
        self.window = window
        self.has_started()

    def has_started(self):
        self.window.until("document.getElementById('loading').hidden")
        assert self.window.find("#trouble").text == ""
        self.window.run(
            f"{CLOCK} freeze(); onkeyup = onpointerup = (event) => (window.lastUp = event.key?.length !== 1)"
        )

    def do(self, words, by_the_buttons=False):
        for word in unhurried(words).split():
            verb, _, what = word.partition(":")
            if verb == "wait":
                self.window.run(f"wind({what})")
                continue
            self.window.run("window.lastUp = null")
            if by_the_buttons:
                self.window.find(f"[data-key={word}]").click()
            else:
                ActionChains(self.window.driver).send_keys(
                    what + Keys.ENTER if what else KEYS[word]
                ).perform()
            self.window.until("window.lastUp")  # WebKit's driver does not wait for it
        return self

    @property
    def words(self):
        return self.window.run("return document.getElementById('words').textContent")


def test_a_game_goes_on_after_a_reload_with_no_network_to_its_result(open_a_window, server):
    me, opening = Game(open_a_window(f"{server.address}?seed=7")), "a a a" + " wait:9000 a" * 3 + " wait:9000"
    table = me.do(opening, by_the_buttons=True).words
    assert table == Person(seed=7).do(unhurried(opening)).says
    me.window.photograph("the table")
    me.window.run("navigator.serviceWorker.ready.then(() => (window.isKept = true))")
    me.window.until("window.isKept")
    server.shutdown()
    server.server_close()
    me.window.driver.get(server.address)  # Firefox's refresh() goes round what the page has kept
    me.has_started()
    assert me.words.partition("Your hand")[2] == table.partition("Your hand")[2]
    for _ in range(300):
        if me.do("wait:9000").window.screen == "result":
            break
        me.do("a")
    assert "Idiot" in me.words and me.window.screen == "result"


def test_a_link_opens_a_puzzle_which_is_solved_and_shared(open_a_window, server):
    me = Game(open_a_window(f"{server.address}?puzzle=b76edf1d"))
    assert "Solved!" in me.do("right a wait:9000 a wait:9000").words
    me.window.find("#share").click()
    me.window.until("/Copied|puzzle=b76edf1d/.test(document.getElementById('trouble').textContent)")


def test_a_keyboard_types_a_name_and_scores(open_a_window, server):
    me = Game(open_a_window(f"{server.address}?mode=score"))
    assert "max" in me.do("down down down a a wait:1100 type:max").words
    me.do("b up a a wait:1100 type:12.5 type:-3 type:7 type:0")
    assert "scored 12.5" in me.words and "scored -3" in me.words


def test_two_phones_finish_a_game_through_a_reload(open_a_window, tmp_path):
    with Host(tmp_path) as host:
        ann, bea = phones = [open_a_window(host.links["join"]) for _ in range(2)]
        for phone, name in zip(phones, ("Ann", "Bea"), strict=True):
            phone.until("document.getElementById('name')").send_keys(name + Keys.ENTER)
            phone.until("!document.getElementById('name')")
        ann.until("document.body.innerText.includes('Bea')")
        ann.until(
            "[...document.querySelectorAll('button')].find((each) => each.innerText === 'Deal')"
        ).click()
        for turn in range(20_000):
            if turn == 40:
                bea.driver.refresh()
                bea.until("document.querySelector('.mine')")
                bea.photograph("a phone")
            if ann.screen == "result":
                break
            for phone in phones:
                phone.run(f"({TAKE_A_TURN})()")
        bea.until("/win/.test(document.body.innerText) && document.body.dataset.screen === 'result'")
