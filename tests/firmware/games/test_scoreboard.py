import pytest

from firmware.games.village.scoreboard import Places
from firmware.games.village.scores import Score
from tests.support.player import Person


@pytest.mark.parametrize("players", [2, 5, 6, 10, 11, 25])
def test_every_place_can_be_seen_however_many_have_played(players):
    rows = [Score(None, f"N{place}", "", "", "0", str(place)) for place in range(1, players + 1)]
    me = Person().go(Places("PLACES").of(rows))
    seen = {text for _ in rows for text in (*me.text, *me.do("down").text)}
    assert {row.name for row in rows} <= seen
