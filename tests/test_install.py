"""Windfall installed outside the checkout, as the README says to."""

import re
import shutil
import site
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

import httpx2
import pytest

from tests.api import Api
from tests.support import ROOT, Server

pytestmark = pytest.mark.slow


def quietly(*command, cwd=None):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_the_pins_have_wheels_for_an_intel_mac(python):
    pins = ROOT / "requirements" / "dev.txt"
    target = ["--python-platform", "x86_64-apple-darwin", "--python-version", python]
    chosen = quietly(sys.executable, "-m", "uv", "pip", "compile", pins, "--no-build", *target)
    assert "fastapi==" in chosen
    assert "://" not in pins.read_text()


def test_the_sites_pins_are_among_the_others_and_have_wheels_for_the_newest_python():
    pins, development = (ROOT / "requirements" / f"{name}.txt" for name in ("site", "dev"))
    versions = [set(re.findall(r"\S+==\S+", each.read_text())) for each in (pins, development)]
    assert versions[0] < versions[1]
    target = ["--python-platform", "x86_64-manylinux_2_28", "--python-version", "3.15"]
    quietly(sys.executable, "-m", "uv", "pip", "compile", pins, "--no-build", *target)


def test_the_sites_build_imports_only_what_make_site_installs():
    pins = (ROOT / "requirements" / "site.txt").read_text()
    pinned = {*re.findall(r"^[\w-]+", pins, re.MULTILINE), "windfall-games"}
    others = [
        module
        for module, packages in metadata.packages_distributions().items()
        if not pinned & {package.lower().replace("_", "-") for package in packages}
    ]
    hide = f"import sys; sys.modules.update(dict.fromkeys({others}))"
    build = "from scripts.site import answers, build; answers.prepared()"
    quietly(sys.executable, "-c", f"{hide}; {build}", cwd=ROOT)


def wheel(folder):
    quietly(sys.executable, "-m", "build", "--installer", "uv", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        quietly(*git, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_page_and_plays(tmp_path, source):
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps"]
    quietly(*install, "--no-compile", source(tmp_path / "source"))
    # The dependencies are borrowed from this environment, which saves fetching them again.
    (packages,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    found = quietly(python, "-c", "import windfall; print(windfall.__file__)", cwd=tmp_path)
    assert Path(found.strip()).with_name("py.typed") == packages / "windfall" / "py.typed"
    assert (packages / "windfall" / "py.typed").exists()
    with (
        Server(tmp_path, program=python.with_name("windfall")) as server,
        httpx2.Client(base_url=server.url) as client,
    ):
        for path in ("/", "/games/acorns/board.js", "/base/base.css", "/api/words"):
            assert client.get(path).status_code == 200
        assert Api(client, "orchard", [{}]).finish()["over"]
