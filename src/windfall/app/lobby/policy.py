"""All that differs between one kind of lobby and another."""

from abc import ABC, abstractmethod
from typing import ClassVar

from windfall.app.lobby.model import Kind, Lobby, Member
from windfall.games import find
from windfall.tables.store import Store

_POLICIES: dict[str, "Policy"] = {}


class Policy(ABC):
    """A subclass is in force once it is defined. Any of its methods may refuse."""

    kind: ClassVar[Kind]
    unnamed: ClassVar[str] = ""
    """With their number, the label of a member who gave no name. Empty if a squirrel will do."""
    onlookers: ClassVar[bool] = False
    """Whether the code alone lets a device watch the games."""
    link: ClassVar[str]
    """The page's screen for a guest."""

    def __init_subclass__(cls) -> None:
        _POLICIES[cls.kind] = cls()

    def check(self, lobby: Lobby) -> None:
        """Refuse a stored lobby that could not be played in."""
        find(lobby.game).options.read(lobby.options)

    @abstractmethod
    def check_room_for(self, store: Store, lobby: Lobby, character: str) -> None:
        """One more member is about to be added."""

    def arriving(self, store: Store, lobby: Lobby, member: Member, other: Member | None) -> Lobby:
        """A device has taken a member's name. `other` is a member that it already held."""
        return lobby

    @abstractmethod
    def removing(self, store: Store, lobby: Lobby, member: Member) -> Lobby:
        """The host has taken a member out of `lobby`, who is about to be forgotten."""


def policy_of(lobby: Lobby) -> Policy:
    return _POLICIES[lobby.kind]
