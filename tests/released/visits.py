"""The requests that are recorded: those of the routes that the manual shows.

Each visit begins with a fresh copy of the data folder. `ask(request, body, token, vague)` records
one, as the host unless a token is named. Of the keys in `vague`, only the kind of value is kept.
"""

from tests.released.pins import named
from tests.support import EXAMPLE, record

LUCK = "view legal mover aids can_undo"
SEAT = [{"name": "Una"}]
OWLS = "/api/classes/<class owls>"
NEW_TOKEN = "a-token-that-a-device-made-up"


def step_on(ask, table, token, vague=""):
    seen = ask(f"GET {table}", token=token, vague=vague)
    body = {"version": seen["version"], "step": seen["legal"][0]}
    return ask(f"POST {table}/steps", body, token, vague)


def catalogue(ask):
    ask("GET /", token=None, vague="text")
    ask("GET /api/words", token=None, vague="words")


def past_games(ask):
    ask("GET /api/tables?limit=200")
    ask("GET /api/tables?limit=2&offset=1")
    for name in ("little", "acorns", "orchard", "in-room", "racing-unnamed", "leo-playing"):
        ask(f"GET /api/tables/<game {name}>", token=f"<token {name} 0>")
    for name in ("mias", "helped", "pasted", "closed-race-1", "owls-1-3", "owls-rematch"):
        ask(f"GET /api/tables/<game {name}>")
        ask(f"GET /api/tables/<game {name}>/record")
    ask("GET /api/tables/<game short>?seat=0&since=5")
    ask("GET /api/tables/<game friend>?viewer=Cy", vague="view debrief")
    ask("GET /api/tables/<game orchard>?viewer=Cy")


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
    ask(f"POST {table}/undo", {"version": seen["version"]})
    body = {"game": "acorns", "seats": [*SEAT, {"bot": "tips"}], "options": {"advanced": True}}
    opened = ask("POST /api/tables", body | {"settings": {"guided": True}})
    ask(f"GET /api/tables/{opened['id']}", vague=LUCK)
    for name in ("ben", "little-won"):
        again = ask(f"POST /api/tables/<game {name}>/rematch")
        ask(f"GET /api/tables/{again['id']}", vague="" if name == "ben" else LUCK)


def files(ask):
    file = ask("GET /api/tables/<game acorns-over>/record")
    ask("POST /api/records", file)
    ask("DELETE /api/tables/<game acorns-over>")
    ask("GET /api/tables/<game acorns-over>")
    ask("POST /api/records", file)
    ask("GET /api/tables/<game acorns-over>")
    ask("POST /api/records", ask("GET /api/tables/<game friend>/record") | {"id": "e" * 16})
    imported = ask("POST /api/records", record(steps=EXAMPLE[:3]), vague="deal")
    ask(f"GET /api/tables/{imported['id']}?seat=0")


def backup(ask):
    ask("GET /api/backup", vague="text")
    ask("POST /api/backup/check", "not a backup")
    ask("PUT /api/backup", "not a backup")


def children(ask):
    ask("GET /api/children")
    for name in named(ask.names, "child"):
        for part in ("games", "garden", "remembering"):
            ask(f"GET /api/children/<child {name}>/{part}")
    added = ask("POST /api/children", {"name": "Una", "character": "jack"})
    changes = {"name": "Vi", "helps": ["tips"], "levels": {"little-orchard": {"path": 7}}}
    ask(f"PUT /api/children/{added['id']}", changes)
    body = {"game": "little-orchard", "seats": [{}, *SEAT], "children": [added["id"], None]}
    ask("POST /api/tables", body)
    ask(f"GET /api/children/{added['id']}/games")
    ask("DELETE /api/children/<child leo>")
    ask("GET /api/tables/<game mia-and-leo>")
    ask("GET /api/children/<child leo>/garden")
    ask("GET /api/children/<child mia>/garden")


def stored_classes(ask):
    ask("GET /api/classes", vague="idle")
    for name in named(ask.names, "class"):
        path = f"/api/classes/<class {name}>"
        ask("POST /api/join", {"code": f"<code {name}>"}, None)
        ask(f"GET {path}", vague="idle")
        ask(f"GET {path}/pupil", token=f"<watch {name}>")
        for member in named(ask.names, f"member {name}"):
            ask(f"GET {path}/pupil", token=f"<member {name} {member}>")
    for name in ("tess", "vik"):
        ask(f"GET {OWLS}/pupil", token=f"<revoked owls {name}>")
    ask(f"POST {OWLS}/rounds", {"number": 2})
    for n, pupil in enumerate(ask(f"GET {OWLS}/pupil", token="<watch owls>")["vacant"]):
        body = {"token": f"{NEW_TOKEN}-{n}", "pupil_id": pupil["id"]}
        ask(f"POST {OWLS}/pupils", body, "<watch owls>")
    ask(f"POST {OWLS}/pupils/<pupil owls lars>/seat", {})
    ask(f"GET {OWLS}/pupil", token="<member owls lars>", vague="table tablemates id seat")
    ask(f"DELETE {OWLS}")
    ask(f"GET {OWLS}")
    ask("GET /api/tables/<game owls-1-1>")


def paused_class(ask):
    table = "/api/tables/<game paused-1-1>"
    token = f"<token paused-1-1 {ask(f'GET {table}')['mover']}>"
    seen = ask(f"GET {table}", token=token)
    step = {"version": seen["version"], "step": "draw"}
    ask(f"POST {table}/steps", step, token)
    ask("PUT /api/classes/<class paused>/paused", {"paused": False})
    step_on(ask, table, token)


def new_class(ask):
    opened = ask("POST /api/classes", {"name": "Wrens", "options": {"advanced": True}})
    path, found = f"/api/classes/{opened['id']}", ask("POST /api/join", {"code": opened["code"]})
    ask(f"POST {path}/rounds", {"number": 1})
    ask(f"POST {path}/names", {"names": ["Ann", "Bo"]})
    listed = ask(f"GET {path}", vague="date")["pupils"]
    joins = [{"pupil_id": listed[0]["id"]}, *({"name": name} for name in ("Cal", "Di", "", "Ed"))]
    bodies = [{"token": f"{NEW_TOKEN}-{n}", **join} for n, join in enumerate(joins)]
    views = [ask(f"POST {path}/pupils", body, found["token"]) for body in (*bodies, bodies[0])]
    ann, cal, di, unnamed, ed, _ = (f"{path}/pupils/{view['pupil']['id']}" for view in views)
    ask(f"PUT {unnamed}/name", {"name": "Flo"})
    ask(f"PUT {cal}/table", {"table": 2, "swap": ed.rsplit("/")[-1]})
    ask(f"GET {path}", vague="date")
    ask(f"DELETE {di}")
    ask(f"POST {path}/shuffle")
    ask(f"POST {path}/rounds", {"number": 2})
    ask(f"POST {path}/rounds", {"number": 1, "options": {"advanced": False}})
    seen = ask(f"GET {path}/pupil", token=bodies[0]["token"], vague="tablemates seat table")
    table = f"/api/tables/{seen['game']['id']}"
    ask(f"POST {ann}/release", {"bot": True})
    ask(f"GET {table}", token=bodies[0]["token"])


def lesson(ask):
    for number in (1, 2, 3):
        ask(f"GET {OWLS}/report?round_number={number}")
        ask(f"GET {OWLS}/tables?round_number={number}")
    ask(f"GET {OWLS}/results.csv")
    question = f"GET {OWLS}/question?round_number=1"
    for name in ("sam", "sam2", "unnamed", "lars"):
        ask(question, token=f"<member owls {name}>")
    choice = ask(question, token="<member owls wren>")["question"]["choices"][-1]
    ask(f"PUT {OWLS}/answer", {"round_number": 1, "choice": choice}, "<member owls wren>")
    ask(f"PUT {OWLS}/answer", {"round_number": 1, "choice": "none"}, "<member owls wren>")
    ask(f"GET {OWLS}/report?round_number=1")
    ask("POST /api/qr", {"link": "http://127.0.0.1/#/lesson"})


def live(ask):
    table = "/api/tables/<game sams>"
    seen = ask(f"GET {table}")
    ask(f"LIVE {table}/live", {"since": len(seen["view"]["history"]) - 1}, "<token sams 1>")
    step_on(ask, table, f"<token sams {seen['mover']}>")
    ask(f"HEAR {table}/live")
    ask("LIVE /api/tables/<game short>/live", {"seat": 0, "since": 99, "viewer": "Ada"})
    ask("LIVE /api/tables/<game acorns>/live", {"seat": 1}, "<token acorns 0>")
    ask(f"LIVE {OWLS}/pupil/live", {}, "<member owls wren>")
    ask(f"LIVE {OWLS}/live", {}, vague="idle")
    ask(f"LIVE {OWLS}/report/live", {"round_number": 1})
    ask(f"PUT {OWLS}/paused", {"paused": True})
    ask(f"HEAR {OWLS}/pupil/live")
    ask("LIVE /api/classes/<class paused>/live", {}, "<watch paused>")


def refusals(ask):
    table, child = "/api/tables/<game orchard>", "/api/children/<child mia>"
    pupil, version = f"{OWLS}/pupils/<pupil owls sam>", ask(f"GET {table}")["version"]
    for request, body in [
        *((f"GET /api/{path}", None) for path in ("tables", "backup", "children", "classes")),
        *((f"GET {path}", None) for path in (table, f"{table}/record", f"{child}/garden", OWLS)),
        *((f"GET {OWLS}/{end}?round_number=1", None) for end in ("report", "tables")),
        *((f"DELETE {path}", None) for path in (table, child, OWLS, pupil)),
        (f"GET {OWLS}/results.csv", None),
        ("POST /api/tables", {"game": "orchard", "seats": SEAT}),
        ("POST /api/records", record()),
        ("POST /api/classes", {}),
        (f"POST {table}/steps", {"version": version, "step": "stop"}),
        (f"POST {table}/undo", {"version": version}),
        (f"POST {table}/rematch", None),
        (f"POST {OWLS}/rounds", {"number": 3}),
        (f"PUT {OWLS}/paused", {"paused": True}),
        (f"POST {pupil}/release", {"bot": True}),
    ]:
        ask(request, body, None)
        ask(request, body, "<member owls wren>")
    for request, body in [
        *((f"GET /api/{path}", None) for path in ("nothing", "tables/nothing", "classes/nothing")),
        ("GET /api/tables?limit=0", None),
        (f"GET {table}?seat=3", None),
        (f"POST {table}/steps", {"version": version, "step": "stop"}),
        (f"POST {table}/steps?seat=0", {"version": version, "step": "dance"}),
        (f"POST {table}/steps?seat=0", {"version": version - 1, "step": "stop"}),
        (f"POST {table}/steps?seat=0", {"step": 1}),
        (f"POST {table}/undo", {"version": version - 1}),
        (f"POST {table}/rematch", None),
        ("POST /api/tables/<game club>/undo", {"version": 2}),
        ("GET /api/tables/<game in-room>?seat=0", None),
        ("DELETE /api/tables/<game in-room>", None),
        ("POST /api/tables", {"game": "chess", "seats": SEAT}),
        ("POST /api/tables", {"game": "acorns", "seats": SEAT * 5}),
        ("POST /api/tables", {"game": "orchard", "seats": SEAT, "options": {"cards": 99}}),
        ("POST /api/tables", {"game": "orchard", "seats": [{"bot": "nobody"}]}),
        ("POST /api/records", "not a record"),
        ("POST /api/records", record(steps=["draw 1", "draw 1"])),
        ("POST /api/join", {"code": "AAAAAA"}),
        (f"PUT {child}", {"helps": ["answers"]}),
        ("POST /api/classes", {"options": {"players": 2}}),
        (f"POST {OWLS}/pupils", {"token": "short", "name": "Una"}),
        (f"POST {OWLS}/pupils", {"token": NEW_TOKEN, "pupil_id": "<pupil owls sam>"}),
        (f"PUT {pupil}/table", {"table": 0}),
        ("POST /api/qr", {"link": "x" * 401}),
    ]:
        ask(request, body)


VISITS = [catalogue, past_games, playing, files, backup, children]
VISITS += [stored_classes, paused_class, new_class, lesson, live, refusals]
