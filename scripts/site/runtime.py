"""The site's `runtime` folder: Pyodide, and the Python that runs in it."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from importlib import metadata
from pathlib import Path

from scripts.site import answers, exports

ROOT = Path(__file__).parent.parent.parent
PYODIDE = ROOT / "node_modules" / "pyodide"
CACHE = ROOT / "dist" / "cache"

# Not every static host knows that `.mjs` is JavaScript.
SCRIPTS = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
WASM = "pyodide.asm.wasm"
LIBRARIES = ("charset-normalizer", "defusedxml", "et-xmlfile", "openpyxl", "segno")
UNUSED_SEGNO = ("__init__", "cli", "helpers", "utils", "writers")
"""The site needs only its encoder. Its writers would bring an HTTP client with them."""
INSIDE_PYODIDE = {
    "Pyodide (source: https://github.com/pyodide/pyodide)": "MPL-2.0",
    "Python (Python Software Foundation)": "Python-2.0.1",
    "Emscripten (with musl, libffi, Expat and HACL; each by its own authors)": "MIT",
    "zlib (Jean-loup Gailly and Mark Adler)": "Zlib",
    "bzip2 (Julian Seward)": "bzip2-1.0.6",
    "Zstandard (Meta Platforms)": "BSD-3-Clause",
    "mpdecimal (Stefan Krah)": "BSD-2-Clause",
    "LLVM runtime libraries (the LLVM Project)": "Apache-2.0",
    "liblzma (the XZ Utils authors)": "0BSD",
    "SQLite": "blessing",
}
"""Pyodide's package holds no licence texts, so they come from SPDX's list."""
LEFT_OUT = {"__main__.py", "__pycache__", "cli", "kernels", "lab", "page", "rl", "server"}
LEFT_OUT |= {"added.py", "kit.py", "picture.py", "svg.py"}  # For other packages, and notebooks.


def _sources() -> dict[Path, Path]:
    """Each file to bundle, by its place on Python's path."""
    source = ROOT / "src"
    found = {path.relative_to(source): path for path in (source / "windfall").rglob("*.*")}
    found = {name: path for name, path in found.items() if not LEFT_OUT & set(name.parts)}
    for library in LIBRARIES:
        files = metadata.files(library) or ()
        found |= {Path(file): Path(file.locate()) for file in files if file.suffix == ".py"}
    for module in UNUSED_SEGNO:
        del found[Path("segno", f"{module}.py")]
    return found


def _bytecode() -> Path:
    """The folder with the zips of these sources. Making them takes a while, so the last is kept."""
    sources, here = _sources(), Path(__file__).parent
    digest = hashlib.sha256(repr(sorted(sources)).encode())
    for path in (
        *sorted(sources.values()),
        *sorted(here.glob("bytecode.*")),
        here / "guard.js",
        ROOT / "src/windfall/page/site/wasm-gc.js",
        PYODIDE / "package.json",
    ):
        digest.update(path.read_bytes())
    made = CACHE / f"bytecode-{digest.hexdigest()[:16]}"
    if not made.exists():
        for old in CACHE.glob("bytecode-*"):
            shutil.rmtree(old)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            staged, output = Path(scratch, "sources"), Path(scratch, "output")
            output.mkdir()
            for name, path in sources.items():
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, staged / name)
            (staged / "segno" / "__init__.py").touch()
            subprocess.run(["node", here / "bytecode.js", staged, output], check=True)
            output.rename(made)
    return made


def _write_licences(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for library in LIBRARIES:
        files = metadata.files(library) or ()
        texts = [file.read_text("utf-8") for file in files if file.name.startswith("LICEN")]
        assert texts, f"{library} comes with no licence"
        (folder / f"{library}.txt").write_text("\n\n".join(texts), "utf-8")
    for part, licence in INSIDE_PYODIDE.items():
        listed = PYODIDE.parent / "spdx-license-list" / "licenses" / f"{licence}.json"
        text = f"{part}\n\n{json.loads(listed.read_bytes())['licenseText']}"
        (folder / f"{part.split()[0]}.txt").write_text(text, "utf-8")


def build(folder: Path) -> None:
    shutil.copytree(_bytecode(), folder, dirs_exist_ok=True)
    for name, served in SCRIPTS.items():
        shutil.copyfile(PYODIDE / name, folder / served)
    script = "\n".join((PYODIDE / name).read_text("utf-8") for name in SCRIPTS)
    (folder / WASM).write_bytes(exports.trimmed((PYODIDE / WASM).read_bytes(), script))
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    (folder / "packages.json").write_text(json.dumps({"info": info, "packages": {}}))
    (folder / "answers.json").write_text(json.dumps(answers.prepared()))
    _write_licences(folder / "licences")
