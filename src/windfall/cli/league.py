"""`windfall league`: standings from a thread. It stores nothing."""

import sys
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli.arguments import AsJson
from windfall.cli.output import print_json, printable
from windfall.core.errors import BadOption, counted
from windfall.core.files import read_start

if TYPE_CHECKING:
    from windfall.core.abilities import Result
    from windfall.core.seats import Marks
    from windfall.games.orchard.deals import Deal
    from windfall.games.orchard.leagues import League
    from windfall.games.orchard.posts import Thread, Unread
    from windfall.games.orchard.standings import Entrant, Standings, WhyApart

    Outcome = tuple[Deal | None, Result]

WORTH_SHARING = 1000
"""So many games take longer to replay than a process for each core takes to start."""

Source = Annotated[
    str, typer.Argument(metavar="THREAD", help="A text file, or - for standard input.")
]
AsPost = Annotated[bool, typer.Option("--post", help="Print a post for BoardGameGeek.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]


def _note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def _read(source: str) -> "Thread":
    from windfall.games.orchard.posts import LARGEST_THREAD, read_saved_thread

    if source == "-":
        return read_saved_thread(sys.stdin.buffer.read(LARGEST_THREAD + 1))
    return read_saved_thread(read_start(Path(source), LARGEST_THREAD))


def _replayed(number: int) -> "Outcome | None":
    from windfall.core.abilities import with_deals
    from windfall.games import find
    from windfall.games.orchard.result_codes import replay

    harvest = replay(number)
    return harvest and (harvest.deal, with_deals(find("orchard")).result(harvest.game))


def _replay_all(numbers: list[int]) -> list["Outcome | None"]:
    from windfall.core.processes import end_pool, start_pool, usable_cores

    if len(numbers) < WORTH_SHARING or usable_cores() == 1:
        return list(map(_replayed, numbers))
    pool = start_pool(usable_cores())
    try:
        return list(pool.map(_replayed, numbers, chunksize=100))
    finally:
        end_pool(pool)


def _entrants(thread: "Thread") -> tuple[list["Entrant"], list["Unread"]]:
    """Each game is replayed by the rules, so no score is taken on trust."""
    from windfall.games.orchard.standings import Entrant

    entrants, unread = [], list(thread.unread)
    outcomes = _replay_all([claim.number for claim in thread.claims])
    for claim, outcome in zip(thread.claims, outcomes, strict=True):
        if outcome is None:
            unread.append(claim.as_slip())
        elif deal := outcome[0]:
            entrants.append(Entrant(deal, claim.seat.name, outcome[1], claim.marks))
        else:
            _note(f"Line {claim.line}: this game ended before its whole deal was known.")
    return entrants, sorted(unread)


def _league(posted: "League | None", entrants: list["Entrant"]) -> "League":
    from windfall.games.orchard.leagues import League

    played = dict.fromkeys(each.deal for each in entrants)
    if posted is None:
        return League("", tuple(played))
    # The days to come are left out, since their codes would open them.
    due = [n for n, day in enumerate(posted.days, 1) if not day or day <= date.today()]
    reached = [n for n, deal in enumerate(posted.deals, 1) if deal in played]
    deals = posted.deals[: max(due + reached, default=0)]
    others = [deal for deal in played if deal not in deals]
    return League(posted.name, (*deals, *others)) if others else posted._replace(deals=deals)


def _why(marks: "Marks", reason: "WhyApart") -> str:
    if reason != "marked":
        return "no name" if reason == "nameless" else "an earlier first attempt counts"
    words = {
        f"attempt {marks.attempt}": marks.attempt > 1,
        "assisted": marks.assisted,
        "undo": marks.undos,
        "practice": marks.practice,
        "cards known": marks.known,
    }
    return ", ".join(word for word, holds in words.items() if holds)


def _summary(league: "League", table: "Standings", unread: list["Unread"]) -> dict[str, object]:
    from windfall.games.orchard.deals import code_of

    return {
        "deals": [code_of(deal) for deal in league.deals],
        "standings": [
            {"name": each.name, "total": each.total.score, "scores": each.scores}
            | {"place": each.place, "games": each.played}
            | {"tokens": each.total.fewest, "dice": each.total.most}
            for each in table.placings
        ],
        "apart": [
            {"name": game.name, "deal": code_of(game.deal), "score": game.result.score}
            | {"reason": reason}
            for game, reason in table.apart
        ],
        "unread": [each._asdict() for each in unread],
    }


def _show(league: "League", table: "Standings") -> None:
    from windfall.games.orchard.league_tables import columns_of, headings

    called = dict(zip(league.deals, headings(league), strict=True))
    if league.name:
        print(league.name)
    print(f"{counted(len(called), 'deal')}: {', '.join(called.values())}".removesuffix(": "))
    print("Place, games played, total and player:" if table.placings else "No result counts yet.")
    print(columns_of(table.placings))
    if table.apart:
        print("\nNot counted:")
    for game, reason in table.apart:
        score, why = game.result.score, _why(game.marks, reason)
        print(f"  {game.name or 'Someone'}: {score} on {called[game.deal]} ({why})")


def league(
    thread: Source,
    as_json: AsJson = False,
    as_post: AsPost = False,
    as_csv: AsCsv = False,
) -> None:
    """Add up the Orchard results in a forum's thread or a chat."""
    from windfall.games.orchard.league_tables import csv_of, post_of
    from windfall.games.orchard.posts import explained
    from windfall.games.orchard.standings import standings

    if as_json + as_post + as_csv > 1:
        raise BadOption("give only one of --json, --post and --csv")
    read = _read(thread)
    entrants, unread = _entrants(read)
    for each in unread:
        _note(f"Line {each.line}: {explained(each)}.")
    if not (entrants or read.league):
        raise BadOption("there is no Orchard result in this thread: a result code begins with HRV")
    found = _league(read.league, entrants)
    table = standings(found.deals, entrants)
    if as_json:
        print_json(_summary(found, table, unread))
    elif as_csv:
        sys.stdout.buffer.write(csv_of(found, table.placings).encode())
    elif as_post:
        print(post_of(table.placings))
    else:
        _show(found, table)
