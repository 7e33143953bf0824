"""Runs under Pyodide. From sources.zip and the standard library it makes game.zip and library.zip.

They hold bytecode, so that a start compiles nothing, and only of the modules that the game can come to import.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path

WORK = Path("/work")
START = "firmware.shells.browser"
CODECS = (
    "utf_8_sig",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp437",
    "ascii",
)
IMPORTED_BY_C = ("_strptime", *(f"encodings.{codec}" for codec in CODECS))
# Some function imports each of these, but none that a browser calls.
NEVER = """
    firmware.friends firmware.device.report display.oled segno.cli segno.helpers argparse bz2 compression.bz2
    compression.lzma compression.zstd configparser ctypes doctest email fractions decimal _pydecimal getopt
    gettext http importlib._bootstrap importlib._bootstrap_external importlib.metadata lzma
    multiprocessing optparse pdb pickle plistlib pprint py_compile pydoc _pydatetime _pyio _ast_unparse _pyrepl
    statistics tarfile tracemalloc unittest urllib.request webbrowser xml
"""
READ_THEIR_DOCSTRINGS = ("pyodide/", "_pyodide/")

Files = dict[str, bytes]


def files_in(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(path: str, source: bytes) -> Iterator[str]:
    """Those inside functions too, unless they are in ``NEVER``. Some of the names are no module's."""
    package, tree = path.rpartition("/")[0].replace("/", "."), ast.parse(source)
    never = tuple(f"{module}." for module in NEVER.split())
    at_once = [
        *tree.body,
        *(node for each in tree.body if isinstance(each, ast.ClassDef) for node in each.body),
    ]
    yield package
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [module, *(f"{module}.{each.name}" for each in node.names)]
        else:
            continue
        yield from (name for name in names if node in at_once or not f"{name}.".startswith(never))


def needed(files: Files, at_the_start: list[str]) -> set[str]:
    """The paths of the modules that Pyodide starts with, and of all that the game can reach."""
    paths = {module_of(path): path for path in files if path.endswith(".py")}
    reached, waiting = set(), [START, *IMPORTED_BY_C]
    while waiting:
        module = waiting.pop()
        if (path := paths.get(module)) and path not in reached:
            reached.add(path)
            waiting += imports_in(path, files[path])
    reached |= {paths[module] for module in at_the_start if module in paths}
    return {
        path for path in reached if not FrozenImporter.find_spec(module_of(path))
    }  # the interpreter has those


class Trimmer(ast.NodeTransformer):
    """Takes out what only a reader needs: docstrings, and the types of functions."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.copy_location(ast.Pass(), node) if isinstance(node.value, ast.Constant) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if not any(
            "register" in ast.unparse(each) for each in node.decorator_list
        ):  # which goes by the types
            node.returns = None
            for argument in (*node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
        return self.generic_visit(node)


def bytecode(path: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    if not path.startswith(READ_THEIR_DOCSTRINGS):
        tree = Trimmer().visit(tree)
    unchecked = (1).to_bytes(4, "little") + bytes(8)  # against any source
    return (
        importlib.util.MAGIC_NUMBER
        + unchecked
        + marshal.dumps(compile(tree, path, "exec", dont_inherit=True))
    )


def write(archive: Path, files: Files, modules: set[str]) -> None:
    """Not compressed, since the whole is smaller than the sum of its files would be."""
    folders = {path.partition("/__init__.py")[0] for path in modules}
    with zipfile.ZipFile(archive, "w") as written:
        for path, content in files.items():
            if path in modules:
                written.writestr(zipfile.ZipInfo(f"{path}c"), bytecode(path, content))
            elif path.endswith((".bin", ".txt", ".csv")) and not folders.isdisjoint(
                map(str, Path(path).parents)
            ):
                written.writestr(zipfile.ZipInfo(path), content)


def main() -> None:
    at_the_start = list(sys.modules)
    library = files_in(next(Path(each) for each in sys.path if each.endswith(".zip")))
    game = files_in(WORK / "sources.zip")
    modules = needed(library | game, at_the_start)
    write(WORK / "library.zip", library, modules)
    write(packed := WORK / "game.zip", game, modules)
    # Python is running by the time that this one is opened, and has a better way than the browser's gzip.
    packed.write_bytes(importlib.import_module("compression.zstd").compress(packed.read_bytes(), 19))


if __name__ == "__main__":
    main()
