"""Friends' results, from their codes. Adding one shows nobody its deal."""

from dataclasses import replace
from typing import Literal, TypedDict

from windfall.app import marking
from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.games.orchard.coach import as_orchard, deal_of
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.posts import LARGEST_THREAD as LARGEST_THREAD
from windfall.games.orchard.posts import Claim, read_thread
from windfall.games.orchard.result_codes import Harvest, result_code
from windfall.tables import results
from windfall.tables.attempts import deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table


class FoundResult(TypedDict):
    name: str
    score: int
    deal: str | None
    """Its code."""
    outcome: Literal["added", "same", "no_deal"]
    """`no_deal`: the game never saw its whole deal, so it belongs to no board."""


class AddedResults(TypedDict):
    results: list[FoundResult]
    slips: list[str]
    newer: list[str]
    mangled: list[str]


def code_for(table: Table, dealt: bool = True) -> str | None:
    """A finished game's result code. Unless it was `dealt`, its dealer is made up."""
    state = as_orchard(table.state)
    marks = replace(table.marks, assisted=table.marks.assisted or not table.human_seats)
    return result_code(state, deal_of(state, table.true_dealer if dealt else None), marks)


def _already_here(store: Store, table: Table, claim: Claim) -> Table | None:
    def fit(stored: Table) -> int:
        name = stored.seats[0].name
        if claim.seat.name and not (name or stored.marks.claimed):
            return 0  # A player here would have shared it with no name.
        return claim.fit(name, stored.marks)

    best = max(results.same_games(store, table), key=fit, default=None)
    return best if best and fit(best) else None


def _completed(store: Store, stored: Table, claim: Claim) -> Table:
    """An earlier paste of the same result may have lost its name or its marks."""
    (seat,) = stored.seats
    if not stored.marks.claimed:
        return stored
    table = stored if seat.name or not claim.seat.name else stored.reseated(0, claim.seat)
    if stored.marks.ranked:
        table = marking.imported(replace(table, marks=claim.marks))
    if (table.seats, table.marks) != (stored.seats, stored.marks):
        store.correct(table)
        results.correct_result(store, table)
    return table


def _add(store: Store, claim: Claim, harvest: Harvest) -> FoundResult:
    name, score = claim.seat.name, harvest.game.scores[0]
    if harvest.deal is None:
        return {"name": name, "score": score, "deal": None, "outcome": "no_deal"}
    code = code_of(harvest.deal)
    table = Table.from_record(replace(harvest.record(), seats=(claim.seat,), marks=claim.marks))
    if same := _already_here(store, table, claim):
        same = _completed(store, same, claim)
        return {"name": same.seats[0].label, "score": score, "deal": code, "outcome": "same"}
    marking.add(store, marking.imported(table))
    return {"name": name, "score": score, "deal": code, "outcome": "added"}


async def add_result(app: App, caller: Caller, claim: Claim, harvest: Harvest) -> FoundResult:
    require_host(caller)
    return await app.write(_add, claim, harvest)


async def played_here(app: App, caller: Caller, harvest: Harvest) -> bool:
    """Whether anyone has finished a game of their own on this result's deal."""
    require_host(caller)
    deal = deal_key(Table.from_record(harvest.record()))
    return await app.read(results.anyone_has_played, deal)


@for_host
async def add_results(app: App, caller: Caller, data: bytes) -> AddedResults:
    """Put every result code in some UTF-8 text on its deal's board."""
    if len(data) > LARGEST_THREAD:
        raise BadOption(
            worded(
                "file.large",
                f"a thread is at most {LARGEST_THREAD >> 20} MB: paste it in parts",
                most=LARGEST_THREAD >> 20,
            )
        )
    claims, slips, newer, mangled = await app.platform.aside(
        lambda: read_thread(data.decode(errors="replace"))
    )
    found = []
    for claim in claims:  # One at a time, so that steps get their turn in between.
        if harvest := await app.platform.aside(claim.harvest):
            found.append(await add_result(app, caller, claim, harvest))
        else:
            slips.append(claim.written)
    return {"results": found, "slips": slips, "newer": newer, "mangled": mangled}
