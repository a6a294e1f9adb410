"""Standings written out to pass on. No form holds a card, an optimum or a result code.

Only the CSV has words of its own, so the others suit any language.
"""

from collections.abc import Sequence

from windfall.core.spreadsheets import as_csv
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.leagues import League
from windfall.games.orchard.standings import Placing

_MOST_COLUMNS = 12
"""More scores than this would wrap in a post or a terminal."""
_NO_MARKUP = str.maketrans("[]<>", "()()")


def headings(league: League) -> list[str]:
    """A day to come keeps its code to itself."""
    pairs = zip(league.deals, league.days, strict=True)
    return [day.isoformat() if day else code_of(deal) for deal, day in pairs]


def _games(placing: Placing) -> str:
    return f"({placing.played}/{len(placing.games)})"


def text_of(placings: Sequence[Placing]) -> str:
    """For a chat, whose letters do not line up."""
    return "\n".join(f"{p.place}. {p.name}: {p.total.score} {_games(p)}" for p in placings)


def columns_of(placings: Sequence[Placing]) -> str:
    """For letters of one width. Names come last, since theirs may not be."""
    rows = []
    for each in placings:
        scores = ["-" if score is None else str(score) for score in each.scores]
        shown = ["=", *scores] if 1 < len(scores) <= _MOST_COLUMNS else []
        rows.append([f"{each.place}.", _games(each), str(each.total.score), *shown])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        f"{' '.join(map(str.rjust, row, widths))}  {each.name}"
        for row, each in zip(rows, placings, strict=True)
    )


def post_of(placings: Sequence[Placing]) -> str:
    """In BoardGameGeek's markup, which no name can add to."""
    return f"[c]\n{columns_of(placings).translate(_NO_MARKUP)}\n[/c]"


def csv_of(league: League, placings: Sequence[Placing]) -> str:
    heads = ["place", "name", "total", "rotten", "dice", "games", *headings(league)]
    return as_csv([heads, *([p.place, p.name, *p.total, p.played, *p.scores] for p in placings)])
