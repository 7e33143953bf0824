"""A program that was written against an earlier release keeps working."""

import inspect
import subprocess
import sys
from importlib import import_module

import pytest

from engine.match import Player
from engine.village.rituals import RITUALS
from firmware.released.names import MOVED_MODULES, MOVED_NAMES
from tests.support.command import ROOT
from tests.support.player import Person
from tests.support.positions import position


def released():
    """Each module of each release, with its names. ``f(a, b=)`` took ``a`` and an optional ``b``."""
    modules, names = {}, []
    for path in sorted((ROOT / "tests/samples").glob("release-*.names.txt")):
        for line in path.read_text().splitlines():
            if line.startswith(" "):
                names.append(line.strip())
            else:
                names = modules.setdefault(line, [])
    return modules


RELEASED = released()


def takes(function, written):
    """Raises TypeError unless the function can be called in each way that the written arguments allowed."""
    before, _, after = (part.replace(",", " ").split() for part in written.partition("*"))
    signature = inspect.signature(function)
    signature.bind(*before, **{name.rstrip("="): None for name in after})
    signature.bind(**{name.rstrip("="): None for name in before + after})
    signature.bind(**{name: None for name in before + after if not name.endswith("=")})


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_imports_and_takes_its_arguments(module):
    for line in RELEASED[module]:
        dotted, _, arguments = line.rstrip(")").partition("(")
        name, _, method = dotted.partition(".")
        thing = getattr(import_module(module), name)
        if method:
            thing = inspect.getattr_static(thing, method)
        if inspect.isfunction(thing := getattr(thing, "__func__", thing)) and "(" in line:
            takes(thing, arguments)


def fresh_python(program):
    return subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("package", sorted({path.partition(".")[0] for path in MOVED_MODULES}))
def test_an_old_path_may_be_a_programs_first_import(package):
    old = next(path for path in MOVED_MODULES if path.startswith(package))
    done = fresh_python(f"import {old} as old, {MOVED_MODULES[old]} as new; print(old is new)")
    assert done.stdout == "True\n", done.stderr


def test_importing_everything_brings_the_names_that_have_moved():
    done = fresh_python("from firmware.store import *; print(reader.__name__, Store.__name__)")
    assert done.stdout == "reader Store\n", done.stderr


def test_the_list_holds_nothing_that_is_still_in_place():
    for place in MOVED_NAMES:
        module, _, name = place.rpartition(".")
        assert name not in vars(import_module(module))


def test_a_name_that_was_never_released_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        import_module("firmware.nonsense")
    with pytest.raises(AttributeError, match="nonsense"):
        _ = import_module("firmware.records.store").nonsense


def test_playing_loads_none_of_it():
    done = fresh_python(
        "import sys; from tests.support.screens import tour; import firmware.cli; list(tour());"
        "print([name for name in sys.modules if 'released' in name])"
    )
    assert done.stdout == "[]\n", done.stderr


@pytest.mark.parametrize(("game", "players"), [("idiot", 2), ("village", 3)])
def test_a_released_sitting_deals_plays_saves_and_comes_back(game, players):
    from firmware.screens.play.games import sitting_class, unfinished

    me, kind = Person(), sitting_class(game)
    context = me.app.context
    sitting = kind.deal(context, [Player("YOU"), *(Player(f"B{n}", "easy") for n in range(1, players))])
    me.go(sitting.start()).do("wait:9000 a wait:9000")
    sitting.play(sitting.match.view(0).legal_moves()[0])
    again = unfinished(context, only_last=True)
    assert (type(again), again.to_json(), again.slip()) == (kind, sitting.to_json(), sitting.slip())
    assert "YOU" in me.go(again.open()).app.screen.sitting.names
    apps_own = Person().do("a a").app.screen.sitting
    assert (apps_own.over, apps_own.slip(), apps_own.retried) == (False, None, False)


def test_the_smaller_retired_functions_still_work():
    from engine.bots.worlds import KNOWLEDGE, idiot_unseen
    from firmware.screens.village.penalties import Penalties
    from firmware.shelf import Shelf

    view = position(["7", "? ?"], pile="7 7")
    assert (idiot_unseen(view).count(7), KNOWLEDGE["idiot"].plain_move(view)) == (1, "7")
    me = Person().sit_in_village("5", "6", "7", levels=[None] * 3, rituals=["thank"]).do("a")
    assert Penalties(me.app.screen.sitting.evening).noticed("5", []) == ("THE TABLE", RITUALS["thank"])
    assert Shelf(me.app.context).name == "IDIOT"


def test_a_backup_can_still_be_made_and_read_as_a_whole(stored, tmp_path):
    from firmware.archive import gather, pack, unpack
    from firmware.store import Store

    (tmp_path / "backup.json").write_bytes(pack(files := gather(Store(stored))))
    assert (unpack(tmp_path / "backup.json"), len(files)) == (files, 7)
