"""What ``idiot script`` and the flags of the three ways to play offer to a program."""

import resource
import signal

import pytest

from firmware import __version__
from firmware.app import App
from firmware.shells.script import obey
from firmware.storage.store import Store
from firmware.table.table import Table
from tests.support.command import idiot, lines, refusal


def script(words, *flags, **options):
    return idiot("script", "--seed", 1, *flags, stdin=words, **options)


def test_the_version():
    assert idiot("--version").stdout == f"idiot {__version__}\n"


def test_a_list_gives_all_its_rows_and_choose_presses_one():
    home, more, rules, down, _, _, swap = lines(
        script("choose:more choose:HOUSE_RULES down hold:b choose:IDIOT a")
    )
    assert (home["rows"][-1], home["row"], set(home["rows"]) <= set(home["text"])) == ("MORE...", 0, True)
    assert (more["rows"][0], rules["text"][0], down["row"]) == ("SETTINGS", "HOUSE RULES", 1)
    assert not swap.keys() & {"rows", "row", "tour"}


def test_choose_names_the_rows_if_there_is_no_such_row():
    assert "IDIOT | ALL GAMES | WITH FRIENDS" in refusal(script("choose:CHESS"))
    assert "is not a list" in refusal(script("a a choose:IDIOT"))


def test_choose_works_on_a_panel_that_has_gone_dark():
    assert lines(script("wait:200000 choose:IDIOT"))[-1]["screen"] == "new game"


def test_a_wait_draws_every_frame(monkeypatch):
    app, drawn, draw = App(Store(), {}, seed=1), [], Table.draw
    for word in ("a", "a", "a"):
        obey(app, word)
    monkeypatch.setattr(
        Table, "draw", lambda table, canvas: drawn.append(app.context.now) or draw(table, canvas)
    )
    for word in ("wait:3000", "a", "wait:9000"):
        obey(app, word)
    assert len(set(drawn)) > 2


def test_a_puzzle_opens_at_its_table_and_its_own_solution_solves_it():
    said = lines(script("up a wait:9000 a wait:9000 a wait:9000", "--puzzle", "7f65982a"))
    assert (said[0]["screen"], "SOLVED!" in said[-1]["text"]) == ("puzzle", True)


def test_a_tour_is_offered_and_every_screen_of_its_run_says_where_it_stands():
    said = lines(script("a a a b b a a wait:3000 b a hold:b", "--tour", "bcdef"))
    assert "TOUR CODE BCDEF" in said[0]["text"][0] and "tour" not in said[0] | said[-1]
    first = next(number for number, line in enumerate(said) if line["screen"] == "tour")
    start = {"tier": 1, "stop": 1, "lives": 3, "over": False, "won": False}
    assert all(line["tour"] == start for line in said[first:-1])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--puzzle", "nope"], "there is no puzzle"),
        (["--tour", "HELLO"], "is no code"),
        (["--tour", "BCDEF", "--mode", "kiosk"], "a kiosk opens no"),
    ],
)
def test_a_puzzle_or_tour_that_cannot_be_opened_is_refused(flags, cause):
    assert cause in refusal(script("", *flags))


def test_a_game_that_could_not_be_saved_ends_with_status_2(tmp_path):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    done = script("a a a", "--data", tmp_path, preexec_fn=fill_the_disk)
    assert "not saved: disk full" in refusal(done)
