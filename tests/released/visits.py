"""The requests that are recorded. Each visit begins with a fresh copy of the data folder.

`ask(request, body, token, vague)` records one, as the host unless a token is named. Of the keys in
`vague`, only the kind of value is kept.
"""

from tests.released.folder import COMPOSED, DECOMPOSED, SHORT
from tests.support import EXAMPLE, record

LUCK = "view legal mover aids can_undo"
SEAT = [{"name": "Una"}]


def named(ask, kind):
    return [name.split(" ", 1)[1] for name in ask.names if name.startswith(f"{kind} ")]


def step_on(ask, table, token, vague=""):
    seen = ask(f"GET {table}", token=token, vague=vague)
    body = {"version": seen["version"], "step": seen["legal"][0]}
    return ask(f"POST {table}/steps", body, token, vague)


def catalogue(ask):
    ask("GET /", token=None, vague="text")
    ask("GET /api/games", token=None)
    ask("GET /api/games/little-orchard/odds?set=path=4", token=None)
    ask("GET /api/words", token=None, vague="words")
    ask("GET /api/host")
    ask("GET /api/pairing")
    ask("GET /api/deals", vague="today daily monthly")


def past_games(ask):
    ask("GET /api/tables?limit=200")
    ask("GET /api/tables?limit=2&offset=1")
    for name in named(ask, "token"):
        ask(f"GET /api/tables/<game {name.split()[0]}>", token=f"<token {name}>")
    for name in named(ask, "game"):
        ask(f"GET /api/tables/<game {name}>")
    ask("GET /api/tables/<game short>?seat=0&since=0")
    ask("GET /api/tables/<game acorns>?seat=1&since=9")
    for name in named(ask, "game"):
        ask(f"GET /api/tables/<game {name}>/record")


def results(ask):
    ask("GET /api/players")
    for player in ("Ada", "Ben", "Nobody", COMPOSED, DECOMPOSED):
        ask(f"GET /api/statistics?player={player}")
        ask(f"GET /api/statistics.csv?player={player}")
        ask(f"GET /api/seasons?player={player}")
    for player in ("Ada", "Nobody"):
        for deal in named(ask, "deal"):
            ask(f"GET /api/deals/<deal {deal}>?player={player}")
            ask(f"GET /api/deals/<deal {deal}>/optimum?player={player}")
    ask("POST /api/statistics?player=Ben")
    ask("POST /api/deals", {"deal": " ".join(map(str, range(1, 19))), "player": "Una"})
    ask("POST /api/deals", {"deal": "<deal shared>"})


def playing(ask):
    for name in ("little", "acorns", "orchard", "real"):
        table = f"/api/tables/<game {name}>"
        seat = ask(f"GET {table}")["mover"]
        seen = step_on(ask, table, f"<token {name} {seat}>")
        ask(f"POST {table}/undo", {"version": seen["version"]})
    seen = ask("GET /api/tables/<game terminal>?seat=0")
    body = {"version": seen["version"], "step": seen["legal"][0]}
    ask(f"POST /api/tables/<game terminal>/steps?seat=0&since={len(seen['view']['history'])}", body)
    opened = ask("POST /api/tables", {"game": "orchard", "seats": SEAT, "deal": "<deal short>"})
    table = f"/api/tables/{opened['id']}"
    while not (seen := step_on(ask, table, opened["seats"][0]["token"]))["over"]:
        pass
    ask("GET /api/deals/<deal short>?player=Una")
    ask(f"POST {table}/undo", {"version": seen["version"]})
    body = {"game": "acorns", "seats": [*SEAT, {"bot": "tips"}], "options": {"advanced": True}}
    opened = ask("POST /api/tables", body | {"settings": {"guided": True}})
    ask(f"GET /api/tables/{opened['id']}", vague=LUCK)
    for name in ("ben", "little-won"):
        again = ask(f"POST /api/tables/<game {name}>/rematch")
        ask(f"GET /api/tables/{again['id']}", vague="" if name == "ben" else LUCK)
    again = ask("POST /api/tables/<game ben>/retry", {"steps": 4})
    ask(f"GET /api/tables/{again['id']}?seat=0")


def files(ask):
    file = ask("GET /api/tables/<game acorns-over>/record")
    ask("POST /api/records", file)
    ask("DELETE /api/tables/<game acorns-over>")
    ask("GET /api/tables/<game acorns-over>")
    ask("POST /api/records", file)
    ask("GET /api/tables/<game acorns-over>")
    ask("POST /api/records", ask("GET /api/tables/<game friend>/record") | {"id": "e" * 16})
    imported = ask("POST /api/records", record(steps=EXAMPLE[:3]))
    ask(f"GET /api/tables/{imported['id']}?seat=0")


def coach(ask):
    ask("POST /api/coach", vague="ready")
    version = ask("GET /api/tables/<game orchard>")["version"]
    ask("POST /api/tables/<game orchard>/hints", {"version": version}, vague="step expected")
    ask("GET /api/tables/<game orchard>")
    ask("GET /api/tables/<game short>/review", vague="expert expected lost mistake previews")
    ask("GET /api/tables/<game short>/solution")
    ask("GET /api/tables/<game real-over>/solution", vague="steps line")
    ask("POST /api/solve", {"deal": SHORT, "player": "Una"})


def seasons(ask):
    ask("GET /api/seasons?player=Dot")
    ask("GET /api/seasons/<season club>?player=Dot")
    ask("POST /api/seasons/<season club>/games?player=Dot")
    game = ask("POST /api/seasons/<season made>/games?player=Una")
    ask(f"GET /api/tables/{game['id']}?seat=0")
    made = ask("POST /api/seasons", {"name": "New", "difficulty": "easy", "deals": 1})
    ask(f"GET /api/seasons/{made['id']}", vague="target highest")
    sheet = ask("POST /api/seasons/import?name=Club", "cards,target\n1 2 3 4 5 6 7 8 9,30\n")
    ask(f"GET /api/seasons/{sheet['id']}")
    ask("DELETE /api/seasons/<season club>")
    ask("GET /api/seasons/<season club>")


def stored_rooms(ask):
    ask("GET /api/rooms")
    for name in named(ask, "room"):
        ask("POST /api/join", {"code": f"<code {name}>"}, None)
        ask(f"GET /api/rooms/<room {name}>", token=f"<watch {name}>")
    room, table = "/api/rooms/<room playing>", "/api/tables/<game in-room>"
    seat = ask(f"GET {table}", token="<watch playing>")["mover"]
    step_on(ask, table, f"<token in-room {seat}>")
    ask(f"PUT {room}/places/<place playing 1>", {})
    ask(f"GET {table}", token="<token in-room 1>")
    place = ask(f"GET {room}")["places"][1]["id"]
    claimed = ask(f"POST {room}/places/{place}/claim", token="<watch playing>")
    ask(f"GET {table}", token=claimed["token"])
    ask(f"PUT {room}/places/<place playing 0>", {"bot": "tips"})
    ask(f"GET {room}")
    ask("POST /api/rooms/<room raced>/games", {})
    ask("GET /api/rooms/<room raced>")
    ask("DELETE /api/groups/<group raced>?games=true")
    ask("GET /api/tables/<game raced-0>")
    ask("DELETE /api/groups/<group playing>")
    ask(f"GET {table}")


def new_rooms(ask):
    opened = ask("POST /api/rooms", {"game": "little-orchard", "count": 2, "options": {"path": 8}})
    first = opened["rooms"][0]
    room, watch = f"/api/rooms/{first['id']}", ask("POST /api/join", {"code": first["code"]}, None)
    guest = ask(f"POST {room}/places", {"name": "Una", "character": "fox"}, watch["token"])
    ask(f"POST {room}/places", {"character": "fox"}, watch["token"])
    ask(f"POST {room}/places", {"bot": "perfect"})
    leaver = ask(f"POST {room}/places", {"name": "Vic"}, watch["token"])
    ask(f"DELETE {room}/places/{leaver['id']}")
    (table,) = ask(f"POST {room}/games", {"first": 0})["tables"]
    ask(f"GET {room}", token=guest["token"])
    ask(f"GET /api/tables/{table}", token=guest["token"])
    ask(f"DELETE /api/groups/{first['group']}")
    ask(f"GET {room}", token=guest["token"])


def live(ask):
    room, table = "/api/rooms/<room playing>", "/api/tables/<game in-room>"
    seen = ask(f"GET {table}")
    ask(f"LIVE {room}/live", {}, "<watch playing>")
    ask(f"LIVE {table}/live", {"since": len(seen["view"]["history"]) - 1}, "<token in-room 1>")
    step_on(ask, table, f"<token in-room {seen['mover']}>")
    ask(f"HEAR {table}/live")
    ask(f"HEAR {room}/live")
    ask("LIVE /api/tables/<game short>/live", {"seat": 0})
    ask("LIVE /api/tables/<game acorns>/live", {"seat": 1}, "<token acorns 0>")
    ask("LIVE /api/rooms/<room racing>/live", {}, "<watch playing>")


def refusals(ask):
    table, room = "/api/tables/<game orchard>", "/api/rooms/<room playing>"
    version = ask(f"GET {table}")["version"]
    for request, body in [
        *((f"GET /api/{path}", None) for path in ("host", "pairing", "tables", "rooms", "deals")),
        *((f"GET /api/{path}", None) for path in ("players", "statistics", "statistics.csv")),
        *((f"GET {table}{end}", None) for end in ("", "/record", "/review", "/solution")),
        *((f"POST {table}/{end}", {"version": version}) for end in ("undo", "hints")),
        ("GET /api/seasons", None),
        ("POST /api/tables", {"game": "orchard", "seats": SEAT}),
        ("POST /api/records", record()),
        ("POST /api/rooms", {"game": "orchard"}),
        ("POST /api/solve", {"deal": SHORT}),
        (f"POST {table}/steps", {"version": version, "step": "stop"}),
        (f"POST {table}/rematch", None),
        (f"DELETE {table}", None),
        (f"GET {room}", None),
        (f"POST {room}/games", {}),
        ("DELETE /api/groups/<group playing>", None),
    ]:
        ask(request, body, None)
        ask(request, body, "<token acorns 0>")
    for request, body in [
        ("GET /api/nothing", None),
        ("GET /api/tables/nothing", None),
        ("GET /api/rooms/nothing", None),
        ("GET /api/tables?limit=0", None),
        ("GET /api/games/chess/odds", None),
        ("GET /api/games/acorns/odds", None),
        ("GET /api/deals/W0000", None),
        (f"GET {table}?seat=3", None),
        (f"GET {table}/review", None),
        (f"GET {table}/solution", None),
        (f"POST {table}/steps", {"version": version, "step": "stop"}),
        (f"POST {table}/steps?seat=0", {"version": version, "step": "dance"}),
        (f"POST {table}/steps?seat=0", {"version": version - 1, "step": "stop"}),
        (f"POST {table}/steps?seat=0", {"step": 1}),
        (f"POST {table}/undo", {"version": version - 1}),
        (f"POST {table}/rematch", None),
        (f"POST {table}/retry", {"steps": 1}),
        ("POST /api/tables/<game club>/undo", {"version": 2}),
        ("POST /api/tables/<game club>/hints", {"version": 2}),
        ("GET /api/tables/<game acorns-over>/review", None),
        ("GET /api/tables/<game in-room>?seat=0", None),
        ("DELETE /api/tables/<game in-room>", None),
        ("POST /api/tables", {"game": "chess", "seats": SEAT}),
        ("POST /api/tables", {"game": "acorns", "seats": SEAT * 5}),
        ("POST /api/tables", {"game": "orchard", "seats": SEAT, "options": {"cards": 99}}),
        ("POST /api/tables", {"game": "orchard", "seats": [{"bot": "nobody"}]}),
        ("POST /api/records", "not a record"),
        ("POST /api/records", record(steps=["draw 1", "draw 1"])),
        ("POST /api/deals", {"deal": "1 1 2"}),
        ("POST /api/solve", {"deal": "1 2"}),
        ("POST /api/seasons", {"name": "", "difficulty": "odd", "deals": 1}),
        ("POST /api/seasons/import", "no deals here"),
        ("POST /api/join", {"code": "AAAAAA"}),
        ("POST /api/rooms", {"game": "acorns", "count": 0}),
        (f"POST {room}/games", {}),
        (f"POST {room}/places", {"name": "Late"}),
        (f"POST {room}/places/<place playing 0>/claim", None),
        (f"DELETE {room}/places/<place playing 0>", None),
    ]:
        ask(request, body)


VISITS = [catalogue, past_games, results, playing, files, coach, seasons]
VISITS += [stored_rooms, new_rooms, live, refusals]
