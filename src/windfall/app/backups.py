"""Everything in one file, and back again: in a running application, or in a folder at rest."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.history import listed_elsewhere
from windfall.app.lobby.store import headings
from windfall.app.operations import for_host
from windfall.app.orchard import stored_leagues, stored_seasons
from windfall.app.orchard.progress import progress_of
from windfall.app.people import store as people
from windfall.app.wire import Download
from windfall.core.errors import WindfallError
from windfall.core.files import MEGABYTE, write_whole
from windfall.core.refusals import noted, worded
from windfall.tables import backups, safety_copies
from windfall.tables.database import FILE_NAME, Database
from windfall.tables.errors import BadBackup, Missing, StorageError
from windfall.tables.folder import database_as_it_is, put_in_place
from windfall.tables.locks import only_server, only_user
from windfall.tables.store import Entry, Replays, Store

LARGEST_BACKUP = 256 * MEGABYTE


class Restored(TypedDict):
    games: int


class Holdings(TypedDict):
    games: int
    """As Past games lists them. The results that were pasted for a league are part of it."""
    children: int
    players: int
    seasons: int
    leagues: int
    rooms: int
    classes: int
    lessons: int
    last_played: float | None


class BackupCheck(TypedDict):
    backup: Holdings
    here: Holdings
    """What a restore would replace."""
    damaged: int
    """How many of the backup's games cannot be opened."""


class KeptCopy(TypedDict):
    path: str
    """In the data folder."""
    before: str
    """What it was kept before: a `restore`, an `undo` or an `upgrade`."""
    made: float


class KeptCopies(TypedDict):
    kept: list[KeptCopy]
    """The latest first."""


def _holdings(database: Database) -> Holdings:
    store = Store(database, Replays(), 0)
    games, last_played = store.count(but=listed_elsewhere(store))
    kinds = [heading.kind for heading in headings(store)]
    return {
        "games": games,
        "children": len(people.in_circle(store, people.CHILDREN)),
        # Every device makes an unnamed player, who is nobody until they have played.
        "players": sum(
            bool(each.name or store.seats_of(each.id) or progress_of(store, each.id))
            for each in people.in_circle(store, people.PLAYERS)
        ),
        "seasons": stored_seasons.count(store),
        "leagues": len(stored_leagues.latest(store)),
        "rooms": sum(kind not in ("class", "lesson") for kind in kinds),
        "classes": kinds.count("class"),
        "lessons": kinds.count("lesson"),
        "last_played": last_played,
    }


def _past_games(database: Database) -> list[Entry]:
    store = Store(database, Replays(), 0)
    return store.history(store.count()[0], but=listed_elsewhere(store))


def _damaged_games(database: Database) -> int:
    return sum(not (entry.summary or entry.uninstalled) for entry in _past_games(database))


def _uninstalled_games(database: Database) -> list[str]:
    return sorted({entry.game for entry in _past_games(database) if entry.uninstalled})


# In a running application


async def _check(app: App, data: bytes) -> BackupCheck:
    def look() -> tuple[Holdings, int]:
        with closing(backups.open_backup(data)) as backup:
            return _holdings(backup), _damaged_games(backup)

    held, damaged = await app.platform.aside(look)
    here = await app.platform.transact(_holdings, writes=False)
    return {"backup": held, "here": here, "damaged": damaged}


async def _restore(app: App, data: bytes, occasion: str) -> Restored:
    """The copy is made in the transaction that replaces, so that no step falls between the two."""
    backup = await app.platform.aside(lambda: backups.open_backup(data))

    def replace_all(database: Database, folder: Path) -> Restored:
        with closing(backups.twin(database)) as going:
            safety_copies.keep(folder, occasion, backups.as_backup(going))
        backups.replace_rows(database, backup)
        return {"games": _holdings(database)["games"]}

    with closing(backup):
        restored = await app.platform.transact_in_folder(replace_all, writes=True)
    app.changes.publish_all()
    return restored


def _uploaded(data: bytes) -> bytes:
    if len(data) > LARGEST_BACKUP:
        most = LARGEST_BACKUP // MEGABYTE
        english = f"the file is too large: a backup is at most {most} MB"
        raise BadBackup(worded("file.large", english, most=most))
    return data


async def _kept(app: App, path: str) -> bytes:
    def read(_: Database, folder: Path) -> bytes:
        if path not in (each.name for each in safety_copies.databases(folder)):
            raise Missing("copy")
        try:
            return backups.read_file(folder / path)
        except OSError as error:
            raise StorageError(f"cannot read {folder / path}: {error.strerror}") from error

    return await app.platform.transact_in_folder(read, writes=False)


@for_host
async def back_up(app: App, caller: Caller) -> Download:
    data = await app.platform.transact(backups.as_backup, writes=False)
    name = f"windfall-{app.today().isoformat()}.sqlite3"
    return {"name": name, "media_type": "application/vnd.sqlite3", "data": data}


@for_host
async def check_backup(app: App, caller: Caller, data: bytes) -> BackupCheck:
    return await _check(app, _uploaded(data))


@for_host
async def restore(app: App, caller: Caller, data: bytes) -> Restored:
    """Replace everything with a backup's contents, or if it is not sound, nothing."""
    return await _restore(app, _uploaded(data), "restore")


@for_host
async def list_kept_copies(app: App, caller: Caller) -> KeptCopies:
    """The safety copies that are whole databases."""
    found = await app.platform.transact_in_folder(
        lambda _, folder: safety_copies.databases(folder), writes=False
    )
    return {"kept": [KeptCopy(path=one.name, before=one.before, made=one.made) for one in found]}


@for_host
async def check_kept_copy(app: App, caller: Caller, path: str) -> BackupCheck:
    return await _check(app, await _kept(app, path))


@for_host
async def restore_kept_copy(app: App, caller: Caller, path: str) -> Restored:
    """Undo a restore. What has been played since is kept in its turn."""
    return await _restore(app, await _kept(app, path), "undo")


# In a folder, whose database may be of any version and in any state


class FolderRestored(NamedTuple):
    games: int
    damaged: int
    uninstalled: list[str]
    kept: Path | None
    """The folder with what was replaced, if there was anything."""
    replaced: Holdings | None
    """None if it cannot be read, and so cannot be restored."""


def back_up_folder(folder: Path, target: Path) -> int:
    """The backup is of the folder's own version. Returns how many games."""
    if not (folder / FILE_NAME).exists():
        raise StorageError(f"there are no games to back up in {folder}")
    if target.exists():
        raise StorageError(f"{target} already exists: choose another name")
    with database_as_it_is(folder) as database:
        database.refuse_if_newer()
        database.check_pages()
        data = backups.as_backup(database)
    with closing(backups.open_backup(data)) as backup:
        games = _holdings(backup)["games"]
    write_whole(target, data)
    return games


def restore_folder(folder: Path, file: Path) -> FolderRestored:
    try:
        with (
            only_server(folder),
            only_user(folder),
            closing(backups.open_backup(backups.read_file(file))) as backup,
        ):
            games, damaged = _holdings(backup)["games"], _damaged_games(backup)
            uninstalled = _uninstalled_games(backup)
            replaced = _holdings_at_rest(folder / FILE_NAME)
            kept = put_in_place(backup, folder, "before-restore")
    except BadBackup as error:
        raise BadBackup(noted(error, before=f"{file}: ")) from error
    except OSError as error:
        raise StorageError(f"cannot restore {file}: {error.strerror}") from error
    return FolderRestored(games, damaged, uninstalled, kept, replaced)


def _holdings_at_rest(path: Path) -> Holdings | None:
    with (
        suppress(WindfallError, OSError),
        closing(backups.open_backup(backups.read_file(path))) as database,
    ):
        return _holdings(database)
    return None
