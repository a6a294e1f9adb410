"""What the host does with the household's people, with backups and with the processes."""

from copy import deepcopy

from tests.app.processes import Process, Watcher
from tests.machine.at_tables import keep_seats, play
from tests.machine.machine import action
from windfall.app import Caller


def household(m):
    return m.stored.circle("children") + m.stored.circle("players")


@action()
def add_person(m):
    if m.rng.random() < 0.5:
        m.must("add_player", name=m.name())
    else:
        m.must("add_child", name=m.name(), character=m.rng.choice(["amelia", "jack"]))


@action(household)
def rename_person(m):
    """All that is theirs stays theirs."""
    person, name, before = m.rng.choice(household(m)), m.name(), m.stored.rows
    if person["circle"] == "players":
        m.call("choose_player", person_id=person["id"], name=name)
    else:
        m.call("change_child", child_id=person["id"], name=name)
    for table in ("seats", "attempts", "season_games", "finishes", "things", "wishes"):
        assert m.stored.rows[table] == before[table]


@action(household)
def delete_person(m):
    person = m.rng.choice(household(m))
    m.expect_to_lose(m.stored.games_of(person["id"]))
    for lobby in m.lobbies:
        for member in m.stored.lobbies[lobby.id]["members"]:
            if member["player"] == person["id"]:
                lobby.drop(member["id"])
    m.delete_copies_about(person["id"])
    m.must("delete_person", person_id=person["id"])
    m.check_forgotten([person])


@action(lambda m: m.stored.circle("children"), weight=2)
def tend_a_garden(m):
    """After a short game, a child gets what they can afford, once, and keeps all that they had."""
    child = {"child_id": m.rng.choice(m.stored.circle("children"))["id"]}
    body = {"seats": [{}, {"bot": "tips"}], "options": {"ones": 0, "twos": 0, "fives": 11}}
    opened = m.must("open_table", game="acorns", children=[child["child_id"], None], **body)
    keep_seats(m, opened)
    play(m, opened["id"])
    m.must("make_wish", kind="treehouse", **child)
    before = m.must("visit_garden", **child)
    ware = m.rng.choice(before["gifts"] + before["jar"]["treats"][:2])
    request = {"number": len(before["placed"]), "kind": ware["kind"], "stretch": 0, "x": 5, "y": 60}
    can_pay = ware["price"] <= before["jar"]["acorns"]
    assert (m.call("add_thing", **request, **child) is not None) == can_pay
    m.process = m.rng.choice(m.processes)
    assert m.call("add_thing", **request, **child) is None
    after = m.must("visit_garden", **child)
    assert after["placed"][: request["number"]] == before["placed"]
    assert after["jar"]["acorns"] == before["jar"]["acorns"] - ware["price"] * can_pay


def moment(m):
    """What a restore must bring back."""
    return m.stored.rows, deepcopy((m.lobbies, m.seat_tokens))


def go_back(m, wanted, operation, **arguments):
    left = moment(m)
    m.must(operation, **arguments)
    rows, known = wanted
    assert m.stored.rows == rows
    (m.lobbies, m.seat_tokens), m.checked = deepcopy(known), m.stored
    m.kept[m.must("list_kept_copies")["kept"][0]["path"]] = left


@action()
def back_up(m):
    m.backups = [*m.backups[-1:], (m.must("back_up")["data"], moment(m))]


@action(lambda m: m.backups)
def restore(m):
    data, wanted = m.rng.choice(m.backups)
    go_back(m, wanted, "restore", data=data)


@action(lambda m: m.kept, weight=2)
def undo_a_restore(m):
    copy = m.rng.choice(list(m.kept))
    go_back(m, m.kept[copy], "restore_kept_copy", path=copy)


@action(weight=0.5)
def restart(m):
    m.process.close()
    m.watchers = [each for each in m.watchers if each[0] is not m.process]
    m.processes.remove(m.process)
    m.processes.append(m.enter_context(Process(m.folder)))


@action(lambda m: m.stored.games)
def watch(m):
    table_id = m.pick(lambda game: not game.over)
    feeds = [("watch_table", "look", {"table_id": table_id})]
    if (lobby := m.lobby_of(table_id)) and lobby.kind == "class":
        feeds.append(("watch_as_pupil", "look_as_pupil", {"class_id": lobby.id}))
    elif lobby:
        feeds.append(("watch_room", "look_in", {"lobby_id": lobby.id}))
    for token in m.tokens_at(table_id):
        for feed, look, arguments in feeds:
            watcher = Watcher(m.process, feed, arguments, Caller(token=token))
            m.watchers = [*m.watchers[-5:], (m.process, look, watcher)]
