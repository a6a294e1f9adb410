"""A lobby as it is stored. What its members are called is kept with all other people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.tables.access_tokens import digest, new_token
from windfall.tables.table import new_id

Kind = Literal["room", "race", "class", "lesson"]

NO_TABLE = 0


@dataclass(frozen=True)
class Member:
    id: str
    """Their id as a person."""
    number: int
    """In order of joining."""
    holder: str = ""
    """The digest of their token."""
    bot: str = ""
    """Plays in their stead until a device takes their name."""
    is_bot: bool = False
    """The host added a bot, which stands in for nobody."""
    player: str = ""
    """The id of the household's player that the host's own results go to."""
    table: int = NO_TABLE
    """The number of the table that they sit at, where there are several."""
    placed: bool = False
    """The host chose their table, so others are moved first."""

    @property
    def device(self) -> str:
        """Enough of `holder` to tell two devices apart."""
        return self.holder[:8]

    @property
    def vacant(self) -> bool:
        """Whether their name is on offer to any device that has the code."""
        return not (self.holder or self.is_bot)


@dataclass(frozen=True)
class RoundGame:
    """What one table played in one round."""

    number: int
    table_id: str
    members: tuple[str, ...]
    """The id of the member in each seat. It is empty where a bot only makes up the numbers."""
    result: tuple[int, ...] = ()
    """What a racer's deleted game scored, so that nobody moves up."""


@dataclass(frozen=True)
class Round:
    number: int
    options: Mapping[str, object] = field(default_factory=dict)
    """Less those that differ from table to table."""
    date: str = ""
    games: tuple[RoundGame, ...] = ()
    asked: tuple[str, ...] = ()
    """The members who were put the round's question before their game had ended."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By member's id."""
    codes: tuple[str, ...] = ()
    """What tables that share a device have read out."""
    hands: Mapping[str, int] = field(default_factory=dict)
    """How many were raised for each answer."""

    def game_at(self, number: int) -> RoundGame | None:
        return next((game for game in self.games if game.number == number), None)

    def game_of(self, member_id: str) -> RoundGame | None:
        return next((game for game in self.games if member_id in game.members), None)

    def with_game(self, game: RoundGame) -> Self:
        games = {each.number: each for each in (*self.games, game)}
        return replace(self, games=tuple(games[number] for number in sorted(games)))


@dataclass(frozen=True)
class Lobby:
    kind: Kind
    game: str
    options: Mapping[str, object]
    """The latest round's, or those that the first will have."""
    settings: Mapping[str, bool] = field(default_factory=dict)
    name: str = ""
    date: str = ""
    code: str = ""
    members: tuple[Member, ...] = ()
    """Those at one table sit in this order."""
    enrolled: int = 0
    """How many have ever joined, so that no member's number is used twice."""
    rounds: tuple[Round, ...] = ()
    paused: bool = False
    talking: bool = False
    """Since the pause began, the host has turned to the round's question."""
    resumed: float = 0
    """When the last pause ended. Nobody was idle before that."""
    watch_token: str = field(default_factory=new_token)
    """Lets a device look in and join. It is what the code and the QR code give."""
    id: str = field(default_factory=new_id)

    def find(self, member_id: str) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member(self, member_id: str) -> Member:
        if member := self.find(member_id):
            return member
        raise BadOption(worded("lobby.gone"))

    def held_by(self, token: str) -> Member | None:
        holder = digest(token)
        return next((member for member in self.members if member.holder == holder), None)

    def with_member(self, member: Member) -> Self:
        """Change a member, or add one after the last."""
        members = tuple({each.id: each for each in (*self.members, member)}.values())
        return replace(self, members=members, enrolled=max(self.enrolled, member.number))

    def without(self, member_id: str) -> Self:
        return replace(self, members=tuple(each for each in self.members if each.id != member_id))

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise BadOption(worded("class.noRound", round=number))
        return self.rounds[number - 1]

    def with_round(self, changed: Round) -> Self:
        """Change a round, or add the next."""
        before, after = self.rounds[: changed.number - 1], self.rounds[changed.number :]
        return replace(self, rounds=(*before, changed, *after))

    @property
    def games(self) -> tuple[RoundGame, ...]:
        """The latest round's."""
        return self.rounds[-1].games if self.rounds else ()

    def game_of(self, member_id: str) -> RoundGame | None:
        return self.rounds[-1].game_of(member_id) if self.rounds else None
