"""The two files that name a version: index.html and the service worker."""

import base64
import hashlib
import json
import re
from pathlib import Path

from scripts.site import preview
from scripts.site.manifest import APPLE_ICON

# Some hosts answer /games with /games/index.html, and do not redirect. Others redirect /games/ to
# /games, so the address is mended in place, before anything is looked up relative to it.
ADD_SLASH = (
    r"if (!/\/(index\.html)?$/.test(location.pathname))"
    ' history.replaceState(null, "", location.pathname + "/" + location.search + location.hash)'
)
# A messenger may encode a link's `#`, which makes its fragment part of a path that no host has.
NOT_FOUND = """<!doctype html><meta charset="utf-8"><title>404</title>
<script>
if (/%23/.test(location.pathname)) location.replace(location.href.replace("%23", "#"))
</script>
<p>404</p>
"""


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def index(template: str, version: str, start: str) -> str:
    """It holds the script `start`, so that it can say what is wrong when no other file arrives."""
    inline = "' '".join(integrity(script.encode()) for script in (ADD_SLASH, start))
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{inline}';"
        " img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    charset = '<meta charset="utf-8">'
    head = [
        charset,
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="referrer" content="no-referrer">',
        f"<script>{ADD_SLASH}</script>",
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="{APPLE_ICON}">',
        *preview.tags(),
    ]
    # It follows the sheet that gives the layers their order.
    page = template.replace("</head>", '  <link rel="stylesheet" href="site/site.css">\n  </head>')
    page = re.sub(r'\b(href|src)="', rf'\1="{version}/', page)
    page = page.replace("<html ", '<html data-backend="worker" ')
    page = re.sub(r" *<script defer .*\n", "", page)
    page = page.replace("</body>", f"  <script>{start}</script>\n  </body>")
    return page.replace(charset, "\n    ".join(head))


def write(folder: Path, site: Path) -> None:
    """`folder` holds the version's files. The two that the shell is made from leave it."""
    template, worker = folder / "index.html", folder / "site" / "service-worker.js"
    page = index(template.read_text("utf-8"), folder.name, (folder / "start.js").read_text("utf-8"))
    code = worker.read_text("utf-8")
    template.unlink()
    worker.unlink()
    files = {
        file.relative_to(folder).as_posix(): integrity(file.read_bytes())
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }
    release = json.dumps({"version": folder.name, "page": page, "files": files})
    (site / "index.html").write_text(page, "utf-8")
    (site / "404.html").write_text(NOT_FOUND, "utf-8")
    (site / "service-worker.js").write_text(f"self.release = {release};\n{code}", "utf-8")
