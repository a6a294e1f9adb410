"""Coming and going. Only a token makes a device a member: a name is a label, and opens nothing."""

from dataclasses import replace
from typing import TypedDict

from windfall.app import hooks
from windfall.app.access import Caller
from windfall.app.errors import Forbidden, check_number
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.model import Lobby, Member
from windfall.app.lobby.policy import policy_of
from windfall.app.lobby.rounds import hand_seat, seat_in_play
from windfall.app.operations import for_anyone, for_host, reading, writing
from windfall.app.people import store as people
from windfall.app.people.naming import name_person
from windfall.app.people.players import stored_viewer
from windfall.app.people.store import Person
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import clean_name
from windfall.games import find
from windfall.tables.access_tokens import digest
from windfall.tables.store import Store

TOKEN_LENGTHS = (22, 100)


class OwnMember(TypedDict):
    id: str
    device: str
    """What the member shows for as long as this token holds them."""


def _name(store: Store, lobby: Lobby, person: Person, member: Member, name: str) -> None:
    unnamed = policy_of(lobby).unnamed
    label = unnamed and f"{'Bot' if member.is_bot else unnamed} {member.number}"
    name_person(store, person, name, label)


def enrol(store: Store, lobby: Lobby, name: str, character: str = "", bot: str = "") -> Member:
    """A new person, as a member for the caller to add."""
    person = Person(lobby.id, character=clean_name(character))
    member = Member(person.id, lobby.enrolled + 1, bot=bot, is_bot=bool(bot))
    policy_of(lobby).check_room_for(store, lobby, person.character)
    _name(store, lobby, person, member, name)
    return member


def join(
    store: Store,
    caller: Caller,
    lobby_id: str,
    token: str,
    name: str,
    character: str,
    member_id: str | None,
) -> tuple[Lobby, Member]:
    """Become a new member, or a vacant one by their id.

    The device makes up its own random `token`, and keeps it before it asks. So if the answer is
    lost, asking again makes no second member.
    """
    check_number("a token's length", len(token), *TOKEN_LENGTHS)
    lobby, other = lobbies.enter(store, caller, lobby_id)
    if token == lobby.watch_token:
        raise BadOption("a member's token must be their own, and not the lobby's")
    if held := lobby.held_by(token):
        return lobby, held
    member = lobby.member(member_id) if member_id else enrol(store, lobby, name, character)
    if not member.vacant:
        raise IllegalStep(worded("lobby.taken"))
    if caller.host and lobby.kind == "race" and not member_id:
        member = replace(member, player=stored_viewer(store, caller).id)
    member = replace(member, holder=digest(token), bot="")
    lobby = policy_of(lobby).arriving(store, lobby.with_member(member), member, other)
    hand_seat(store, lobby, member)
    return lobbies.save_seats(store, lobby), lobby.member(member.id)


@for_anyone
@writing
def join_lobby(
    store: Store,
    caller: Caller,
    lobby_id: str,
    token: str,
    name: str = "",
    character: str = "",
    member_id: str | None = None,
) -> OwnMember:
    """A host who joins a race with the host key plays it as the viewer."""
    _, member = join(store, caller, lobby_id, token, name, character, member_id)
    return {"id": member.id, "device": member.device}


def _own(store: Store, caller: Caller, lobby_id: str) -> tuple[Lobby, Member]:
    lobby, member = lobbies.enter(store, caller, lobby_id)
    if member is None:
        raise Forbidden(worded("lobby.outside"))
    return lobby, member


@for_anyone
@reading
def own_member(store: Store, caller: Caller, lobby_id: str) -> OwnMember:
    """The member that the caller's token holds."""
    _, member = _own(store, caller, lobby_id)
    return {"id": member.id, "device": member.device}


def _release(store: Store, lobby: Lobby, member: Member, bot: bool) -> None:
    if not member.is_bot:
        member = replace(member, holder="", bot=find(lobby.game).usual_bot if bot else "")
        hand_seat(store, lobby, member)
        lobbies.save_seats(store, lobby.with_member(member))


def _drop(store: Store, lobby: Lobby, member: Member) -> None:
    people.forget(store, member.id)
    lobbies.save_seats(store, lobby.without(member.id))


@for_anyone
@writing
def leave_lobby(store: Store, caller: Caller, lobby_id: str) -> None:
    """In mid-game a seat stays, for another device or a bot. So does a pupil's name."""
    lobby, member = _own(store, caller, lobby_id)
    if lobby.kind == "class" or seat_in_play(store, lobby, member.id):
        _release(store, lobby, member, bot=False)
    else:
        _drop(store, lobby, member)


@for_host
@writing
def release_member(
    store: Store, caller: Caller, lobby_id: str, member_id: str, bot: bool = False
) -> None:
    """Offer a member's name and seat to a new device. With `bot`, a bot plays until one comes."""
    lobby = lobbies.load(store, lobby_id)
    _release(store, lobby, lobby.member(member_id), bot)


@for_host
@writing
def rename_member(store: Store, caller: Caller, lobby_id: str, member_id: str, name: str) -> None:
    """In every round's games too."""
    lobby = lobbies.load(store, lobby_id)
    member = lobby.member(member_id)
    _name(store, lobby, lobbies.people_of(store, lobby)[member_id], member, name)
    lobbies.save(store, lobby)


@for_host
@writing
def remove_member(store: Store, caller: Caller, lobby_id: str, member_id: str) -> None:
    lobby = lobbies.load(store, lobby_id)
    member = lobby.member(member_id)
    _drop(store, policy_of(lobby).removing(store, lobby.without(member_id), member), member)


@hooks.before_deleting_person.listen
def _drop_a_deleted_player(store: Store, person_id: str) -> None:
    for heading in lobbies.headings(store):
        while (lobby := lobbies.find(store, heading.id)) and (
            member := next((each for each in lobby.members if each.player == person_id), None)
        ):
            _drop(store, lobby, member)
