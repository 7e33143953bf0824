"""The shape of the project."""

import ast
import sys

import pytest

from tests.support.command import ROOT

PACKAGES = {"engine", "display", "input", "firmware"}


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in (
                    [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                ):
                    yield path.relative_to(ROOT).as_posix(), name.split(".")[0]


@pytest.mark.parametrize(
    ("package", "siblings"), [("engine", set()), ("input", set()), ("display", {"engine"})]
)
def test_a_package_imports_only_the_siblings_that_it_may(package, siblings):
    assert {name for _, name in imports(package)} & PACKAGES <= {package, *siblings}


def test_the_engine_has_only_the_standard_library_and_no_clock_or_files():
    used = {name for _, name in imports("engine")} - {"engine"}
    assert used <= sys.stdlib_module_names - {"time", "datetime", "os", "pathlib", "io"}


@pytest.mark.parametrize(("library", "home"), [("luma", "display/oled.py"), ("gpiozero", "input/gpio.py")])
def test_each_hardware_library_has_one_home(library, home):
    assert {path for package in PACKAGES for path, name in imports(package) if name == library} == {home}
