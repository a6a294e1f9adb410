"""A room: places that last from game to game, taken by people on their own devices or by bots."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from windfall import games
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption
from windfall.core.seats import Seat
from windfall.tables.table import Table, new_id
from windfall.tables.tokens import new_token

MOST_RACERS = 30
MOST_SEATS = 4
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no code spells a word.
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass(frozen=True)
class Place:
    seat: Seat
    holder: str = ""
    """The digest of its token. A person's place without one is waiting for a device."""
    id: str = field(default_factory=new_id)

    @property
    def vacant(self) -> bool:
        return not (self.holder or self.seat.bot)


@dataclass(frozen=True)
class Room:
    game: str
    options: Mapping[str, Any]
    settings: Mapping[str, bool]
    group: str
    """Rooms that were opened together, for a class, share this."""
    number: int
    places: tuple[Place, ...] = ()
    tables: tuple[str, ...] = ()
    """The latest game: one table, or in a race one for each place."""
    code: str = field(default_factory=new_code)
    watch_token: str = field(default_factory=new_token)
    """Lets a device look in and take a free place. It is what the room's QR code holds."""
    id: str = field(default_factory=new_id)

    @property
    def race(self) -> bool:
        """A solitaire is played in a room as a race, on one deal."""
        return games.find(self.game).options().seats == 1

    @property
    def capacity(self) -> int:
        return MOST_RACERS if self.race else MOST_SEATS

    def where(self, place: int) -> tuple[str, int]:
        """The table and seat of a place, once a game has begun."""
        return (self.tables[place], 0) if self.race else (self.tables[0], place)

    def find(self, place_id: str) -> int:
        for number, place in enumerate(self.places):
            if place.id == place_id:
                return number
        raise BadOption("that place has gone from the room")

    def with_place(self, number: int, place: Place | None) -> Self:
        """Change a place, add one after the last, or with None take one away."""
        middle = () if place is None else (place,)
        return replace(self, places=(*self.places[:number], *middle, *self.places[number + 1 :]))

    def deal_tables(self, last: Table | None, first: int | None) -> list[Table]:
        """The tables of the next game. `last` is from the game before, with the same places."""
        game, seats = games.find(self.game), [place.seat for place in self.places]
        if not seats:
            raise BadOption("nobody is in the room yet")
        chosen = {} if first is None or self.race else {"first": first}
        if last:
            options, dealer = game.rematch(last.state, last.dealer)
        else:
            options = game.options.for_seats(
                1 if self.race else len(seats), {**self.options, **chosen}
            )
            dealer = Dealer.fresh()
        race = new_id() if self.race else ""
        settings = {**self.settings, "real_cards": False, "strict": self.race}
        tables = [[seat] for seat in seats] if self.race else [seats]
        opened = (Table.open(game, options, each, dealer, settings) for each in tables)
        return [replace(table, room=self.id, race=race) for table in opened]

    def write(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def read(cls, text: str) -> Self:
        values = json.loads(text)
        places = tuple(
            Place(**place | {"seat": Seat(**place["seat"])}) for place in values["places"]
        )
        return cls(**values | {"places": places, "tables": tuple(values["tables"])})
