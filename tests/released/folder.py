"""Fills a data folder through a release's own server and terminal."""

import json

from tests.api import Api, Room, bearer
from tests.support import DATA, HOST, record, run

COMPOSED, DECOMPOSED = "Zo\u00e9", "Zoe\u0301"
SHARED, SHORT = "4 7 8 3 14 18 2 10 9", "15 18 17"


class Filler:
    def __init__(self, client, folder):
        self.client, self.folder, self.names = client, folder, {}

    def host(self, method, path, **more):
        answer = self.client.request(method, path, headers=HOST, **more)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def code(self, cards):
        return self.host("POST", "/api/deals", json={"deal": cards, "player": "Typist"})["codes"][0]

    def keep(self, name, table):
        self.names[f"game {name}"] = table.id
        self.names |= {f"token {name} {n}": token for n, token in enumerate(table.tokens) if token}
        return table

    def table(self, name, game, seats, steps=None, **body):
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        table = self.keep(name, Api(self.client, game, seats, **body))
        return self.played(table, steps)

    def played(self, table, steps=None):
        for _ in range(steps or 0):
            table.step_on()
        if steps is None:
            table.finish()
        return table

    def as_host(self, name, table_id, steps=1000):
        self.names[f"game {name}"], url = table_id, f"/api/tables/{table_id}"
        seen = self.host("GET", f"{url}?seat=0")
        while steps and not seen["over"]:
            body = {"version": seen["version"], "step": seen["legal"][0]}
            seen, steps = self.host("POST", f"{url}/steps?seat=0", json=body), steps - 1
        return seen

    def versioned(self, table, action):
        version = self.host("GET", table.url)["version"]
        self.host("POST", f"{table.url}/{action}", json={"version": version})

    def room(self, name, game, guests):
        room = Room(self.client, game, 0)
        room.tokens = [room.join(guest).json()["token"] for guest in guests]
        self.names |= {f"room {name}": room.url.rsplit("/")[-1], f"code {name}": room.code}
        self.names |= {f"group {name}": room.group, f"watch {name}": room.watch}
        places = room.look()["places"]
        self.names |= {f"place {name} {n}": place["id"] for n, place in enumerate(places)}
        return room

    def tables(self):
        self.table("little-won", "little-orchard", ["Ada", "Ben"])
        self.table("little", "little-orchard", ["Ada", {"bot": "perfect", "character": "fox"}], 5)
        self.table("acorns-over", "acorns", ["Ada", {"bot": "tips"}])
        seats = ["Ada", "Ben", {"bot": "random"}]
        self.versioned(self.table("acorns", "acorns", seats, 4, options={"advanced": True}), "undo")
        self.table("reversed", "orchard", ["Eve\u202eliN"], options={"cards": 3})

    def orchards(self):
        self.names["deal shared"] = shared = self.code(SHARED)
        self.names["deal short"] = short = self.code(SHORT)
        ada = self.table("ada", "orchard", ["Ada"], deal=shared)
        self.table("ben", "orchard", ["Ben"], deal=shared)
        self.table("ben-again", "orchard", ["Ben"], deal=shared)
        self.table("short", "orchard", ["Ada"], deal=short)
        self.host("POST", "/api/solve", json={"deal": SHORT, "player": "Typist"})
        self.host("POST", "/api/statistics?player=Ben")
        self.as_host("retry", self.host("POST", f"{ada.url}/retry", json={"steps": 4})["id"])
        self.table("orchard", "orchard", ["Cy"], 2)
        helped = self.table("helped", "orchard", ["Cy"], 2, deal="1 2 3 4 5")
        self.versioned(helped, "hints")
        self.versioned(helped, "undo")
        real = {"options": {"cards": 4}, "settings": {"real_cards": True}}
        self.table("real-over", "orchard", ["Cy"], **real)
        self.table("real", "orchard", ["Cy"], 4, **real)
        self.keep("bot", Api(self.client, "orchard", [{"bot": "greedy"}], options={"cards": 4}))
        self.table("composed", "orchard", [COMPOSED])
        self.table("decomposed", "orchard", [DECOMPOSED])

    def imports(self):
        file = self.host("GET", f"/api/tables/{self.names['game ada']}/record")
        friend = file | {"id": "f" * 16, "seats": [{"name": "Fay"}]}
        negative = record(seats=[{"name": "Neg"}], marks={"undos": -3, "attempt": -1})
        for name, content in {"friend": friend, "negative": negative}.items():
            answer = self.host("POST", "/api/records", content=json.dumps(content))
            self.names[f"game {name}"] = answer["id"]

    def terminal(self):
        result = run("play", "acorns", "--seed", 7, "--data", self.folder, typed="1\n1\nquit\n")
        assert result.returncode == 0, result.stderr
        (file,) = (self.folder / "saves").iterdir()
        self.names["game terminal"] = json.loads(file.read_bytes())["id"]

    def rooms(self):
        (table,) = self.room("playing", "acorns", ["Gus", "Hal"]).start()
        self.played(self.keep("in-room", table), 3)
        racers = self.room("racing", "orchard", ["Sam", "Sam", "", ""]).start()
        for name, table, steps in zip(
            ["sam", "second-sam", "unnamed", "second-unnamed"], racers, [None, 3, 1, 0], strict=True
        ):
            self.played(self.keep(f"racing-{name}", table), steps)
        for n, table in enumerate(self.room("raced", "orchard", ["Ida", "Jo"]).start()):
            self.played(self.keep(f"raced-{n}", table))
        self.room("waiting", "little-orchard", ["Kit"])
        for name in ("closed", "closed-undone"):
            room = Room(self.client, "little-orchard")
            (table,) = room.start()
            self.names[f"game {name}"] = self.played(table).id
            self.host("DELETE", f"/api/groups/{room.group}")
            assert self.client.get(table.url, headers=bearer(table.tokens[0])).status_code == 403
        self.versioned(table, "undo")

    def seasons(self):
        result = run("season", "import", DATA / "challenge-deals.csv", "--data", self.folder)
        assert result.returncode == 0, result.stderr
        club = self.host("GET", "/api/seasons")["seasons"][0]["id"]
        body = {"name": "Autumn", "difficulty": "easy", "deals": 2}
        made = self.host("POST", "/api/seasons", json=body)["id"]
        # Any game reaches this target, so the two spellings together have played past its end.
        sheet = "cards,target\n9 8 7 6 5 4 3 2 1,1\n"
        brief = self.host("POST", "/api/seasons/import?name=Brief", content=sheet)["id"]
        self.names |= {"season club": club, "season made": made, "season brief": brief}
        for name, season, player, steps in [
            ("club-over", club, "Dot", 1000),
            ("club", club, "Dot", 2),
            ("made-over", made, "Dot", 1000),
            ("brief-composed", brief, COMPOSED, 1000),
            ("brief-decomposed", brief, DECOMPOSED, 1000),
            ("made-composed", made, COMPOSED, 1),
            ("made-decomposed", made, DECOMPOSED, 2),
        ]:
            game = self.host("POST", f"/api/seasons/{season}/games", params={"player": player})
            self.as_host(name, game["id"], steps)


def fill(client, folder):
    """Returns a name for each id, token and code."""
    filler = Filler(client, folder)
    for part in ("tables", "orchards", "imports", "terminal", "rooms", "seasons"):
        getattr(filler, part)()
    return filler.names
