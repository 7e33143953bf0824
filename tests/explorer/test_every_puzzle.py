import pytest

from firmware.puzzles.collection import every_puzzle
from tests.explorer.atlas import Atlas
from tests.explorer.errands import solve
from tests.explorer.lives import new_player

PARTS = 8


@pytest.mark.parametrize("part", range(PARTS))
def test_every_puzzles_solution_is_played_through_with_every_frame_drawn(part):
    with new_player(part, Atlas()) as me:
        me.go_home()
        assert [puzzle.id for puzzle in list(every_puzzle())[part::PARTS] if not solve(me, puzzle)] == []
