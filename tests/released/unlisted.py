"""Every call that this folder makes of a route that the manual does not show. They may change.

A player is given by name. A room is its id, and so is a member.
"""

from tests.api import bearer
from tests.support import KEY
from windfall.tables.access_tokens import new_token


def ask(client, request, body=None, token=KEY, **query):
    """The answer to a request that must succeed."""
    method, path = request.split(" ")
    sent = {"content" if isinstance(body, str) else "json": body}
    answer = client.request(method, f"/api/{path}", headers=bearer(token), params=query, **sent)
    assert answer.is_success, f"{request}: {answer.text}"
    return answer.json() if answer.content else None


def _ask_as(client, player, request, body=None, **query):
    return ask(client, request, body, viewer=player, **query)


# Orchard


def players(client):
    return [player["name"] for player in ask(client, "GET players")["players"]]


def type_deal(client, player, cards):
    """Its code."""
    return _ask_as(client, player, "POST deals", {"deal": cards})["codes"][0]


def solve(client, player, cards):
    return _ask_as(client, player, "POST solve", {"deal": cards})


def solve_more(client, player):
    _ask_as(client, player, "POST statistics")


def scoreboard(client, player, code):
    return _ask_as(client, player, f"GET deals/{code}")


def statistics(client, player, clock=""):
    return _ask_as(client, player, "GET statistics", clock=clock)


def play_today(client, player, clock):
    """The id of the player's unfinished game on today's deal, or else of a new one."""
    code = _ask_as(client, player, "GET today", clock=clock)["code"]
    begun = _ask_as(client, player, f"GET deals/{code}")["mine"]["playing"]
    body = {"game": "orchard", "seats": [{}], "deal": code}
    return begun or _ask_as(client, player, "POST tables", body)["id"]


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


def open_room(client, game, options):
    """Its `id` and `code`."""
    return ask(client, "POST rooms", {"game": game, "options": options})


def room(client, room_id, token=KEY):
    return ask(client, f"GET rooms/{room_id}", token=token)


def members(client, room_id, token=KEY):
    """Each has an `id`, a `label`, a `bot`, and whether it is `vacant`."""
    return room(client, room_id, token)["members"]


def standings(client, room_id):
    """Each racer's `seat`, `score` and `place`, and whether they are `ranked`."""
    return room(client, room_id)["results"]


def join(client, room_id, watch_token, **who):
    """As a new `name`, or as a vacant `member_id`. Returns the member's token."""
    token = new_token()
    ask(client, f"POST lobbies/{room_id}/members", {"token": token, **who}, watch_token)
    return token


def add_bot(client, room_id, bot):
    ask(client, f"POST rooms/{room_id}/bots", {"bot": bot})


def own_member(client, room_id, token):
    return ask(client, f"GET lobbies/{room_id}/member", token=token)["id"]


def leave(client, room_id, token):
    ask(client, f"DELETE lobbies/{room_id}/member", token=token)


def give_to_bot(client, room_id, member):
    ask(client, f"POST lobbies/{room_id}/members/{member}/release", {"bot": True})


def start_room(client, room_id):
    """The ids of the games."""
    return ask(client, f"POST rooms/{room_id}/games", {})["tables"]


def close_room(client, room_id):
    ask(client, f"DELETE lobbies/{room_id}", keep_games=True)
