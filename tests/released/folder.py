"""Fills a data folder through a release's own server, terminal and page."""

import json
from datetime import date, datetime

from tests.api import Api
from tests.games.orchard.test_result_codes import PINNED
from tests.released import unlisted
from tests.released.pins import play
from tests.released.unlisted import ask
from tests.support import DATA, record, run
from windfall.tables.access_tokens import new_token

COMPOSED, DECOMPOSED = "Zo\u00e9", "Zoe\u0301"
SHARED, SHORT = "4 7 8 3 14 18 2 10 9", "15 18 17"
SMALL_BOX = {"ones": 7, "twos": 7, "fives": 7}
SHORT_PATH, FEW_CARDS = {"path": 3}, {"cards": 4}


class Filler:
    """Plays games, and gives each id, token and code a name."""

    def __init__(self, client, folder, devices):
        self.client, self.folder, self.devices, self.names = client, folder, devices, {}

    def host(self, request, body=None):
        return ask(self.client, request, body)

    def keep(self, name, table_id, tokens=()):
        self.names[f"game {name}"] = table_id
        self.names |= {f"token {name} {n}": token for n, token in enumerate(tokens) if token}

    def forget_token(self, token):
        self.names = {name: value for name, value in self.names.items() if value != token}

    def play(self, name, steps=1000):
        play(self.client, self.names, name, steps)

    def as_host(self, name, table_id, steps=1000):
        self.keep(name, table_id)
        self.play(name, steps)

    def table(self, name, game, seats, steps=1000, **body):
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        table = Api(self.client, game, seats, **body)
        self.keep(name, table.id, table.tokens)
        self.play(name, steps)
        return table.id

    def version(self, table_id):
        return self.host(f"GET tables/{table_id}")["version"]

    def undo(self, table_id):
        self.host(f"POST tables/{table_id}/undo", {"version": self.version(table_id)})


class Room:
    def __init__(self, fill, name, game, guests, options):
        self.fill, self.client, self.name, self.tokens = fill, fill.client, name, []
        opened = unlisted.open_room(fill.client, game, options)
        self.id, self.code = opened["id"], opened["code"]
        self.watch = fill.host("POST join", {"code": self.code})["token"]
        fill.names |= {f"room {name}": self.id, f"code {name}": self.code}
        fill.names[f"watch {name}"] = self.watch
        self.join(*guests)

    def join(self, *guests):
        self.tokens += [unlisted.join(self.client, self.id, self.watch, name=n) for n in guests]

    def place(self, number):
        return unlisted.members(self.client, self.id)[number]["id"]

    def start(self, **steps):
        """Takes a name for each game, and how many steps to play in it."""
        tables = unlisted.start_room(self.client, self.id)
        seated = [self.tokens] if len(tables) == 1 else [[token] for token in self.tokens]
        for name, table, tokens in zip(steps, tables, seated, strict=True):
            self.fill.keep(name.replace("_", "-"), table, tokens)
            self.fill.play(name.replace("_", "-"), steps[name])

    def leave(self, number):
        unlisted.leave(self.client, self.id, self.tokens[number])
        self.drop_token(number)

    def give_to_bot(self, number):
        unlisted.give_to_bot(self.client, self.id, self.place(number))
        self.drop_token(number)

    def drop_token(self, number):
        self.fill.forget_token(self.tokens[number])
        self.fill.names[f"revoked {self.name} {number}"] = self.tokens[number]
        self.tokens[number] = None

    def name_members(self):
        for n, token in enumerate(self.tokens):
            self.fill.names[f"place {self.name} {n}"] = self.place(n)
            if token:
                self.fill.names[f"member {self.name} {n}"] = token

    def close(self):
        unlisted.close_room(self.client, self.id)
        for value in (self.id, self.code, self.watch, *self.tokens):
            self.fill.forget_token(value)


class Class:
    """Its pupils go by labels, since some have no name and some share one."""

    def __init__(self, fill, name, title):
        opened = fill.host("POST classes", {"name": title, "options": SMALL_BOX})
        self.fill, self.name, self.tokens = fill, name, {}
        self.path, self.code = f"classes/{opened['id']}", opened["code"]
        self.watch = fill.host("POST join", {"code": self.code})["token"]
        fill.names |= {f"class {name}": opened["id"], f"code {name}": self.code}
        fill.names[f"watch {name}"] = self.watch

    def host(self, method, path, body=None):
        return self.fill.host(f"{method} {self.path}/{path}", body)

    def view(self, label):
        return ask(self.fill.client, f"GET {self.path}/pupil", token=self.tokens[label])

    def admit(self, label, token):
        self.tokens[label] = self.fill.names[f"member {self.name} {label}"] = token
        self.fill.names[f"pupil {self.name} {label}"] = self.view(label)["pupil"]["id"]

    def join(self, **names):
        for label, name in names.items():
            body = {"token": new_token(), "name": name}
            ask(self.fill.client, f"POST {self.path}/pupils", body, self.watch)
            self.admit(label, body["token"])

    def start(self, number, *steps):
        """Deals a round, and plays so many steps at each table."""
        self.host("POST", "rounds", {"number": number})
        for label, token in self.tokens.items():
            game = self.view(label)["game"]
            self.fill.keep(name := f"{self.name}-{number}-{game['table']}", game["id"])
            self.fill.names[f"token {name} {game['seat']}"] = token
        for table, count in enumerate(steps, 1):
            self.fill.play(f"{self.name}-{number}-{table}", count)

    def answer(self, number, table):
        labels = [label for label in self.tokens if self.view(label)["table"] == table]
        for turn, token in enumerate(map(self.tokens.get, labels)):
            asked = ask(
                self.fill.client, f"GET {self.path}/question", None, token, round_number=number
            )
            body = {"round_number": number, "choice": asked["question"]["choices"][turn % 2]}
            ask(self.fill.client, f"PUT {self.path}/answer", body, token)

    def drop(self, label, method, action="", body=None):
        self.host(method, f"pupils/{self.fill.names[f'pupil {self.name} {label}']}{action}", body)
        self.fill.forget_token(token := self.tokens.pop(label))
        self.fill.names[f"revoked {self.name} {label}"] = token


def drop_seat_tokens(fill, prefix):
    """A round's tokens open its games only until the next is dealt."""
    fill.names = {n: v for n, v in fill.names.items() if not n.startswith(f"token {prefix}")}


def tables(fill):
    fill.table("little-won", "little-orchard", ["Ada", "Ben"], options=SHORT_PATH)
    fill.table("little", "little-orchard", ["Ada", {"bot": "perfect", "character": "fox"}], 3)
    fill.table("acorns-over", "acorns", ["Ada", {"bot": "tips"}], options=SMALL_BOX)
    seats = ["Ada", "Ben", {"bot": "random"}]
    fill.undo(fill.table("acorns", "acorns", seats, 4, options={"advanced": True}))


def orchards(fill):
    fill.names["deal shared"] = shared = unlisted.type_deal(fill.client, "Typist", SHARED)
    fill.names["deal short"] = short = unlisted.type_deal(fill.client, "Typist", SHORT)
    ada = fill.table("ada", "orchard", ["Ada"], deal=shared)
    fill.table("ben", "orchard", ["Ben"], deal=shared)
    fill.table("ben-again", "orchard", ["Ben"], deal=shared)
    fill.table("unnamed", "orchard", [""], deal=shared)
    fill.table("short", "orchard", ["Ada"], deal=short)
    unlisted.solve(fill.client, "Typist", SHORT)
    unlisted.solve_more(fill.client, "Ben")
    fill.as_host("retry", unlisted.retry(fill.client, ada, 4))
    fill.table("orchard", "orchard", ["Cy"], 2)
    helped = fill.table("helped", "orchard", ["Cy"], 2, deal="1 2 3 4 5")
    unlisted.hint(fill.client, helped, fill.version(helped))
    fill.undo(helped)
    real = {"options": FEW_CARDS, "settings": {"real_cards": True}}
    fill.table("real-over", "orchard", ["Cy"], **real)
    fill.table("real", "orchard", ["Cy"], 4, **real)
    fill.table("bot", "orchard", [{"bot": "greedy"}], 0, options=FEW_CARDS)
    fill.table("composed", "orchard", [COMPOSED])
    fill.table("decomposed", "orchard", [DECOMPOSED])
    for name in ("ada", "unnamed"):
        unlisted.review(fill.client, fill.names[f"game {name}"])


def daily(fill):
    fill.names["day daily"] = date.today().isoformat()
    clock = datetime.now().isoformat()
    fill.as_host("daily", unlisted.play_today(fill.client, "Eve", clock))
    fill.as_host("daily-unnamed", unlisted.play_today(fill.client, "", clock))
    fill.as_host("daily-begun", unlisted.play_today(fill.client, "Cy", clock), 2)


def imports(fill):
    file = fill.host(f"GET tables/{fill.names['game ada']}/record")
    friend = file | {"id": "f" * 16, "seats": [{"name": "Fay"}]}
    for name, content in {"friend": friend, "begun": record(seats=[{"name": "Ned"}])}.items():
        fill.keep(name, fill.host("POST records", json.dumps(content))["id"])
    (pasted,) = unlisted.paste(fill.client, "Ada", f"{next(iter(PINNED))} (by Pia)")
    fill.names["deal pasted"] = pasted["deal"]
    listed = fill.host("GET tables")["tables"]
    fill.keep("pasted", next(line["id"] for line in listed if line["seats"][0]["name"] == "Pia"))


def terminal(fill):
    result = run("play", "acorns", "--seed", 7, "--data", fill.folder, typed="1\n1\nquit\n")
    assert result.returncode == 0, result.stderr
    (file,) = (fill.folder / "saves").iterdir()
    fill.keep("terminal", json.loads(file.read_bytes())["id"])


def seasons(fill):
    result = run("season", "import", DATA / "challenge-deals.csv", "--data", fill.folder)
    assert result.returncode == 0, result.stderr
    club = unlisted.seasons(fill.client, "Dot")[0]["id"]
    made = unlisted.make_season(fill.client, "Autumn")
    brief = unlisted.import_season(fill.client, "Brief", "cards,target\n9 8 7 6 5 4 3 2 1,1\n")
    fill.names |= {"season club": club, "season made": made, "season brief": brief}
    for name, season, player, steps in [
        ("club-over", club, "Dot", 1000),
        ("club", club, "Dot", 2),
        ("made-over", made, "Dot", 1000),
        ("brief-composed", brief, COMPOSED, 1000),
        ("made-unnamed", made, "", 2),
    ]:
        fill.as_host(name, unlisted.play_season(fill.client, player, season), steps)


def children(fill):
    ids = {}
    for label, name, character in [
        ("mia", "Mia", "amelia"),
        ("mia-2", "Mia", "emily"),
        ("leo", "Leo", "jack"),
        ("unnamed", "", "oliver"),
    ]:
        typed = {"name": name, "character": character}
        ids[label] = fill.names[f"child {label}"] = fill.host("POST children", typed)["id"]
    for name, game, seated, steps in [
        ("mia-alone", "little-orchard", ["mia"], 1000),
        ("mia-and-leo", "acorns", ["mia", "leo"], 1000),
        ("mias", "little-orchard", ["mia", "mia-2", None], 1000),
        ("unnamed-child", "little-orchard", ["unnamed"], 1000),
        ("leo-playing", "acorns", ["leo", None], 3),
    ]:
        seats = [{} if label else "Gran" for label in seated]
        options = SMALL_BOX if game == "acorns" else SHORT_PATH
        fill.table(name, game, seats, steps, options=options, children=[*map(ids.get, seated)])
    levels = {"little-orchard": {"path": 8}, "acorns": {"advanced": True}}
    fill.host(f"PUT children/{ids['mia']}", {"helps": ["helper", "tips"], "levels": levels})
    fill.host(f"PUT children/{ids['leo']}", {"helps": ["sorted"]})


def rooms(fill):
    playing = Room(fill, "playing", "acorns", [], {})
    playing.tokens.append(fill.devices.join_room(playing.code, "Gus"))
    playing.join("Hal", "Ivy", "Jan")
    playing.start(in_room=3)
    playing.give_to_bot(1)
    playing.leave(2)

    changed = Room(fill, "changed", "little-orchard", ["Lou", "Max"], SHORT_PATH)
    changed.start(changed_1=1000)
    drop_seat_tokens(fill, "changed-1")
    changed.start(changed_2=1000)
    changed.leave(0)
    del changed.tokens[0]
    changed.join("Nia")

    waiting = Room(fill, "waiting", "little-orchard", ["Kit"], {})
    unlisted.add_bot(fill.client, waiting.id, "perfect")
    waiting.tokens.append(None)

    sams = Room(fill, "sams", "acorns", ["Sam", "Sam"], SMALL_BOX)
    sams.start(sams=2)
    for room in (playing, changed, waiting, sams):
        room.name_members()

    closed = Room(fill, "closed", "little-orchard", ["Oda", "Pip"], SHORT_PATH)
    closed.start(closed=1000)
    closed.close()


def side_by_side(fill):
    guests = [["Quin", "Rae"], ["Sol", "Tam"], ["Ulf", ""]]
    for n, steps in enumerate([1000, 3, 0]):
        room = Room(fill, f"group-{n + 1}", "acorns", guests[n], SMALL_BOX)
        room.start(**{room.name: steps})
        room.name_members()


def races(fill):
    racing = Room(fill, "racing", "orchard", ["Sam", "Sam", "", "", "Bea"], {})
    racing.start(
        racing_sam=1000,
        racing_second_sam=3,
        racing_unnamed=1,
        racing_second_unnamed=0,
        racing_bot=2,
    )
    racing.give_to_bot(4)
    racing.name_members()

    raced = Room(fill, "raced", "orchard", ["Ida", "Jo", "Kay"], {})
    raced.start(raced_0=1000, raced_1=1000, raced_2=1000)
    fill.names["deleted raced-2"] = fill.names.pop("game raced-2")
    fill.host(f"DELETE tables/{fill.names['deleted raced-2']}")
    drop_seat_tokens(fill, "raced-2")
    raced.name_members()

    closed = Room(fill, "closed-race", "orchard", ["Lev", ""], {})
    closed.start(closed_race_0=1000, closed_race_1=1000)
    closed.close()


def classes(fill):
    owls = Class(fill, "owls", "Owls")
    owls.admit("wren", fill.devices.join_class(owls.code, "Wren"))
    owls.host("POST", "names", {"names": ["Rory", "Abe"]})
    owls.join(rory="Rory", sam="Sam", sam2="Sam", unnamed="", unnamed2="")
    owls.join(tess="Tess", uma="Uma", vik="Vik")
    owls.start(1, 1000, 1000, 4)
    owls.answer(1, table=1)
    owls.answer(1, table=2)
    drop_seat_tokens(fill, "owls-1")
    owls.start(2, 3, 2, 4)
    owls.drop("tess", "POST", "/release", {"bot": True})
    owls.drop("vik", "DELETE")
    owls.join(lars="Lars")
    for name, after, steps in [("rematch", "1-1", 1000), ("rematch-again", "rematch", 2)]:
        again = fill.host(f"POST tables/{fill.names[f'game owls-{after}']}/rematch")
        fill.as_host(f"owls-{name}", again["id"], steps)

    paused = Class(fill, "paused", "Hares")
    paused.join(xia="Xia", yan="Yan", zed="Zed")
    paused.start(1, 2)
    paused.host("PUT", "paused", {"paused": True})

    Class(fill, "unstarted", "").join(ola="Ola", unnamed="")


def fill_folder(client, folder, devices):
    """Returns a name for each id, token and code."""
    fill = Filler(client, folder, devices)
    for part in (tables, orchards, daily, imports, terminal, seasons, children):
        part(fill)
    for part in (rooms, side_by_side, races, classes):
        part(fill)
    return fill.names
