"""Who starts, in a game whose rules go by how the same players' last game ended."""

from collections.abc import Sequence

from windfall.core.game import AnyGame
from windfall.core.seats import Seat, name_key
from windfall.tables.store import Store

GAMES_SEARCHED = 20


def _who(seat: Seat, child_id: str | None) -> tuple[str, str]:
    """Any bot stands for any other, and a guest is known by name."""
    if child_id:
        return "child", child_id
    return ("bot", "") if seat.bot else ("guest", name_key(seat.name))


def starter_after_last_game(
    store: Store, game: AnyGame, seats: Sequence[Seat], children: Sequence[str | None]
) -> int | None:
    """None if these players have finished no game together, or if the rules do not say."""
    players = [_who(seat, child) for seat, child in zip(seats, children, strict=False)]
    if remembered := [child for child in children if child]:
        ids = store.finished_by(game.name, remembered, GAMES_SEARCHED)
    else:
        latest = store.history(GAMES_SEARCHED)
        ids = [entry.id for entry in latest if entry.over and entry.game == game.name]
    for last in filter(None, map(store.find, ids)):
        before = [_who(seat, last.person_ids.get(n)) for n, seat in enumerate(last.seats)]
        if sorted(before) != sorted(players):
            continue
        if (starter := game.next_starter(last.state)) is None:
            return None
        alike = (n for n, player in enumerate(players) if player == before[starter])
        return max(alike, key=lambda n: seats[n].character == last.seats[starter].character)
    return None
