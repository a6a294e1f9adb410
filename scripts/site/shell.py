"""The two files that name a version: index.html and the service worker."""

import base64
import hashlib
import json
import re
from pathlib import Path

from scripts.site.manifest import APPLE_ICON

# Some hosts answer /games with /games/index.html, and do not redirect. Others redirect /games/ to
# /games, so the address is mended in place, before anything is looked up relative to it.
ADD_SLASH = (
    r"if (!/\/(index\.html)?$/.test(location.pathname))"
    ' history.replaceState(null, "", location.pathname + "/" + location.search + location.hash)'
)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def index(template: str, version: str) -> str:
    inline = integrity(ADD_SLASH.encode())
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
    ]
    # It follows the sheet that gives the layers their order.
    page = template.replace("</head>", '  <link rel="stylesheet" href="site/site.css">\n  </head>')
    page = re.sub(r'\b(href|src)="', rf'\1="{version}/', page)
    page = page.replace("<html ", '<html data-backend="worker" ')
    return page.replace(charset, "\n    ".join(head))


def write(folder: Path, site: Path) -> None:
    """`folder` holds the version's files. The two that the shell is made from leave it."""
    template, worker = folder / "index.html", folder / "site" / "service-worker.js"
    page, code = index(template.read_text("utf-8"), folder.name), worker.read_text("utf-8")
    template.unlink()
    worker.unlink()
    files = {
        file.relative_to(folder).as_posix(): integrity(file.read_bytes())
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }
    release = json.dumps({"version": folder.name, "page": page, "files": files})
    (site / "index.html").write_text(page, "utf-8")
    (site / "service-worker.js").write_text(f"self.release = {release};\n{code}", "utf-8")
