"""Friends' results, from their codes. Adding one shows nobody its deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, TypedDict

from windfall.app import marking
from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard import stored_leagues
from windfall.core.dealer import Dealer
from windfall.core.progress import ON_TALLY
from windfall.core.seats import name_key
from windfall.games import find
from windfall.games.orchard.coach import as_orchard, deal_of
from windfall.games.orchard.deals import code_of, from_written
from windfall.games.orchard.deck import DRAWS
from windfall.games.orchard.leagues import League
from windfall.games.orchard.posts import LARGEST_THREAD as LARGEST_THREAD
from windfall.games.orchard.posts import Claim, Unread, letters_of, read_saved_thread
from windfall.games.orchard.result_codes import Harvest, result_code
from windfall.games.orchard.rules import Orchard
from windfall.tables import results
from windfall.tables.attempts import deal_key
from windfall.tables.results import Kept
from windfall.tables.store import Store
from windfall.tables.table import Table

BATCH = 50
"""Results in one transaction: few enough that steps at other tables do not wait for them."""


class FoundResult(TypedDict):
    name: str
    score: int
    deal: str | None
    """Its code."""
    outcome: Literal["added", "same", "no_deal"]
    """`no_deal`: the game never saw its whole deal, so it belongs to no board."""


class AddedResults(TypedDict):
    results: list[FoundResult]
    unread: list[Unread]
    league: str | None
    """The id of the league whose post is in the text."""
    outside: int | None
    """How many of the results are not on the league's deals. None if there is no league."""


class _Taken(NamedTuple):
    found: FoundResult
    table_id: str = ""


def code_for(table: Table, dealt: bool = True) -> str | None:
    """A finished game's result code. Unless it was `dealt`, its dealer is made up."""
    state = as_orchard(table.state)
    marks = replace(table.marks, assisted=table.marks.assisted or not table.human_seats)
    return result_code(state, deal_of(state, table.true_dealer if dealt else None), marks)


def _moves(claim: Claim) -> str:
    return f"{claim.number:x}"


def _already_here(store: Store, claim: Claim, unpasted: Sequence[Kept] = ()) -> Kept | None:
    """A player who has been renamed is still known by each name that their result has had."""
    alike = [*results.pasted_as(store, _moves(claim), letters_of(claim.seat.name)), *unpasted]
    named = [
        (kept, name)
        for kept in alike
        for name in (kept.name, *results.former_names(store, kept.table_id))
        # An unnamed player here would have shared it with no name.
        if name or kept.marks.claimed or not claim.seat.name
    ]
    best = claim.best_fit((name, kept.marks, True) for kept, name in named)
    return None if best is None else named[best][0]


def _lacks(kept: Kept, claim: Claim) -> bool:
    """An earlier paste of the same result may have lost its name or its marks."""
    lost_name, lost_marks = (
        claim.seat.name and not kept.name,
        kept.marks.ranked > claim.marks.ranked,
    )
    return kept.marks.claimed and bool(lost_name or lost_marks)


def _completed(store: Store, kept: Kept, claim: Claim) -> Kept:
    if not (_lacks(kept, claim) and (table := store.find(kept.table_id))):
        return kept
    table = table if kept.name else table.reseated(0, claim.seat)
    if kept.marks.ranked:
        table = marking.imported(replace(table, marks=claim.marks))
    store.correct(table)
    results.correct_result(store, table)
    return kept._replace(name=table.seats[0].label)


def _same(kept: Kept) -> _Taken:
    code = code_of(from_written(kept.deal))
    found = FoundResult(name=kept.name, score=kept.result.score, deal=code, outcome="same")
    return _Taken(found, kept.table_id)


def _recognised(store: Store, claims: Sequence[Claim]) -> dict[Claim, _Taken]:
    """Those that were pasted before, and so need no replay and no write."""
    here = ((claim, _already_here(store, claim)) for claim in claims)
    return {claim: _same(kept) for claim, kept in here if kept and not _lacks(kept, claim)}


def _add(store: Store, claim: Claim, harvest: Harvest) -> _Taken:
    (game, deal), name = harvest, claim.seat.name
    if deal is None:
        return _Taken({"name": name, "score": game.scores[0], "deal": None, "outcome": "no_deal"})
    dealer = Dealer.fresh(tuple(DRAWS[card] for card in deal))
    table = marking.imported(
        Table(find(Orchard.game), (claim.seat,), dealer, game, {}, claim.marks)
    )
    if kept := _already_here(store, claim, results.unpasted_like(store, table)):
        results.note_pasted(store, kept.table_id, _moves(claim), letters_of(name or kept.name))
        return _same(_completed(store, kept, claim))
    marking.add(store, table)
    store.note_pasted(table.id)
    results.note_pasted(store, table.id, _moves(claim), letters_of(name))
    found = FoundResult(name=name, score=game.scores[0], deal=code_of(deal), outcome="added")
    return _Taken(found, table.id)


def _replayed(claims: Sequence[Claim]) -> dict[Claim, Harvest]:
    return {claim: harvest for claim in claims if (harvest := claim.harvest())}


def _add_all(store: Store, harvests: dict[Claim, Harvest]) -> dict[Claim, _Taken]:
    return {claim: _add(store, claim, harvest) for claim, harvest in harvests.items()}


async def _take(app: App, claims: Sequence[Claim]) -> dict[Claim, _Taken]:
    """All but those whose number is no game."""
    taken: dict[Claim, _Taken] = {}
    for start in range(0, len(claims), 5 * BATCH):
        taken |= await app.read(_recognised, claims[start : start + 5 * BATCH])
    new = [claim for claim in claims if claim not in taken]
    for start in range(0, len(new), BATCH):
        ON_TALLY.get()({"done": start, "total": len(new)})
        harvests = await app.platform.aside(partial(_replayed, new[start : start + BATCH]))
        taken |= await app.write(_add_all, harvests)
    return taken


def _put_in_order(store: Store, rivals: Sequence[Sequence[str]]) -> None:
    for table_ids in rivals:
        results.put_in_order(store, table_ids)


async def _follow_thread(app: App, taken: Sequence[_Taken]) -> None:
    """Of one player's games on a deal, the earlier in the thread is the earlier on the board.

    That is news only if a later part of the thread was pasted first.
    """
    games: dict[tuple[str | None, str], dict[str, None]] = {}
    keys = {name: name_key(name) for name in {found["name"] for found, _ in taken}}
    for found, table_id in taken:
        if table_id and found["name"]:
            games.setdefault((found["deal"], keys[found["name"]]), {})[table_id] = None
    if rivals := [list(ids) for ids in games.values() if len(ids) > 1]:
        await app.write(_put_in_order, rivals)


def _outside(found: Sequence[FoundResult], league: League | None) -> int | None:
    if league is None:
        return None
    inside = {None, *map(code_of, league.deals)}
    return sum(each["deal"] not in inside for each in found)


async def add_result(app: App, caller: Caller, claim: Claim, harvest: Harvest) -> FoundResult:
    require_host(caller)
    return (await app.write(_add, claim, harvest)).found


async def played_here(app: App, caller: Caller, harvest: Harvest) -> bool:
    """Whether anyone has finished a game of their own on this result's deal."""
    require_host(caller)
    deal = deal_key(Table.from_record(harvest.record()))
    return await app.read(results.anyone_has_played, deal)


@for_host
async def add_results(
    app: App, caller: Caller, data: bytes, league_id: str | None = None
) -> AddedResults:
    """Put every result code in some text on its deal's board, and set up any league in it.

    `league_id` is the league that it was pasted for, if any.
    """
    meant = await app.read(stored_leagues.load, league_id) if league_id else None
    claims, unread, league = await app.platform.aside(partial(read_saved_thread, data))
    posted = await app.write(stored_leagues.add, league) if league else None
    taken = await _take(app, claims)
    in_order = [each for claim in claims if (each := taken.get(claim))]
    await _follow_thread(app, in_order)
    slips = [claim.as_slip() for claim in claims if claim not in taken]
    found = [each.found for each in in_order]
    outside = _outside(found, meant or league)
    return {
        "results": found,
        "unread": sorted(unread + slips),
        "league": posted,
        "outside": outside,
    }
