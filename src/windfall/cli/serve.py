"""`windfall serve`: the games in a browser."""

import sys
from contextlib import closing, suppress
from typing import Annotated

import typer

from windfall.cli.arguments import Data

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="By default, the first free from 8642."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Print the address only.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")]
PublicUrl = Annotated[str, typer.Option(metavar="URL", help="The address of a proxy in front.")]


def announce(text: str, link: str | None) -> None:
    with suppress(OSError):  # The games go on even if nobody is reading.
        print(f"{text} {link or ''}".strip())
        if link and sys.stdout.isatty():
            import segno

            segno.make_qr(link).terminal(compact=True, border=2)
        sys.stdout.flush()


def serve(
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = "",
) -> None:
    """Start the server and open the games in a browser."""
    import threading
    import webbrowser
    from urllib.parse import quote

    from windfall.tables.folder import data_folder, host_key, only_server
    from windfall.tables.store import Store
    from windfall.web import server
    from windfall.web.app import create_app
    from windfall.web.site import LOOPBACK, Site, check_public_url, lan_addresses

    folder, public_url = data_folder(data), public_url and check_public_url(public_url)
    with only_server(folder), closing(Store(folder)) as store, server.listen(port, lan) as listener:
        store.database.check()
        key, site = host_key(folder), Site(listener.getsockname()[1], lan, public_url, announce)
        link = f"http://{LOOPBACK}:{site.port}/#host={quote(key, safe='')}"

        def greet() -> None:
            announce(f"Windfall is ready at {link}\nPress Ctrl-C to stop.", None)
            if site.shared:
                announce("Other devices join a room at", f"{site.address()}/")
            if lan and len(addresses := lan_addresses()) != 1:
                announce(
                    f"This machine's network addresses: {', '.join(addresses) or 'none'}", None
                )
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        server.run(create_app(store, key, site), listener, greet)
