"""Everything that only earlier releases had: their import paths, their names, and code that is out of use.

Nothing imports this package. ``engine/old_paths.py`` turns to it when an import misses. When you move or rename
something public, add a line to ``names.py``; when something falls out of use, move its code here too. A renamed
method is the exception: Python looks for it on the class, so its old name stays there as an alias.
"""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from firmware.released.names import MOVED_MODULES, MOVED_NAMES, OLD_PACKAGES


class _Alias(Loader):
    """Puts today's module under an old path, so that both are one object."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in MOVED_MODULES:
            sys.modules[module.__name__] = import_module(MOVED_MODULES[module.__name__])


def find_module(name: str) -> ModuleSpec | None:
    if name in MOVED_MODULES or name in OLD_PACKAGES:
        return ModuleSpec(name, _Alias(), is_package=name in OLD_PACKAGES)
    return None


def find_name(module: str, name: str) -> object:
    moved = [place.rpartition(".")[2] for place in MOVED_NAMES if place.rpartition(".")[0] == module]
    if name == "__all__" and moved:
        return moved + [each for each in vars(sys.modules[module]) if not each.startswith("_")]
    if not (place := MOVED_NAMES.get(f"{module}.{name}")):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, today = place.rpartition(".")
    return getattr(import_module(home), today)
