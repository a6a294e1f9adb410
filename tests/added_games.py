"""Packages that add games: the examples, really installed, and some broken ones."""

import subprocess
import sys

from tests.support import ROOT

EXAMPLES = [ROOT / "examples" / game for game in ("pig", "kuhn")]
BROKEN = {
    "crash": "crashing:Game",
    "quits": "quitting:Game",
    "gone": "nowhere:Game",
    "number": "math:pi",
    "misnamed": "windfall_pig:PigGame",
    "orchard": "crashing:Game",
}


def install(folder):
    """Returns the folder, for `PYTHONPATH`. uv holds the example's build backend itself."""
    offline = ["--offline", "--no-index", "--no-deps", "--no-cache", "--no-config", "--quiet"]
    where = ["--python", sys.executable, "--target", folder]
    pip = [sys.executable, "-m", "uv", "pip", "install"]
    subprocess.run([*pip, *offline, *where, *EXAMPLES], check=True)
    (folder / "crashing.py").write_text("1 / 0")
    (folder / "quitting.py").write_text("raise SystemExit(3)")
    about = folder / "broken-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1\n")
    points = "".join(f"{name} = {value}\n" for name, value in BROKEN.items())
    (about / "entry_points.txt").write_text(f"[windfall.games]\n{points}")
    return str(folder)
