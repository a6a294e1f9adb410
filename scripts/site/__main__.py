"""The command that builds the site, and serves it to try."""

import argparse
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site.build import SITE, NotASite, build


def serve(folder: Path, port: int) -> None:
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), files) as server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.site", description="Build the site.")
    parser.add_argument("folder", nargs="?", type=Path, default=SITE)
    parser.add_argument("--serve", type=int, metavar="PORT", help="then serve it on loopback")
    arguments = parser.parse_args()
    try:
        build(arguments.folder)
        print(f"The site is in {arguments.folder}")
        if arguments.serve is not None:
            serve(arguments.folder, arguments.serve)
    except (NotASite, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
