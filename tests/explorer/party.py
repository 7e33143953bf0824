"""An evening on phones that are slow, repeat themselves, drop out and send nonsense."""

from firmware.friends.phone_table import PhoneTable
from tests.explorer.device import Fault
from tests.support.nonsense import assert_keeps_secrets, nonsense
from tests.support.player import may_choose
from tests.support.scenes.phones import is_waiting

MOST_TURNS = 40_000


def _table(me):
    return next((screen for screen in me.device.app.stack if isinstance(screen, PhoneTable)), None)


class Guest:
    def __init__(self, me, name):
        self._me, self.name, self._is_a_page = me, name, me.rng.random() < 0.7
        self._slowness = me.rng.choice([0, 0, 0.3, 0.8])
        self._phone = self._connect().join(name, page=self._is_a_page)
        self._token, self._last = self._phone.token, None

    def _connect(self):
        self._start = self._me.device.relay.starts
        return self._me.device.relay.phone(lambda: self._me.device.wait(30))

    def come_back(self):
        self._phone.hang_up()
        self._phone = self._connect()
        if self._phone.send(resume=self._token, page=self._is_a_page):  # they were sent away between games
            self._phone.send(join=self.name, page=self._is_a_page)
            self._token = self._phone.last("token").get("token", "")

    def do_something(self, party):
        rng, phone, luck = self._me.rng, self._phone, self._me.rng.random()
        state = phone.state
        del phone.heard[:-3]
        if state and state not in phone.heard:
            phone.heard.insert(0, state)
        member = party.called(self.name)
        if self._start != self._me.device.relay.starts or luck < 0.004 or not state:
            self.come_back()
        elif luck < 0.03:
            phone.send(**nonsense(rng, state["at"]))
        elif luck < 0.06 and self._last:
            at = party.at
            if (
                not phone.send(**self._last)
                and self._last["at"] < at
                and not self._last["move"].startswith("up:")
            ):
                raise Fault(f"a move counted twice: {self._last}")
        elif luck < 0.08 and member and state["at"] == party.at and party.game:
            assert_keeps_secrets(party, member, state, rng)
        elif luck < 0.085:
            phone.send(accuse=rng.choice(party.members).name, rule=0)
        elif luck < 0.087:
            phone.send(replace=rng.choice(party.members).name)
        elif party.vote:
            phone.send(vote=rng.random() < 0.6)
        elif member and party.is_replaced(member) and luck < 0.3:
            phone.send(back=True)
        elif rng.random() >= self._slowness:
            self._play(state)

    def _play(self, state):
        rng = self._me.rng
        others = [each for each in state["actions"] if each != "hurry" and not each.startswith("gesture")]
        if any(each.startswith("decree") for each in others):
            others.append("rule:Never say card")
        if moves := state["jumps"] or state["legal"][:1] or (others if rng.random() < 0.2 else []):
            self._last = {"at": state["at"], "move": rng.choice(moves)}
            self._phone.send(**self._last)


def a_party(me, quick):
    rng = me.rng
    with me.errand():
        me.device.store.delete("phones")  # a stroll may have left a game
        me.choose("WITH FRIENDS", "ON OUR PHONES")
        me.press("b")
        me.set("GAME", game := rng.choice(["IDIOT", "VILLAGE"]))
        if game == "IDIOT":
            me.find("RULES")
            me.press(*["right"] * rng.randrange(7))
        else:
            me.set("ROUNDS", 1 if quick else 3)
        me.set("BOTS", rng.randrange(2))
        guests = [Guest(me, "Early bird")] if rng.random() < 0.5 else []
        if rng.random() < 0.5 and me.has_row("I PLAY ON"):
            me.choose("I PLAY ON", "TYPE A NAME")
            me.spell("ME")
        me.device.wait(100)
        guests += [Guest(me, f"Guest of honour {n}") for n in range(rng.randrange(1, 3))]
        _play_it_out(me, guests)


def _play_it_out(me, guests):
    rng = me.rng
    for _ in range(MOST_TURNS):
        table = _table(me)
        if table.party.game and table.party.game.over:
            return
        rng.choice(guests).do_something(table.party)
        me.device.wait(rng.choice([30, 30, 400]))
        if me.screen is table:
            if table.verb and rng.random() < 0.3:
                me.press("a")
        elif not is_waiting(me.screen) or may_choose(me.screen):
            me.press("b" if me.screen.name == "menu" else "a")
        if me.has_mishaps and rng.random() < 0.002:
            at, dealt = table.party.at, table.party.game
            me.restart(cleanly=False, mode="play")
            me.device.wait(100)
            if dealt and _table(me).party.at < at:
                raise Fault("a power cut lost a move on the phones")
    raise Fault("the party's game never ends")
