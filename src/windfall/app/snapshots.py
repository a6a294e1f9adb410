"""What a seat is sent. All of it is built from that seat's view and from public facts."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from windfall.app.access import Admission
from windfall.app.people.names import ShownSeat, shown
from windfall.app.wire import GameAids, GameDebrief, GameName, GameOptions, GameScene, SeatedChild
from windfall.core.seats import Marks
from windfall.tables.table import Table

MOST_FRAMES = 3000


class SeatView(TypedDict):
    seat: int | None
    options: GameOptions
    history: Sequence[str]
    turn: int | None
    actor: int | None
    scores: Sequence[int]
    winners: Sequence[int]
    scene: GameScene


class Frame(TypedDict):
    """One state of a game, with the step that led to it as this seat saw it."""

    number: int
    step: str
    mover: int | None
    scene: GameScene


class Snapshot(TypedDict):
    """A table, for one seat."""

    id: str
    game: GameName
    version: int
    over: bool
    legal: Sequence[str]
    view: SeatView
    mover: int | None
    seats: Sequence[ShownSeat]
    children: Sequence[SeatedChild]
    settings: Mapping[str, bool]
    marks: Marks
    can_undo: bool
    aids: GameAids
    lobby: str
    followed_by: str
    """The id of its latest rematch, or empty."""
    debrief: GameDebrief
    frames: NotRequired[list[Frame]]


def _debrief(table: Table, racing: bool) -> Mapping[str, object]:
    debrief = dict(table.debrief())
    if racing:  # A deal's code would tell one who stopped early the cards that they never drew.
        debrief["code"] = None
    if table.over and table.real_cards:  # The game is shown no dealer, and so cannot tell.
        debrief["second_game"] = not table.dealer.continues
    return debrief


def snapshot(admission: Admission, since: int | None = None) -> Snapshot:
    """With `since`, it has a frame for each state from that step on."""
    table, seat, racing, children = admission
    view = table.state.view(seat)
    answer: Snapshot = {
        "id": table.id,
        "game": table.game.name,
        "version": table.version,
        "over": table.over,
        "legal": table.legal(seat),
        "view": {
            "seat": seat,
            "options": view.options,
            "history": list(map(str, view.history)),  # Long, so `plain` is spared the work.
            "turn": view.turn,
            "actor": view.actor,
            "scores": view.scores,
            "winners": view.winners,
            "scene": view.scene,
        },
        "mover": table.mover,
        "seats": shown(table.seats),
        "children": children,
        "settings": table.settings,
        "marks": table.marks,
        "can_undo": table.can_undo,
        "aids": table.game.aids(view),
        "lobby": table.lobby,
        "followed_by": table.followed_by,
        "debrief": _debrief(table, racing),
    }
    if since is not None:
        line = table.state.line()
        first = max(since, len(line) - MOST_FRAMES)
        answer["frames"] = [
            {
                "number": number,
                "step": state.last_seen(seat),
                "mover": table.mover_in(state),
                "scene": state.scene(seat),
            }
            for number, state in enumerate(line[first:], first)
        ]
    return answer
