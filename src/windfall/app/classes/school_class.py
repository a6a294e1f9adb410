"""A class as it is stored: its pupils, where they sit, and the games of each round."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.tables.access_tokens import new_token
from windfall.tables.table import new_id

GAME = "acorns"
MOST_PUPILS = 40
NO_TABLE = 0


@dataclass(frozen=True)
class Pupil:
    number: int
    """In order of joining. It stands for a pupil who gave no name."""
    name: str = ""
    holder: str = ""
    """The digest of their token. Without one they are waiting for a device."""
    table: int = NO_TABLE
    placed: bool = False
    """The teacher chose their table, so others are moved first."""
    id: str = field(default_factory=new_id)


@dataclass(frozen=True)
class RoundGame:
    """What one table played in one round."""

    number: int
    table_id: str
    pupils: tuple[str, ...]
    """The id of the pupil in each seat. It is empty where a bot has the seat for itself."""


@dataclass(frozen=True)
class Round:
    number: int
    options: Mapping[str, object]
    """Without `players` and `first`, which differ from table to table."""
    date: str
    games: tuple[RoundGame, ...] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    """To the ending's question, by pupil's id."""

    def game_at(self, number: int) -> RoundGame | None:
        return next((game for game in self.games if game.number == number), None)

    def game_of(self, pupil_id: str) -> RoundGame | None:
        return next((game for game in self.games if pupil_id in game.pupils), None)

    def with_game(self, game: RoundGame) -> Self:
        games = {each.number: each for each in (*self.games, game)}
        return replace(self, games=tuple(games[number] for number in sorted(games)))


@dataclass(frozen=True)
class SchoolClass:
    code: str
    name: str
    date: str
    options: Mapping[str, object]
    """The latest round's, or those that the first will have."""
    pupils: tuple[Pupil, ...] = ()
    """Those at one table sit in this order."""
    rounds: tuple[Round, ...] = ()
    paused: bool = False
    resumed: float = 0
    """When the last pause ended. Nobody was idle before that."""
    enrolled: int = 0
    """How many have ever joined, so that no pupil's number is used twice."""
    watch_token: str = field(default_factory=new_token)
    """Lets a device join. It is what the class's code and QR code give."""
    id: str = field(default_factory=new_id)

    def pupil(self, pupil_id: str) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise BadOption(worded("class.pupilGone"))

    def with_pupil(self, pupil: Pupil) -> Self:
        """Change a pupil, or add one after the last."""
        return replace(self, pupils=tuple({p.id: p for p in (*self.pupils, pupil)}.values()))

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

    def game_of(self, pupil_id: str) -> RoundGame | None:
        return self.rounds[-1].game_of(pupil_id) if self.rounds else None

    def write(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def read(cls, text: str) -> Self:
        values = json.loads(text)
        pupils, rounds = tuple(Pupil(**pupil) for pupil in values["pupils"]), []
        for each in values["rounds"]:
            games = (RoundGame(**g | {"pupils": tuple(g["pupils"])}) for g in each["games"])
            rounds.append(Round(**each | {"games": tuple(games)}))
        return cls(**values | {"pupils": pupils, "rounds": tuple(rounds)})
