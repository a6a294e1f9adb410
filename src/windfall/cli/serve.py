"""`windfall serve`: the games in a browser."""

from contextlib import closing
from typing import Annotated

import typer

from windfall.cli.arguments import Data

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="By default, the first free from 8642."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Print the address only.")]


def serve(port: Port = None, data: Data = None, no_browser: NoBrowser = False) -> None:
    """Start the server and open the games in a browser."""
    import threading
    import webbrowser
    from urllib.parse import quote

    from windfall.tables.folder import data_folder, host_key
    from windfall.tables.store import Store
    from windfall.web import server
    from windfall.web.app import create_app

    folder = data_folder(data)
    with closing(Store(folder)) as store, server.listen(port) as listener:
        key = host_key(folder)
        link = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/#host={quote(key, safe='')}"

        def announce() -> None:
            print(f"Windfall is ready at {link}\nPress Ctrl-C to stop.", flush=True)
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        server.run(create_app(store, key), listener, announce)
