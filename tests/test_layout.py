"""The shape of the project."""

import ast
import re
import sys

import pytest

from engine.games import GAMES
from firmware.games import SHORT_TITLES, TITLES
from firmware.games.kinds import kind_of
from firmware.kiosk.games import SHOWS
from firmware.pocket.setups import SETUPS
from tests.support.command import ROOT
from tools.diagrams import drawings

PACKAGES = {"engine", "display", "input", "firmware"}


def sources(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text())


def imports(folder):
    """Each file, with the dotted name of each thing that it imports."""
    for path, tree in sources(folder):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path, prefix + each.name) for each in node.names)


def packages_used(folder):
    return {name.partition(".")[0] for _, name in imports(folder)}


def importers(folder, *modules):
    return {path for path, name in imports(folder) if f"{name}.".startswith(tuple(f"{m}." for m in modules))}


def test_the_engine_has_only_the_standard_library_and_no_clock_or_files():
    allowed = sys.stdlib_module_names - {"time", "datetime", "os", "pathlib", "io"}
    assert packages_used("engine") - {"engine"} <= allowed


@pytest.mark.parametrize(("library", "home"), [("luma", "display/oled.py"), ("gpiozero", "input/gpio.py")])
def test_each_hardware_library_has_one_home(library, home):
    assert {path for package in PACKAGES for path in importers(package, library)} == {home}


def test_no_code_tests_for_a_games_name_or_for_the_name_you():
    compared = [
        (path, part.value)
        for package in PACKAGES
        for path, tree in sources(package)
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and part.value in (*GAMES, "YOU")
    ]
    assert compared == []


def test_the_device_has_every_game_of_the_engine():
    assert list(TITLES) == list(SHORT_TITLES) == list(SETUPS) == list(SHOWS) == list(GAMES)
    assert [kind_of(game).live.game for game in GAMES] == list(GAMES)


def test_every_public_class_says_what_it_is():
    silent = [
        (path, node.name)
        for package in PACKAGES
        for path, tree in sources(package)
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_") and not ast.get_docstring(node)
    ]
    assert silent == []


def test_the_checkout_has_no_symbolic_link():
    assert [
        path for folder in (*PACKAGES, "systemd") for path in (ROOT / folder).rglob("*") if path.is_symlink()
    ] == []


def test_every_link_in_the_manual_leads_somewhere():
    def places(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    dead = []
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for path, place in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (place and place not in places(target)):
                dead.append((page.name, path, place))
    assert dead == []


def test_the_manuals_drawings_are_those_that_the_code_makes_now():
    assert {name: (ROOT / "docs/images" / name).read_text("utf-8") for name in drawings()} == drawings()
