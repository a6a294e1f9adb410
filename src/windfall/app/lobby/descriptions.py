"""What is told of any lobby: public facts only."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from windfall.app.application import App
from windfall.app.lobby.model import Lobby, Member
from windfall.app.lobby.policy import policy_of
from windfall.app.people.store import Person
from windfall.tables.table import Table

Phase = Literal["waiting", "playing", "over"]


class MemberLine(TypedDict):
    id: str
    number: int
    name: str
    """Empty if they gave none."""
    label: str
    character: str
    bot: str
    is_bot: bool
    """False if the bot only stands in for them."""
    vacant: bool
    """Their name is on offer to any device that has the code."""
    device: str
    """Changes whenever another device takes their name."""


class Invitation(TypedDict):
    shared: bool
    """Whether other devices can reach this one."""
    address: str
    qr: Sequence[str]


def member_line(member: Member, person: Person) -> MemberLine:
    return {
        "id": member.id,
        "number": member.number,
        "name": person.name,
        "label": person.label,
        "character": person.character,
        "bot": member.bot,
        "is_bot": member.is_bot,
        "vacant": member.vacant,
        "device": member.device,
    }


def phase_of(tables: Sequence[Table]) -> Phase:
    return "waiting" if not tables else "over" if all(each.over for each in tables) else "playing"


def invitation(app: App, lobby: Lobby) -> Invitation:
    network = app.network
    address = network.address()
    link = f"{address}/#/{policy_of(lobby).link}/{lobby.id}?key={lobby.watch_token}"
    return {"shared": network.shared, "address": address, "qr": network.qr_rows(link)}
