"""Two processes on one data folder, random things for users to do, and what must then hold."""

import json
import secrets
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.app.processes import Process
from tests.machine.model import ONLOOKER, REFUSED, Stored
from windfall.app import Caller
from windfall.app.errors import status_of
from windfall.core.errors import WindfallError

NAMESAKES = ["Sam", "sam", "Zo\u00e9", "Zoe\u0301", ""]
AUDITOR = Caller(host=True, viewer="Auditor")
"""Looking at a game can mark the viewer's own, so the checks look as someone who never plays."""
READS = ("look", "look_in", "look_at_class", "look_as_pupil", "list_lobbies", "list_tables")

ACTIONS = {}


def action(needs=lambda machine: True, weight=1):
    """Something that a user does, when there is some of what it `needs`."""

    def register(function):
        ACTIONS[function] = needs, weight
        return function

    return register


class Machine(ExitStack):
    def __init__(self, seed):
        super().__init__()
        self.rng, self.done = Random(seed), []
        self.enter_context(patch.object(secrets, "randbits", Random(seed).getrandbits))
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        self.processes = [self.enter_context(Process(self.folder)) for _ in range(2)]
        self.process = self.processes[0]
        self.stored = self.checked = Stored(self.folder)
        self.lobbies, self.files, self.backups, self.tokens, self.watchers = [], [], [], [], []
        self.seat_tokens, self.audited, self.deleted, self.kept = {}, {}, set(), {}
        self.season = self.call("make_season", name="Club", difficulty="easy", deals=2)["id"]

    def act(self):
        self.process = self.rng.choice(self.processes)
        weights = [weight * bool(needs(self)) for needs, weight in ACTIONS.values()]
        (chosen,) = self.rng.choices(list(ACTIONS), weights)
        self.done.append(chosen.__name__)
        chosen(self)
        self.check_nothing_is_lost()
        self.check_what_is_served_is_what_is_stored()
        self.check_each_caller_sees_its_own_seat_and_no_other()
        self.check_every_game_can_go_on()
        self.check_feeds_are_up_to_date()

    # Calling

    def ask(self, process, operation, caller, **arguments):
        """The answer, or None for a refusal. Either is searched for secrets."""
        try:
            answer = process.call(operation, caller, **arguments)
            text = "" if operation == "back_up" else json.dumps(answer, default=bytes.decode)
            answer = {} if answer is None else answer
        except WindfallError as error:
            if status_of(error) >= 500:
                raise
            text, answer = str(error), None
        if operation not in READS:
            self.settle()
        seeds, codes = self.stored.secrets
        hidden = [*self.tokens, *codes, *(seeds if operation != "export_record" else ())]
        assert not [secret for secret in hidden if secret in text], operation
        return answer

    def call(self, operation, caller=None, **arguments):
        """By default as the host, with any of the players at the device."""
        players = [row["id"] for row in self.stored.circle("players")]
        caller = caller or Caller(host=True, viewer=self.rng.choice([None, *NAMESAKES, *players]))
        before, answer = self.stored, self.ask(self.process, operation, caller, **arguments)
        if answer is None:
            assert self.stored.rows == before.rows, "a refusal changed something"
        return answer

    def must(self, operation, caller=None, **arguments):
        answer = self.call(operation, caller, **arguments)
        assert answer is not None, f"{operation} was refused"
        return answer

    def settle(self):
        """Let the slow bots have their turns."""
        for process in self.processes:
            process.catch_up()
        self.stored = Stored(self.folder)

    def name(self):
        """Often a namesake's, and otherwise one that can be searched for."""
        unique = f"Quill{self.rng.getrandbits(40):010x}"
        return self.rng.choice([unique, self.rng.choice(NAMESAKES)])

    def pick(self, wanted=lambda game: True):
        """A table's id: most often one that suits the action, and sometimes any."""
        games = self.stored.games
        suited = [table_id for table_id, game in games.items() if wanted(game)]
        return self.rng.choice(suited if suited and self.rng.random() < 0.85 else list(games))

    def lobby_of(self, table_id):
        """The lobby whose latest round has this game."""
        return next((one for one in self.lobbies if table_id in self.stored.lineups(one.id)), None)

    def tokens_at(self, table_id):
        if lobby := self.lobby_of(table_id):
            return lobby.tokens_at(self.stored.lineups(lobby.id)[table_id])
        return self.seat_tokens.get(table_id, {})

    def in_play_in_a_lobby(self, table_id):
        unfinished = self.lobby_of(table_id) and not self.stored.games[table_id].over
        return bool(unfinished or table_id in self.stored.racing)

    def keep(self, token):
        self.tokens.append(token)
        return token

    def expect_to_lose(self, table_ids):
        """An import may bring an id back, but not its tokens."""
        self.deleted |= set(table_ids)
        for table_id in table_ids:
            self.seat_tokens.pop(table_id, None)

    def delete_copies_about(self, about):
        """As the page offers to, when a person or a lobby is deleted."""
        copies = self.must("list_safety_copies", about=about)["copies"]
        self.must("delete_safety_copies", copies=copies)
        self.kept = {copy: held for copy, held in self.kept.items() if copy not in copies}

    def check_forgotten(self, people):
        """Their names are nowhere in the folder, unless a file that the user holds has them."""
        data = b"".join(path.read_bytes() for path in self.folder.rglob("*.*"))
        for name in (row["name"].encode() for row in people if row["name"].startswith("Quill")):
            assert name not in data or any(name in file for file in self.files), name

    # After every action

    def check_nothing_is_lost(self):
        self.settle()
        self.stored.check_follows(self.checked, self.deleted)
        self.stored.check_results()
        self.stored.check_people()
        self.checked, self.deleted = self.stored, set()

    def check_what_is_served_is_what_is_stored(self):
        process = self.rng.choice(self.processes)
        self.stored.check_history(self.ask(process, "list_tables", AUDITOR, limit=200)["tables"])
        lines = self.ask(process, "list_lobbies", AUDITOR)["lobbies"]
        assert [(line["id"], line["paused"]) for line in lines] == [
            (lobby.id, lobby.paused) for lobby in self.lobbies
        ]
        for lobby in self.lobbies:
            if lobby.kind == "class":
                pupils = self.ask(process, "look_at_class", AUDITOR, class_id=lobby.id)["pupils"]
                self.stored.check_members(pupils, lobby)
                sitting = {pupil["id"]: pupil["table"] for pupil in pupils if pupil["table"]}
                assert sitting.items() >= lobby.tables.items(), "only the teacher moves a pupil"
                lobby.tables = sitting if self.stored.lobbies[lobby.id]["rounds"] else {}
            else:
                description = self.ask(process, "look_in", AUDITOR, lobby_id=lobby.id)
                self.stored.check_members(description["members"], lobby)
                self.stored.check_room(description)

    def check_each_caller_sees_its_own_seat_and_no_other(self):
        for table_id, game in self.stored.games.items():
            held, racing = self.tokens_at(table_id), table_id in self.stored.racing
            facts, last = (held, game.row, racing), self.audited.get(table_id, [{}])
            if last == facts:
                continue
            self.audited[table_id] = facts
            tried = ["", *held, *last[0], *self.tokens[-3:]]
            seats = {Caller(token=token): held.get(token, REFUSED) for token in tried}
            since = max(0, len(game.record["steps"]) - 4)
            for caller, seat in (seats | {AUDITOR: ONLOOKER}).items():
                process = self.rng.choice(self.processes)
                snapshot = self.ask(process, "look", caller, table_id=table_id, since=since)
                assert (snapshot is None) == (seat == REFUSED or (racing and seat is ONLOOKER))
                if snapshot:
                    self.stored.check_snapshot(snapshot, seat)

    def check_every_game_can_go_on(self):
        """It waits for a person, who holds its seat or can take it, or for a pause to end."""
        for table_id, game in self.stored.games.items():
            assert game.row["lobby"] in ("", *self.stored.lobbies), "a closed lobby still holds it"
            lobby = self.lobby_of(table_id)
            if game.over or (lobby.paused if lobby else game.row["lobby"]):
                continue
            assert not game.record["seats"][game.mover]["bot"]
            if lobby:
                member = self.stored.lineups(lobby.id)[table_id][game.mover]
                assert member in set(lobby.members) - lobby.bots, (
                    "it waits for someone who has gone"
                )

    def check_feeds_are_up_to_date(self):
        self.settle()
        self.watchers = [each for each in self.watchers if self.check_feed(*each)]

    def check_feed(self, process, look, watcher):
        latest = watcher.latest and {k: v for k, v in watcher.latest.items() if k != "frames"}
        assert latest == self.ask(process, look, watcher.caller, **watcher.arguments)
        return latest
