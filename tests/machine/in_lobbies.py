"""What hosts, teachers and guests do in rooms, races and classes."""

from tests.machine.at_tables import GAMES, SHORT, play, take_name
from tests.machine.machine import action
from tests.machine.model import Lobby
from windfall.app import Caller
from windfall.tables.access_tokens import new_token


def lobbies(m):
    return m.lobbies


def peopled(m):
    return [lobby for lobby in m.lobbies if lobby.members]


def classes(m):
    return [lobby for lobby in peopled(m) if lobby.kind == "class"]


def any_member(m, among=peopled):
    lobby = m.rng.choice(among(m))
    return lobby, m.rng.choice(lobby.members)


@action(lambda m: len(m.lobbies) < 3, weight=3)
def open_lobby(m):
    if m.rng.random() < 0.4:
        kind, opened = "class", m.must("open_class", options=SHORT["acorns"])
    else:
        kind = "race" if (game := m.rng.choice(GAMES)) == "orchard" else "room"
        opened = m.must("open_room", game=game, options=SHORT[game])
    token = m.keep(m.must("find_lobby", Caller(), code=opened["code"])["token"])
    m.lobbies.append(lobby := Lobby(opened["id"], kind, token))
    for _ in range(m.rng.randint(2, 8 if kind == "class" else 3)):
        add_member(m, lobby)
    deal(m, lobby)


def add_member(m, lobby):
    if lobby.kind != "class" and m.rng.random() < 0.2:
        if added := m.call("add_bot", lobby_id=lobby.id, bot="random"):
            lobby.bots.add(added["id"])
            lobby.added_bots.add(added["id"])
    else:
        guest = None if m.rng.random() < 0.2 else Caller(token=lobby.watch_token)
        token = m.keep(new_token())
        if added := m.call("join_lobby", guest, lobby_id=lobby.id, token=token, name=m.name()):
            assert added["id"] not in lobby.members, "a typed name opened someone's seat"
            lobby.tokens[added["id"]] = token
    lobby.members += [added["id"]] if added else []
    return added and added["id"]


def deal(m, lobby):
    if lobby.kind != "class":
        m.call("start_game", lobby_id=lobby.id)
        return
    number = len(m.stored.lobbies[lobby.id]["rounds"]) + 1
    if m.call("start_round", class_id=lobby.id, number=number) is not None:
        lobby.paused = False


@action(lobbies, weight=2)
def join(m):
    member = add_member(m, lobby := m.rng.choice(m.lobbies))
    if lobby.kind == "class" and m.rng.random() < 0.7:
        m.call("seat_latecomer", class_id=lobby.id, pupil_id=member)


@action(lobbies, weight=2)
def start_round(m):
    deal(m, m.rng.choice(m.lobbies))


@action(lobbies, weight=2)
def finish_round(m):
    for table_id in m.stored.lineups(m.rng.choice(m.lobbies).id):
        if m.rng.random() < 0.8:
            play(m, table_id)


@action(peopled)
def leave(m):
    lobby, member = any_member(m)
    if token := lobby.tokens.pop(member, None):
        playing = any(
            member in lineup and not m.stored.games[table_id].over
            for table_id, lineup in m.stored.lineups(lobby.id).items()
        )
        m.must("leave_lobby", Caller(token=token), lobby_id=lobby.id)
        if not playing and lobby.kind != "class":
            lobby.drop(member)


@action(peopled, weight=2)
def release(m):
    (lobby, member), bot = any_member(m), m.rng.random() < 0.6
    m.must("release_member", lobby_id=lobby.id, member_id=member, bot=bot)
    if member not in lobby.added_bots:
        lobby.tokens.pop(member, None)
        (lobby.bots.add if bot else lobby.bots.discard)(member)


@action(peopled)
def come_back(m):
    take_name(m, *any_member(m))


@action(peopled)
def rename_member(m):
    lobby, member = any_member(m)
    m.must("rename_member", lobby_id=lobby.id, member_id=member, name=m.name())


@action(peopled)
def remove_member(m):
    lobby, member = any_member(m)
    person = m.stored.people[member]
    m.delete_copies_about(member)
    if m.call("remove_member", lobby_id=lobby.id, member_id=member) is not None:
        lobby.drop(member)
        m.check_forgotten([person] if lobby.kind == "class" else [])


@action(classes)
def move_pupil(m):
    (lobby, pupil), table = any_member(m, classes), m.rng.randint(1, 4)
    if m.call("move_pupil", class_id=lobby.id, pupil_id=pupil, table=table) is not None:
        lobby.tables.pop(pupil, None)


@action(classes)
def pause_or_go_on(m):
    lobby = m.rng.choice(classes(m))
    lobby.paused = not lobby.paused
    m.must("pause_class", class_id=lobby.id, paused=lobby.paused)


@action(lobbies)
def close_lobby(m):
    lobby, keep_games = m.rng.choice(m.lobbies), m.rng.random() < 0.5
    people, own = m.stored.circle(lobby.id), m.stored.owned_by(lobby.id)
    if keep_games:
        m.expect_to_lose({table_id for table_id in own if not m.stored.games[table_id].over})
    else:
        m.expect_to_lose(own | m.stored.games_of(*(row["id"] for row in people)))
        m.delete_copies_about(lobby.id)
    m.lobbies.remove(lobby)
    m.must("close_lobby", lobby_id=lobby.id, keep_games=keep_games)
    m.check_forgotten([] if keep_games else people)
