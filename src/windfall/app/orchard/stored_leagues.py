"""Stored leagues. Each is kept as its code, and its results are those on its deals' boards."""

from windfall.app import hooks
from windfall.core.refusals import worded
from windfall.games.orchard.deals import written
from windfall.games.orchard.leagues import League, league_code, read_league
from windfall.tables.errors import Damaged, Missing
from windfall.tables.store import Store
from windfall.tables.table import new_id


def latest(store: Store) -> dict[str, League | None]:
    """By id, the latest first. None is one that is damaged."""
    rows = store.rows("SELECT id, CAST(code AS TEXT) FROM leagues ORDER BY rowid DESC")
    return {league_id: read_league(code) for league_id, code in rows}


def load(store: Store, league_id: str) -> League:
    for (code,) in store.rows("SELECT CAST(code AS TEXT) FROM leagues WHERE id = ?", league_id):
        if league := read_league(code):
            return league
        raise Damaged(worded("league.damaged"))
    raise Missing("league")


def add(store: Store, league: League) -> str:
    """The same deals have the same standings, so they are one league. It keeps its first name."""
    for league_id, stored in latest(store).items():
        if stored and set(stored.deals) == set(league.deals):
            if league.name and not stored.name:
                rewrite(store, league_id, stored._replace(name=league.name))
            return league_id
    store.rows("INSERT INTO leagues VALUES (?, ?)", league_id := new_id(), league_code(league))
    return league_id


def rewrite(store: Store, league_id: str, league: League) -> None:
    store.rows("UPDATE leagues SET code = ? WHERE id = ?", league_code(league), league_id)


def delete(store: Store, league_id: str) -> None:
    store.rows("DELETE FROM leagues WHERE id = ?", league_id)


def deals_in_use(store: Store, but: str = "") -> set[str]:
    others = [league for each, league in latest(store).items() if league and each != but]
    return {written(deal) for league in others for deal in league.deals}


@hooks.deals_listed_elsewhere.answer
def _list_own_results(store: Store) -> set[str]:
    return deals_in_use(store)
