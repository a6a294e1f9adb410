"""What a seat is sent. All of it is built from that seat's view and from public facts."""

import json
from typing import Any

from pydantic_core import to_json
from starlette.responses import Response

from windfall.core.plain import plain
from windfall.tables.table import Table

MOST_FRAMES = 3000


def as_json(content: object) -> bytes:
    try:
        return to_json(content)
    except ValueError:  # Half of a surrogate pair, in a user's text, can only be escaped.
        return json.dumps(content).encode()


class Json(Response):
    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return as_json(content)


def snapshot(
    table: Table, seat: int | None, since: int | None = None, racing: bool = False
) -> dict[str, Any]:
    """The table for one seat. With `since`, a frame too for each state from that step on."""
    view = table.state.view(seat)
    scene = plain(view.scene)
    answer = {
        "id": table.id,
        "game": table.game.name,
        "version": table.version,
        "over": table.over,
        "legal": table.legal(seat),
        "view": {
            "seat": seat,
            "options": vars(view.options),
            "history": list(map(str, view.history)),  # The encoder is slow on a subclass.
            "turn": view.turn,
            "actor": view.actor,
            "scores": view.scores,
            "winners": view.winners,
            "scene": scene,
        },
        "mover": table.mover,
        "seats": [vars(each) for each in table.seats],
        "settings": table.settings,
        "marks": vars(table.marks),
        "can_undo": table.can_undo,
        "aids": plain(table.game.aids(view)),
        "room": table.room,
        # A deal's code would tell a racer who stopped early the cards that they never drew.
        "debrief": table.debrief() | ({"code": None} if racing else {}),
    }
    if since is not None:
        line = table.state.line()
        first = max(since, len(line) - MOST_FRAMES)
        answer["frames"] = [
            {
                "number": number,
                "step": state.last_seen(seat),
                "mover": table.mover_in(state),
                "scene": scene if state is table.state else plain(state.scene(seat)),
            }
            for number, state in enumerate(line[first:], first)
        ]
    return answer
