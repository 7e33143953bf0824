"""The web build carries the data files."""

from tests.support.player import Person
from tests.web.conftest import DESKTOP
from tests.web.visitor import Visitor, unhurried


def test_the_page_plays_a_puzzle_and_the_master(profile, server):
    me = Visitor(profile(DESKTOP), f"{server.address}?puzzle=b76edf1d")
    assert "Solved!" in me.do("right a wait:9000 a wait:9000").words

    me, script = Visitor(profile(DESKTOP), f"{server.address}?seed=7"), Person(seed=7)
    to_the_master, play = "a down right right right", "a a" + " wait:9000 a" * 4 + " wait:9000"
    assert "master" in me.do(to_the_master).words
    script.do(unhurried(f"{to_the_master} {play}"))
    assert (me.do(play).screen, me.words) == ("table", script.says)
