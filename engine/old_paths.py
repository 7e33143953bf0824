"""Keeps the import paths and names of earlier releases working. Internal.

The list of what has moved is in ``firmware/released/``. It is loaded only after an import has missed, so a
program that uses today's names never pays for it.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType


def _released() -> ModuleType | None:
    """None if the engine has been copied away from the other packages."""
    return import_module("firmware.released") if find_spec("firmware") else None


class _Loader(SourceFileLoader):
    """Loads one of our modules, and lets it answer to the names that it used to have."""

    def exec_module(self, module: ModuleType) -> None:
        def old_name(name: str) -> object:
            # Python itself probes for __path__ and the like, but asks for __all__ only on ``import *``.
            if (name.startswith("_") and name != "__all__") or not (released := _released()):
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return released.find_name(module.__name__, name)

        super().exec_module(module)
        vars(module)["__getattr__"] = old_name


class _Finder:
    def __init__(self, package: str) -> None:
        self._prefix = f"{package}."

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(self._prefix):
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
        spec = next(filter(None, (finder.find_spec(name, path) for finder in others)), None)
        # A folder with no source in it is only the bytecode that a moved package left behind.
        if spec is None or spec.origin is None:
            released = _released()
            return (released and released.find_module(name)) or spec
        # Another loader is some tool's, such as a fuzzer's, and must not be passed over.
        if type(spec.loader) is SourceFileLoader and spec.submodule_search_locations is None:
            spec.loader = _Loader(name, spec.origin)
        return spec


def keep_old_paths(package: str) -> None:
    sys.meta_path.insert(0, _Finder(package))
