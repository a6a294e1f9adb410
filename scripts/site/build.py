"""Building the site: the page and its runtime, in a folder that is named by their hash."""

import hashlib
import json
import shutil
import subprocess
import zlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.ttLib import TTFont

from scripts.site import manifest, preview, runtime, shell, wasm
from windfall.server import typeface
from windfall.server.words import PAGE, catalogue, languages

ROOT = Path(__file__).parents[2]
SITE = ROOT / "dist" / "site"
SOURCES = ("src/windfall", "scripts/site", "package-lock.json", "requirements/dev.txt", "LICENSE")
STAMP = "sources.sha256"


class NotASite(Exception):
    """The folder to be replaced holds someone's other files."""


def files_in(path: Path) -> list[Path]:
    found = [path, *path.rglob("*")]
    return sorted(each for each in found if each.is_file() and "__pycache__" not in each.parts)


def digest(files: Iterable[Path], base: Path) -> str:
    total = hashlib.sha256()
    for file in files:
        total.update(file.relative_to(base).as_posix().encode())
        total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()


def build(site: Path = SITE) -> None:
    """Replace `site` with a new build, unless it was built from these very sources."""
    sources = digest((file for name in SOURCES for file in files_in(ROOT / name)), ROOT)
    sources += preview.site_address()
    if (site / STAMP).exists():
        if (site / STAMP).read_text() == sources:
            return
    elif site.exists() and any(site.iterdir()):
        raise NotASite(f"{site} holds files that are not a built site. Name an empty folder.")
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=site.parent) as scratch:
        files, fresh = Path(scratch, "files"), Path(scratch, "site")
        gather(files)
        assemble(files, fresh)
        (fresh / STAMP).write_text(sources)
        if site.exists():
            site.rename(Path(scratch, "old"))
        fresh.rename(site)


def gather(files: Path) -> None:
    """Everything that the page loads."""
    shutil.copytree(PAGE, files, ignore=shutil.ignore_patterns("*.d.ts", "__pycache__"))
    minify(files)
    runtime.build(files / "runtime")
    wasm.build(files / "runtime" / "search.wasm")
    pack_typeface(files)
    pack_catalogues(files)
    (files / "licences.json").write_text(json.dumps(licences(files / "runtime" / "licences")))


def minify(files: Path) -> None:
    """File by file, so that the site has the same modules as the server, less their comments."""
    sources = [*files.rglob("*.js"), *files.rglob("*.css")]
    options = ["--minify-whitespace", "--allow-overwrite", "--log-level=warning", "--charset=utf8"]
    places = [f"--outdir={files}", f"--outbase={files}"]
    subprocess.run([ROOT / "node_modules/.bin/esbuild", *sources, *options, *places], check=True)


def pack_typeface(files: Path) -> None:
    """As WOFF, which is half the size on a host that compresses nothing."""
    plain = files / typeface.ADDRESS
    packed, styles = plain.with_suffix(".woff"), plain.with_name("typeface.css")
    with TTFont(typeface.FILE, recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(packed)
    styles.write_text(styles.read_text("utf-8").replace(plain.name, packed.name), "utf-8")


def pack_catalogues(files: Path) -> None:
    """Each is whole, so that a page loads only one, and compressed, since a host may not do it."""
    for language in languages():
        source = files / "lang" / f"{language}.json"
        text = json.dumps(catalogue(language), ensure_ascii=False, separators=(",", ":"))
        source.with_suffix(".zlib").write_bytes(zlib.compress(text.encode(), 9))
        source.unlink()


def licences(of_runtime: Path) -> dict[str, str]:
    named = {"Windfall": ROOT / "LICENSE", "Quicksand": typeface.FILE.parents[1] / "LICENSE"}
    named |= {file.stem: file for file in sorted(of_runtime.glob("*.txt"))}
    return {name: file.read_text("utf-8") for name, file in named.items()}


def assemble(files: Path, site: Path) -> None:
    """Copy `files` under their version, and add what has the same address in every version."""
    version = digest(files_in(files), files)[:12]
    shutil.copytree(files, site / version)
    shell.write(site / version, site)
    manifest.write(PAGE, site)
    preview.write(site)
