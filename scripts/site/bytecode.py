"""Runs inside Pyodide, whose Python alone can write its bytecode.

It imports what the site will, and packs just those modules: compiling from source would take a
tablet several seconds at every launch.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

SOURCES, OUTPUT = Path("/sources"), Path("/output")
READERS = ("charset_normalizer", "defusedxml.ElementTree", "openpyxl")
LATE_IMPORTS = ("_pylong", "_strptime")
"""Standard modules that C code imports only when it needs them."""
WHOLE = ("windfall/", "pyodide/", "_pyodide/")
"""The rest go without docstrings and assertions, as under `python -OO`. Pyodide reads its own."""

Files = dict[str, bytes]


def _imported() -> set[str]:
    return {name.partition(".")[0] for name in sys.modules}


def _standard_imports(source: bytes) -> Iterator[str]:
    """Those inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        else:
            names = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        yield from (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _import_all(names: Iterable[str]) -> None:
    for name in names:
        with suppress(ImportError):  # Some, such as `resource`, are only for other platforms.
            importlib.import_module(name)


def _compiled(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(WHOLE) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def _pack(target: str, files: Files, packages: set[str]) -> None:
    with zipfile.ZipFile(OUTPUT / target, "w") as archive:
        for name, data in sorted(files.items()):
            if name.partition("/")[0].removesuffix(".py") in packages:
                entry = (
                    (f"{name}c", _compiled(name, data)) if name.endswith(".py") else (name, data)
                )
                archive.writestr(zipfile.ZipInfo(entry[0]), entry[1], zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    with zipfile.ZipFile(next(Path("/lib").glob("python*.zip"))) as standard:
        files = {name: standard.read(name) for name in standard.namelist() if name[-1] != "/"}
    ours = {str(p.relative_to(SOURCES)): p.read_bytes() for p in SOURCES.rglob("*") if p.is_file()}
    sys.path.append(str(SOURCES))
    importlib.import_module("windfall.browser.worker")
    importlib.import_module("segno.encoder")
    _import_all(LATE_IMPORTS)
    for name, source in ours.items():
        if name.startswith("windfall/") and name.endswith(".py"):
            _import_all(_standard_imports(source))
    at_launch = _imported()
    for name in READERS:
        importlib.import_module(name)
    _pack("python.zip", files | ours, at_launch)
    _pack("readers.zip", files | ours, _imported() - at_launch)


if __name__ == "__main__":
    main()
