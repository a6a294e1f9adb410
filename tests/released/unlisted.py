"""Every call that this folder makes of a route that the manual does not show. They may change.

A player is given by name. A room is its id, and a place is its id.
"""

from tests.api import bearer
from tests.support import KEY


def ask(client, request, body=None, token=KEY, **query):
    """The answer to a request that must succeed."""
    method, path = request.split(" ")
    sent = {"content" if isinstance(body, str) else "json": body}
    answer = client.request(method, f"/api/{path}", headers=bearer(token), params=query, **sent)
    assert answer.is_success, f"{request}: {answer.text}"
    return answer.json() if answer.content else None


def _ask_as(client, player, request, body=None, **query):
    return ask(client, request, body, player=player, **query)


# Orchard


def players(client):
    """The names of those who have results."""
    return ask(client, "GET players")["players"]


def type_deal(client, player, cards):
    """Its code."""
    return ask(client, "POST deals", {"deal": cards, "player": player})["codes"][0]


def solve(client, player, cards):
    return ask(client, "POST solve", {"deal": cards, "player": player})


def solve_more(client, player):
    _ask_as(client, player, "POST statistics")


def scoreboard(client, player, code):
    return _ask_as(client, player, f"GET deals/{code}")


def statistics(client, player, clock=""):
    return _ask_as(client, player, "GET statistics", clock=clock)


def play_today(client, player, clock):
    """The game's id."""
    return _ask_as(client, player, "POST today/games", clock=clock)["id"]


def paste(client, player, thread):
    return ask(client, "POST results", thread, viewer=player)["results"]


def hint(client, game, version):
    ask(client, f"POST tables/{game}/hints", {"version": version})


def retry(client, game, steps):
    """The new game's id."""
    return ask(client, f"POST tables/{game}/retry", {"steps": steps})["id"]


def review(client, game):
    return ask(client, f"GET tables/{game}/review")


def losses(client, player):
    return _ask_as(client, player, "GET statistics/losses")


def own_puzzles(client, player):
    """The game and the number of steps of each mistake that a review found."""
    found = _ask_as(client, player, "GET puzzles")["mistakes"]
    return [(each["table_id"], each["number"]) for each in found]


def seasons(client, player):
    return _ask_as(client, player, "GET seasons")["seasons"]


def make_season(client, name):
    return ask(client, "POST seasons", {"name": name, "difficulty": "easy", "deals": 2})["id"]


def import_season(client, name, sheet):
    return ask(client, "POST seasons/import", sheet, name=name)["id"]


def play_season(client, player, season_id):
    """The game's id."""
    return _ask_as(client, player, f"POST seasons/{season_id}/games")["id"]


# Rooms


def open_rooms(client, game, options, count):
    """Each has an `id`, a `code` and a `group`."""
    return ask(client, "POST rooms", {"game": game, "options": options, "count": count})["rooms"]


def room(client, room_id, token=KEY):
    return ask(client, f"GET rooms/{room_id}", token=token)


def places(client, room_id, token=KEY):
    """Each has an `id`, a `name`, a `bot`, whom it is `kept_for`, and whether it is `vacant`."""
    return room(client, room_id, token)["places"]


def standings(client, room_id):
    """Each racer's `seat`, `score` and `place`, and whether they are `ranked`."""
    return room(client, room_id)["results"]


def take_place(client, room_id, token, **seat):
    """The place's `id` and `token`."""
    return ask(client, f"POST rooms/{room_id}/places", seat, token)


def own_place(client, room_id, token):
    return ask(client, f"GET rooms/{room_id}/places/own", token=token)["id"]


def claim_place(client, room_id, place, token):
    """The place's new token."""
    return ask(client, f"POST rooms/{room_id}/places/{place}/claim", token=token)["token"]


def leave_place(client, room_id, place, token):
    ask(client, f"POST rooms/{room_id}/places/{place}/leave", token=token)


def hand_over(client, room_id, place, bot):
    ask(client, f"PUT rooms/{room_id}/places/{place}", {"bot": bot})


def start_room(client, room_id):
    """The ids of the games."""
    return ask(client, f"POST rooms/{room_id}/games", {})["tables"]


def close_group(client, group):
    ask(client, f"DELETE groups/{group}")
