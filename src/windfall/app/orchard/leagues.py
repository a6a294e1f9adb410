"""Making, naming and deleting leagues."""

import secrets
from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.deleting import delete_pasted
from windfall.app.errors import check_number
from windfall.app.operations import for_host, reading, writing
from windfall.app.orchard import stored_leagues, stored_seasons
from windfall.app.people.players import stored_viewer
from windfall.app.wire import Created
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.core.seats import clean_name, name_key
from windfall.games.orchard.challenges import read_challenge, read_chosen
from windfall.games.orchard.deals import Deal, seeded_deal, single_deal, written
from windfall.games.orchard.leagues import MOST_DEALS as MOST_DEALS
from windfall.games.orchard.leagues import league_of, monthly_league
from windfall.games.orchard.rules import Orchard
from windfall.tables import results
from windfall.tables.attempts import DealKey
from windfall.tables.store import Store

DELETED_AT_ONCE = 250


class ListedLeague(TypedDict):
    id: str
    name: str
    month: str | None
    """Its first day."""
    deals: int
    """A damaged league has none, and can only be deleted."""


class LeagueList(TypedDict):
    leagues: list[ListedLeague]


@for_host
@reading
def list_leagues(store: Store, caller: Caller, code: str | None = None) -> LeagueList:
    """With a deal's `code`, only those that have it."""
    deal = single_deal(code) if code else None
    return {
        "leagues": [
            {
                "id": league_id,
                "name": league.name if league else "",
                "month": str(league.month) if league and league.month else None,
                "deals": len(league.deals) if league else 0,
            }
            for league_id, league in stored_leagues.latest(store).items()
            if deal is None or (league and deal in league.deals)
        ]
    }


def _chosen(store: Store, caller: Caller, text: str, unseen: bool) -> list[Deal]:
    if unseen:
        deals, unread = read_challenge(text)
        if unread:  # Whoever pasted it cannot see that a deal is missing.
            english = f"lines that were not understood: {', '.join(map(str, unread))}"
            raise BadOption(worded("note.unread", english, lines=unread))
        return deals
    deals, shown = read_chosen(text)
    for deal in shown:
        key = DealKey(Orchard.game, written(deal))
        marking.note_seen(store, key, stored_viewer(store, caller).id)
    return deals


@for_host
@writing
def make_league(
    store: Store,
    caller: Caller,
    name: str = "",
    month: str | None = None,
    fresh: int | None = None,
    season_id: str | None = None,
    deals: str | None = None,
    unseen: bool = False,
) -> Created:
    """Of a month's daily deals, so many `fresh` ones, a season's, or those in some text."""
    if [month, fresh, season_id, deals].count(None) != 3:
        raise BadOption("a league is made from one of month, fresh, season_id and deals")
    if month is not None:
        league = monthly_league(name, month)
    elif fresh is not None:
        check_number("fresh", fresh, 1, MOST_DEALS)
        league = league_of(name, (seeded_deal(secrets.token_hex()) for _ in range(fresh)))
    elif season_id is not None:
        called, challenges = stored_seasons.load(store, season_id)
        league = league_of(name or called, (challenge.cards for challenge in challenges))
    else:
        league = league_of(name, _chosen(store, caller, deals or "", unseen))
    return {"id": stored_leagues.add(store, league)}


@for_host
@writing
def rename_league(store: Store, caller: Caller, league_id: str, name: str) -> None:
    league = stored_leagues.load(store, league_id)
    stored_leagues.rewrite(store, league_id, league._replace(name=clean_name(name)))


def pasted_only_for(store: Store, league_id: str) -> list[str]:
    """The pasted games on those of its deals that no other league has."""
    league = stored_leagues.latest(store).get(league_id)
    deals = set(map(written, league.deals if league else ()))
    return store.pasted_on(deals - stored_leagues.deals_in_use(store, but=league_id))


@for_host
async def delete_league(app: App, caller: Caller, league_id: str, pasted: bool = False) -> None:
    """With `pasted`, the friends' results that only it used go first. Games played here stay."""
    ids = await app.read(pasted_only_for, league_id) if pasted else []
    for start in range(0, len(ids), DELETED_AT_ONCE):
        await app.write(delete_pasted, ids[start : start + DELETED_AT_ONCE])
    await app.write(stored_leagues.delete, league_id)


@for_host
@writing
def remove_from_league(store: Store, caller: Caller, league_id: str, name: str) -> None:
    """Delete what was pasted under one name on a league's deals, such as a misspelt one."""
    deals = [written(deal) for deal in stored_leagues.load(store, league_id).deals]
    kept = results.on_deals(store, Orchard.game, deals)
    spellings = {each for each in {one.name for one in kept} if name_key(each) == name_key(name)}
    delete_pasted(store, [each.table_id for each in kept if each.name in spellings])
