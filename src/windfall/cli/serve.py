"""`windfall serve`: the games in a browser."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from windfall.cli.arguments import Data
from windfall.cli.data import data_folder

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="By default, the first free from 8642."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the link.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")]
PublicUrl = Annotated[
    str, typer.Option(metavar="URL", help="Also answer at this address, such as a proxy's.")
]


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

    from windfall.server import listening
    from windfall.server.addresses import LOOPBACK, Addresses, check_public_url, lan_addresses
    from windfall.server.api import create_api
    from windfall.tables.folder import host_key, open_database, upgrade
    from windfall.tables.locks import only_server

    folder, public_url = data_folder(data), public_url and check_public_url(public_url)
    upgrade(folder)  # First, since it needs the server's lock for itself.
    with (
        only_server(folder),
        open_database(folder) as database,
        listening.listen(port, lan) as listener,
    ):
        database.check()
        ours = Addresses(host_key(folder), listener.getsockname()[1], lan, public_url, announce)
        link = ours.pairing_link(f"http://{LOOPBACK}:{ours.port}")

        def greet() -> None:
            announce(f"Windfall is ready at {link}\nPress Ctrl-C to stop.", None)
            if ours.shared:
                announce("Other devices join a room at", f"{ours.address()}/")
            if lan and len(addresses := lan_addresses()) != 1:
                announce(
                    f"This machine's network addresses: {', '.join(addresses) or 'none'}", None
                )
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        listening.run(create_api(database, ours), listener, greet)
