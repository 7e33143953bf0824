from random import Random

import pytest

from engine.idiot.rules import PRESETS
from firmware.friends.link import Link, Orders
from firmware.friends.party import Choices, Party
from firmware.friends.phones import Phones
from firmware.storage.store import Store
from tests.support.relay import fake_relay


class Table:
    """A party and its phones, under a simulated clock."""

    def __init__(self, relay, game, bots, rules, seed):
        self.relay, self.store, self.now, self._seed = relay, Store(), 0, seed
        self._open(Party(self.store, Choices(game, list(bots), PRESETS[rules], rounds=3)))

    def _open(self, party):
        self.party, self._link = party, Link(Orders(party.secret, "", 0))
        self._phones = Phones(party, self._link, Random(self._seed), str, self.now)
        self.step()

    def restart(self):
        self._link.close()
        self._open(Party.load(self.store))

    def step(self):
        for number, message in self._link.receive():
            self._phones.hear(number, message, self.now)
        self.party.tick(self.now)
        self._phones.tell(self.now)
        self._link.flush()
        self.relay.read()

    def wait(self, duration):
        end = self.now + duration
        while (due := self.party.due) is not None and due <= end:
            self.now = max(due, self.now)
            self.step()
        self.now = end

    def phone(self):
        return self.relay.phone(self.step)

    def seat(self, *names, **more):
        return [self.phone().join(name, **more) for name in names]

    def dealt(self, *names, **more):
        phones = self.seat(*names, **more)
        assert phones[0].send(start=True) == ""
        return phones

    def play_until(self, phones, done):
        for _ in range(5000):
            if done():
                return
            if not (movers := [phone for phone in phones if phone.state["legal"]]):
                self.wait(100)
            else:
                assert movers[0].play() == ""
        raise AssertionError("the game does not get there")


@pytest.fixture
def table():
    with fake_relay() as relay:
        yield lambda game="idiot", bots=(), rules="idiot", seed=1: Table(relay, game, bots, rules, seed)
