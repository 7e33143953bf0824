"""The explorer finds each kind of fault that it is there to find, when one is put in."""

import pytest

from engine.game import Position
from firmware.games.idiot.idiot_screen import IdiotScreen
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket import saves
from firmware.table.tips import Tips
from firmware.ui.attention import Attention
from firmware.ui.screen import Screen
from tests.explorer import corners, device, errands
from tests.explorer.atlas import Atlas
from tests.explorer.lives import live, new_player, sweep


def fails(cause):
    return pytest.raises(AssertionError, match=cause)


def play(errand):
    for seed in range(6):
        live(seed, Atlas(), quick=True, errands=[errand], tapping=True)


def test_an_exception_that_the_kiosk_swallows(monkeypatch):
    monkeypatch.setattr(Tips, "next", lambda *_: {}["forget:4"])
    with fails("KeyError"):
        play(errands.a_visit_to_the_kiosk)


def test_a_step_that_does_not_return(monkeypatch):
    monkeypatch.setattr(device, "ENDLESS", 2)
    monkeypatch.setattr(IdiotTable, "stops", lambda _: [None for _ in iter(int, 1) if False])
    with fails("does not return"):
        play(errands.a_game_of_idiot)


def test_a_timer_that_stays_due(monkeypatch):
    monkeypatch.setattr(IdiotScreen, "next_tick", lambda _: 1)
    with fails("would spin"):
        play(errands.a_game_of_idiot)


def test_a_screen_with_no_way_home(monkeypatch):
    monkeypatch.setattr(Screen, "hold", lambda *_: None)
    with fails("no way home"):
        play(errands.a_stroll)


def test_a_view_that_holds_another_hand(monkeypatch):
    monkeypatch.setattr(Position, "view", lambda position, seat: position.copy())
    with fails("knows more than seat"):
        sweep(corners.the_swaps_menu, 1, Atlas())


def test_a_frame_that_peeks_at_the_stock(monkeypatch):
    draw = IdiotTable.draw

    def peek(table, canvas):
        draw(table, canvas)
        canvas.bits ^= sum(table.seat._game.match._position.stock[:1])

    monkeypatch.setattr(IdiotTable, "draw", peek)
    with fails("hidden cards are shuffled"):
        play(errands.a_game_of_idiot)


def test_a_missing_curtain(monkeypatch):
    monkeypatch.setattr(
        PassAndPlay, "screen", lambda play: play._screen_of(play._wanted(play._game.view(None)))
    )
    with fails("hand is shown to"):
        sweep(corners.making_a_rule, 1, Atlas())


def test_a_result_that_a_tap_dismisses(monkeypatch):
    monkeypatch.setattr(Attention, "heeds", lambda *_: True)
    with fails("a tap dismissed"):
        play(errands.a_visit_to_the_kiosk)


def test_records_that_disagree_with_a_recount(monkeypatch):
    count = saves.count_game
    monkeypatch.setattr(saves, "count_game", lambda *given, won, **more: count(*given, won=not won, **more))
    with fails("against the recount"):
        sweep(corners.the_last_result, 1, Atlas())


def test_what_is_never_reached():
    with new_player(1, atlas := Atlas()) as me:
        me.go_home()
        me.choose("IDIOT")
    assert {"the mode kiosk", "the screen Swap", "the row POWER OFF"} <= set(atlas.missing())
    assert not {"the screen NewGame", "the screen Home"} & set(atlas.missing())
