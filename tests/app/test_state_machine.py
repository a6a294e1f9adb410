"""Any order of operations, from two processes, loses nothing and shows no secret."""

import json
import secrets
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.app.model import ONLOOKER, REFUSED, Room, Stored
from tests.app.processes import DEALS, HOST, Process, Watcher
from windfall.app import Caller
from windfall.app.errors import status_of
from windfall.core.errors import WindfallError
from windfall.games.orchard.deals import code_of, written

NAMES = ["Sam", "sam", "Zo\u00e9", "Zoe\u0301", ""]
GAMES = ["orchard", "orchard", "acorns", "little-orchard"]
BOTS = {"orchard": ["greedy", "expert"], "acorns": ["tips", "expert"], "little-orchard": ["random"]}
SHORT = {"orchard": {"cards": 4}, "acorns": {}, "little-orchard": {"path": 2}}
AUDITOR = Caller(host=True, viewer="Auditor")
"""Looking at a game can mark the viewer's own, so the checks look as someone who never plays."""


ACTIONS = {}


def action(needs=None, weight=1):
    """Something that a user does, when `needs` names something that there is some of."""

    def register(function):
        ACTIONS[function] = needs, weight
        return function

    return register


class Windfall(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.folder = Path(self.stack.enter_context(TemporaryDirectory()))
        self.processes = [self.stack.enter_context(Process(self.folder)) for _ in range(2)]
        self.stored = self.checked = Stored(self.folder)
        self.rooms, self.files, self.tokens, self.watchers = [], [], [], []
        self.seat_tokens, self.audited, self.deleted = {}, {}, set()

    @initialize(seed=st.integers(0, 999))
    def begin(self, seed):
        self.rng, self.process = Random(seed), self.processes[0]
        self.stack.enter_context(patch.object(secrets, "randbits", Random(seed).getrandbits))
        self.season = self.call("make_season", name="Club", difficulty="easy", deals=2)["id"]
        self.add_table()
        self.add_room()

    @rule(seed=st.integers(0, 999))
    def act(self, seed):
        """One rule for all actions: with one each, Hypothesis leaves most out of any one run."""
        self.rng = Random(f"{seed} {self.rng.random()}")
        self.process = self.rng.choice(self.processes)
        there = {None: True, "games": self.stored.games, "files": self.files, "rooms": self.rooms}
        there["space"] = len(self.rooms) < 2
        weights = [weight * bool(there[needs]) for needs, weight in ACTIONS.values()]
        (chosen,) = self.rng.choices(list(ACTIONS), weights)
        note(chosen.__name__)
        chosen(self)

    def teardown(self):
        self.stack.close()

    # Calling

    def ask(self, process, operation, caller, **arguments):
        """The answer, or None for a refusal. Either is searched for secrets."""
        try:
            answer = process.call(operation, caller, **arguments)
            text, answer = (
                json.dumps(answer, default=bytes.decode),
                {} if answer is None else answer,
            )
        except WindfallError as error:
            if status_of(error) >= 500:
                raise
            text, answer = str(error), None
        if operation not in ("look", "look_in", "list_rooms", "list_tables"):
            self.settle()
        seeds, codes = self.stored.secrets
        hidden = [*self.tokens, *codes, *(seeds if operation != "export_record" else ())]
        assert not [secret for secret in hidden if secret in text], operation
        return answer

    def call(self, operation, caller=None, **arguments):
        caller = caller or Caller(host=True, viewer=self.rng.choice([None, None, *NAMES]))
        before, answer = self.stored, self.ask(self.process, operation, caller, **arguments)
        if answer is None:
            assert self.stored.results == before.results
            assert list(self.stored.games) == list(before.games)
        return answer

    def settle(self):
        """Let the slow bots have their turns."""
        for process in self.processes:
            process.catch_up()
        self.stored = Stored(self.folder)

    def pick(self, wanted=lambda game: True):
        """A table's id: most often one that suits the rule, and sometimes any."""
        games = self.stored.games
        suited = [table_id for table_id, game in games.items() if wanted(game)]
        return self.rng.choice(suited if suited and self.rng.random() < 0.85 else list(games))

    def tokens_at(self, table_id):
        held = dict(self.seat_tokens.get(table_id, {}))
        for room in self.rooms:
            held |= room.tokens_at(table_id)
        return held

    def room_of(self, table_id):
        return next((room for room in self.rooms if table_id in room.tables), None)

    def in_play_in_a_room(self, table_id):
        unfinished = self.room_of(table_id) and not self.stored.games[table_id].over
        return bool(unfinished or table_id in self.stored.racing)

    def keep(self, token):
        self.tokens.append(token)
        return token

    def keep_seats(self, opened):
        if opened:
            seats = enumerate(opened["seats"])
            held = {self.keep(seat["token"]): n for n, seat in seats if seat["token"]}
            self.seat_tokens[opened["id"]] = held

    # Tables

    def add_table(self):
        game, deal = self.rng.choice(GAMES), None
        seats = [{"name": self.rng.choice(NAMES)}]
        if game == "orchard":
            deal = self.rng.choice([None, written(DEALS[0]), *map(code_of, DEALS * 2)])
        else:
            seats.append(self.rng.choice([{"name": "Sam"}, {"bot": self.rng.choice(BOTS[game])}]))
        options = {} if deal else SHORT[game]
        self.keep_seats(self.call("open_table", game=game, seats=seats, options=options, deal=deal))

    def play(self, table_id, steps):
        """Every unfinished game must be able to go on."""
        for _ in range(steps):
            if (game := self.stored.games[table_id]).over:
                return
            held = [token for token, seat in self.tokens_at(table_id).items() if seat == game.mover]
            if not held and (room := self.room_of(table_id)):
                place = room.tables.index(table_id) if room.race else game.mover
                held = [self.claim(room, room.lineup[place])]
            caller = Caller(token=held[0]) if held else HOST
            step = self.rng.choice(game.state.legal())
            step = step if game.state.turn == game.mover else step.verb
            at = {"table_id": table_id, "version": game.row["version"], "seat": game.mover}
            assert self.call("take_step", caller, step=step, **at), "the game is stuck"
            self.process = self.rng.choice(self.processes)
        assert self.call("take_step", caller, step=step, **at) is None, "a step was taken twice"

    @action()
    def open_table(self):
        self.add_table()

    @action("games")
    def step(self):
        self.play(self.pick(lambda game: not game.over), self.rng.randint(1, 3))

    @action("games")
    def play_to_the_end(self):
        self.play(self.pick(lambda game: not game.over), 1000)

    def take_back(self, table_id):
        game = self.stored.games[table_id]
        if self.call("undo", table_id=table_id, version=game.row["version"]):
            assert self.stored.games[table_id].record["marks"]["practice"] >= game.over
            if room := self.room_of(table_id):  # It keeps the game only if its players are there.
                held = [room.places.get(place_id, "gone") for place_id in room.lineup]
                bots = [bool(seat["bot"]) for seat in game.record["seats"]]
                if "gone" in held or [token == "" for token in held] != bots:
                    room.tables = []

    @action("games", weight=2)
    def undo(self):
        self.take_back(
            self.pick(lambda game: game.over and not game.record["settings"].get("strict"))
        )

    @action("games")
    def hint(self):
        table_id = self.pick(lambda game: game.row["deal"] and not game.over)
        if self.call(
            "hints", table_id=table_id, version=self.stored.games[table_id].row["version"]
        ):
            assert self.stored.games[table_id].record["marks"]["assisted"]

    def export(self, table_id):
        game = self.stored.games[table_id]
        strict = game.record["settings"].get("strict") and not game.over
        file = self.call("export_record", table_id=table_id)
        assert (file is None) == bool(strict or self.in_play_in_a_room(table_id))
        if file:
            played = datetime.fromtimestamp(game.row["updated"], UTC).isoformat()
            record = self.stored.games[table_id].record | {"last_played": played}
            assert json.loads(file["data"]) == record
            self.files.append(file["data"])

    @action("games")
    def export_and_play_on(self):
        self.export(table_id := self.pick())
        if not self.stored.games[table_id].over and self.rng.random() < 0.5:
            self.play(table_id, 1000)
            self.export(table_id)

    @action("files", weight=3)
    def import_files(self):
        """Old files, sometimes as a friend's: with an id that no game here has."""
        start, friends = self.rng.randrange(len(self.files)), self.rng.random() < 0.5
        for data in self.files[start : start + 2]:
            if friends:
                record = json.loads(data)
                data = json.dumps(record | {"id": record["id"][::-1]}).encode()
            assert self.call("import_record", data=data)
            stored = list(self.stored.games)
            assert self.call("import_record", data=data)["outcome"] in ("same", "earlier")
            assert list(self.stored.games) == stored

    @action("games")
    def delete(self):
        table_id = self.pick()
        protected = self.in_play_in_a_room(table_id)
        assert (self.call("delete_table", table_id=table_id) is None) == protected
        if not protected:  # An import may bring its id back, but not its tokens or its room.
            self.deleted = {table_id}
            self.seat_tokens.pop(table_id, None)
            for room in self.rooms:
                room.tables = [None if each == table_id else each for each in room.tables]
                room.dealt.discard(table_id)

    @action("games")
    def rematch(self):
        self.keep_seats(self.call("rematch", table_id=self.pick(lambda game: game.over)))

    @action("games")
    def retry(self):
        table_id = self.pick(lambda game: game.over and game.row["deal"])
        self.keep_seats(self.call("retry", table_id=table_id, steps=self.rng.randrange(8)))

    @action("games")
    def look_as_another_viewer(self):
        table_id, seat = self.pick(), self.rng.choice([None, 0, 1])
        if snapshot := self.call("look", table_id=table_id, seat=seat, since=0):
            assert table_id not in self.stored.racing
            assert seat is None or not self.in_play_in_a_room(table_id)
            self.stored.check_snapshot(snapshot, seat)

    @action()
    def play_a_season_game(self):
        player = self.rng.choice(NAMES)
        if opened := self.call("play_season", season_id=self.season, player=player):
            self.play(opened["id"], self.rng.choice([1, 1000]))

    # Rooms

    def add_room(self):
        game = self.rng.choice(GAMES)
        (opened,) = self.call("open_rooms", game=game, options=SHORT[game])["rooms"]
        token = self.keep(self.call("find_room", Caller(), code=opened["code"])["token"])
        self.rooms.append(room := Room(opened["id"], opened["group"], game == "orchard", token))
        for _ in range(self.rng.randint(2, 3)):
            self.add_place(room)
        self.start(room)

    def add_place(self, room):
        if self.rng.random() < 0.2:
            ticket = self.call("take_place", room_id=room.id, bot="random")
        else:
            guest, name = Caller(token=room.watch_token), self.rng.choice(NAMES)
            ticket = self.call("take_place", guest, room_id=room.id, name=name)
        if ticket:
            room.places[ticket["id"]] = ticket["token"] and self.keep(ticket["token"])

    def start(self, room):
        if started := self.call("start_game", room_id=room.id):
            room.tables, room.lineup = started["tables"], list(room.places)
            room.dealt.update(room.tables)

    def claim(self, room, place_id):
        guest = Caller(token=room.watch_token)
        ticket = self.call("claim_place", guest, room_id=room.id, place_id=place_id)
        assert bool(ticket) == (room.places[place_id] is None)
        assert ticket, "the game waits for a person in a bot's place"
        room.places[place_id] = self.keep(ticket["token"])
        return ticket["token"]

    def renew(self, room, old_id, holder):
        """A place that changes hands gets a new id."""
        number, held = list(room.places).index(old_id), list(room.places.items())
        new_id = self.call("look_in", room_id=room.id)["places"][number]["id"]
        held[number] = new_id, holder
        room.places = dict(held)
        room.lineup = [new_id if each == old_id else each for each in room.lineup]
        return new_id

    @action("space")
    def open_room(self):
        self.add_room()

    @action("rooms")
    def join_or_leave(self):
        room = self.rng.choice(self.rooms)
        if len(room.places) < 2 or self.rng.random() < 0.5:
            return self.add_place(room)
        place_id = self.rng.choice(list(room.places))
        which, token = {"room_id": room.id, "place_id": place_id}, room.places[place_id]
        if token and self.rng.random() < 0.5:
            assert self.call("leave_place", Caller(token=token), **which) is not None
            if len(self.call("look_in", room_id=room.id)["places"]) == len(room.places):
                return self.renew(room, place_id, None)
            del room.places[place_id]
        elif self.call("remove_place", **which) is not None:
            del room.places[place_id]
        return None

    @action("rooms")
    def start_game(self):
        self.start(self.rng.choice(self.rooms))

    @action("rooms", weight=2)
    def finish_a_rooms_games(self):
        room = self.rng.choice(self.rooms)
        for table_id in room.tables:
            if table_id in self.stored.games and self.rng.random() < 0.9:
                self.play(table_id, 1000)
        if not room.race and room.tables and room.tables[0] and self.rng.random() < 0.3:
            self.take_back(room.tables[0])

    @action("rooms", weight=2)
    def hand_over(self):
        room, bot = self.rng.choice(self.rooms), self.rng.choice(["", "random"])
        place_id = self.rng.choice(list(room.places))
        assert self.call("hand_over", room_id=room.id, place_id=place_id, bot=bot) is not None
        place_id = self.renew(room, place_id, "" if bot else None)
        if not bot and self.rng.random() < 0.5:
            self.claim(room, place_id)

    @action("rooms")
    def close_room(self):
        room, games = self.rng.choice(self.rooms), self.rng.random() < 0.4
        kept = room.dealt.intersection(self.stored.games)
        self.deleted = {table_id for table_id in kept if games or self.in_play_in_a_room(table_id)}
        self.rooms.remove(room)
        assert self.call("close_rooms", group=room.group, games=games) is not None
        if self.deleted != kept and self.rng.random() < 0.5:
            self.take_back(next(each for each in self.stored.games if each in kept))

    # Processes and feeds

    @action()
    def restart(self):
        self.process.close()
        self.watchers = [each for each in self.watchers if each[0] is not self.process]
        self.processes.remove(self.process)
        self.processes.append(self.stack.enter_context(Process(self.folder)))

    @action("games")
    def watch(self):
        table_id = self.pick(lambda game: not game.over)
        for token in self.tokens_at(table_id):
            feeds = [("watch_table", "look", {"table_id": table_id})]
            if room := self.room_of(table_id):
                feeds.append(("watch_room", "look_in", {"room_id": room.id}))
            for feed, look, arguments in feeds:
                watcher = Watcher(self.process, feed, arguments, Caller(token=token))
                self.watchers = [*self.watchers[-5:], (self.process, look, watcher)]

    # After every rule

    @invariant()
    def nothing_is_lost(self):
        self.settle()
        self.stored.check_follows(self.checked, self.deleted)
        self.stored.check_results()
        self.checked, self.deleted = self.stored, set()

    @invariant()
    def what_is_served_is_what_is_stored(self):
        for process in self.processes:
            lines = self.ask(process, "list_tables", AUDITOR, limit=200)["tables"]
            self.stored.check_history(lines)
            rooms = self.ask(process, "list_rooms", AUDITOR)["rooms"]
            for description, room in zip(rooms, self.rooms, strict=True):
                self.stored.check_room(description, room)

    @invariant()
    def each_caller_sees_its_own_seat_and_no_other(self):
        for table_id, game in self.stored.games.items():
            held, racing = self.tokens_at(table_id), table_id in self.stored.racing
            facts, last = (held, game.row, racing), self.audited.get(table_id, [{}])
            if last == facts:
                continue
            self.audited[table_id] = facts
            tried = ["", *held, *last[0], *self.tokens[-3:]]
            seats = {Caller(token=token): held.get(token, REFUSED) for token in tried}
            for caller, seat in (seats | {AUDITOR: ONLOOKER}).items():
                refused = seat == REFUSED or (racing and seat is ONLOOKER)
                for process in self.processes:
                    since = max(0, len(game.record["steps"]) - 4)
                    snapshot = self.ask(process, "look", caller, table_id=table_id, since=since)
                    assert (snapshot is None) == refused
                    if snapshot:
                        self.stored.check_snapshot(snapshot, seat)

    @invariant()
    def every_game_can_go_on(self):
        """It waits for a person, who holds its seat or can take it."""
        for table_id, game in self.stored.games.items():
            if not game.over:
                assert not game.record["seats"][game.mover]["bot"]
                if room := self.room_of(table_id):
                    place = room.tables.index(table_id) if room.race else game.mover
                    assert room.places[room.lineup[place]] != "", "a bot has that place"
                else:
                    assert not game.row["room"], "a closed room still holds it"

    @invariant()
    def feeds_are_up_to_date(self):
        self.settle()
        self.watchers = [each for each in self.watchers if self.check_feed(*each)]

    def check_feed(self, process, look, watcher):
        latest = watcher.latest and {k: v for k, v in watcher.latest.items() if k != "frames"}
        assert latest == self.ask(process, look, watcher.caller, **watcher.arguments)
        return latest


def test_any_order_of_operations_loses_nothing_and_shows_no_secret():
    limits = settings(
        max_examples=8,
        stateful_step_count=50,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(Windfall, settings=limits)
