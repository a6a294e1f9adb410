"""What users do with games."""

import json
from datetime import UTC, datetime

from tests.app.processes import DEALS, HOST
from tests.machine.machine import action
from windfall.app import Caller
from windfall.games.orchard.deals import code_of, written
from windfall.tables.access_tokens import new_token

GAMES = ["orchard", "orchard", "acorns", "little-orchard"]
BOTS = {"orchard": ["greedy", "expert"], "acorns": ["tips", "expert"], "little-orchard": ["random"]}
SHORT = {
    "orchard": {"cards": 4},
    "acorns": {"ones": 7, "twos": 7, "fives": 7},
    "little-orchard": {"path": 2},
}


def games(m):
    return m.stored.games


def keep_seats(m, opened):
    if opened:
        seats = enumerate(opened["seats"])
        m.seat_tokens[opened["id"]] = {m.keep(s["token"]): n for n, s in seats if s["token"]}


@action(weight=2)
def open_table(m):
    game, deal, children = m.rng.choice(GAMES), None, None
    seats = [{"name": m.rng.choice(["", m.name()])}]
    if game == "orchard":
        deal = m.rng.choice([None, written(DEALS[0]), *map(code_of, DEALS * 2)])
    else:
        seats.append(m.rng.choice([{"name": "Sam"}, {"bot": m.rng.choice(BOTS[game])}]))
        ids = [row["id"] for row in m.stored.circle("children")]
        children = [m.rng.choice([None, *ids]) if "name" in seat else None for seat in seats]
    options = {} if deal else SHORT[game]
    body = {"seats": seats, "options": options, "deal": deal, "children": children}
    keep_seats(m, m.call("open_table", game=game, **body))


def take_name(m, lobby, member):
    """A new device asks for a member's name, which it gets only if nobody holds it."""
    guest, token = Caller(token=lobby.watch_token), m.keep(new_token())
    taken = m.call("join_lobby", guest, lobby_id=lobby.id, token=token, member_id=member)
    assert bool(taken) == (member not in lobby.tokens and member not in lobby.added_bots)
    if taken:
        lobby.tokens[member] = token
        lobby.bots.discard(member)
    return token


def play(m, table_id, steps=1000):
    """Every unfinished game must be able to go on, but for one that its lobby has stopped."""
    lobby = m.lobby_of(table_id)
    stopped = lobby.paused if lobby else bool(games(m)[table_id].row["lobby"])
    for _ in range(steps):
        if (game := games(m)[table_id]).over:
            return
        held = [token for token, seat in m.tokens_at(table_id).items() if seat == game.mover]
        if lobby and not (held or stopped):
            held = [take_name(m, lobby, m.stored.lineups(lobby.id)[table_id][game.mover])]
        caller = Caller(token=held[0]) if held else HOST
        step = m.rng.choice(game.state.legal())
        step = step if game.state.turn == game.mover else step.verb
        at = {"table_id": table_id, "version": game.row["version"], "seat": game.mover}
        assert (m.call("take_step", caller, step=step, **at) is None) == stopped
        if stopped:
            return
        m.process = m.rng.choice(m.processes)
    assert m.call("take_step", caller, step=step, **at) is None, "a step was taken twice"


@action(games)
def step(m):
    play(m, m.pick(lambda game: not game.over), m.rng.randint(1, 3))


@action(games)
def play_to_the_end(m):
    play(m, m.pick(lambda game: not game.over))


@action(games, weight=2)
def undo(m):
    table_id = m.pick(lambda game: game.over and not game.record["settings"].get("strict"))
    game = games(m)[table_id]
    if m.call("undo", table_id=table_id, version=game.row["version"]):
        assert games(m)[table_id].record["marks"]["practice"] >= game.over


@action(games)
def hint(m):
    table_id = m.pick(lambda game: game.row["deal"] and not game.over)
    if m.call("hints", table_id=table_id, version=games(m)[table_id].row["version"]):
        assert games(m)[table_id].record["marks"]["assisted"]


def export(m, table_id):
    game = games(m)[table_id]
    strict = game.record["settings"].get("strict") and not game.over
    file = m.call("export_record", table_id=table_id)
    assert (file is None) == bool(strict or m.in_play_in_a_lobby(table_id))
    if file:
        played = datetime.fromtimestamp(game.row["updated"], UTC).isoformat()
        assert json.loads(file["data"]) == games(m)[table_id].record | {"last_played": played}
        m.files.append(file["data"])


@action(games)
def export_and_play_on(m):
    export(m, table_id := m.pick())
    if not games(m)[table_id].over and m.rng.random() < 0.5:
        play(m, table_id)
        export(m, table_id)


@action(lambda m: m.files, weight=2)
def import_files(m):
    """Old files, sometimes as a friend's: with an id that no game here has."""
    start, friends = m.rng.randrange(len(m.files)), m.rng.random() < 0.5
    for data in m.files[start : start + 2]:
        if friends:
            record = json.loads(data)
            data = json.dumps(record | {"id": record["id"][::-1]}).encode()
        m.must("import_record", data=data)
        stored = list(games(m))
        assert m.must("import_record", data=data)["outcome"] in ("same", "earlier")
        assert list(games(m)) == stored


@action(games)
def delete_game(m):
    protected = m.in_play_in_a_lobby(table_id := m.pick())
    assert (m.call("delete_table", table_id=table_id) is None) == protected
    m.expect_to_lose([] if protected else [table_id])


@action(games, weight=2)
def rematch(m):
    keep_seats(m, m.call("rematch", table_id=m.pick(lambda game: game.over)))


@action(games)
def retry(m):
    table_id = m.pick(lambda game: game.over and game.row["deal"])
    keep_seats(m, m.call("retry", table_id=table_id, steps=m.rng.randrange(8)))


@action(games)
def look_as_another_viewer(m):
    table_id, seat = m.pick(), m.rng.choice([None, 0, 1])
    if snapshot := m.call("look", table_id=table_id, seat=seat, since=0):
        assert table_id not in m.stored.racing
        assert seat is None or not m.in_play_in_a_lobby(table_id)
        m.stored.check_snapshot(snapshot, seat)


@action()
def play_a_season_game(m):
    if opened := m.call("play_season", season_id=m.season):
        play(m, opened["id"], m.rng.choice([1, 1000]))
