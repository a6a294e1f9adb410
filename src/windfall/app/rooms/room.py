"""A room: places that last from game to game, taken by people on their own devices or by bots."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from windfall import games
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption
from windfall.core.seats import Seat, player_key, told_apart
from windfall.tables.access_tokens import digest, new_token
from windfall.tables.table import Table, new_id

MOST_RACERS = 30
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no code spells a word.
CODE_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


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
        return self._most_seats == 1

    @property
    def capacity(self) -> int:
        return MOST_RACERS if self.race else self._most_seats

    @property
    def _most_seats(self) -> int:
        return int(games.find(self.game).options.seat_counts()[-1])

    @property
    def token_digests(self) -> set[str]:
        return {digest(self.watch_token), *(place.holder for place in self.places)}

    @property
    def seats(self) -> list[Seat]:
        """As they are shown. At one table, the characters tell the unnamed apart."""
        return told_apart([place.seat for place in self.places], unnamed_too=self.race)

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
        game, seats = games.find(self.game), self.seats
        if not seats:
            raise BadOption("nobody is in the room yet")
        chosen = {} if first is None or self.race else {"first": first}
        if last and not self.race:  # The last race's file would give its leftover cards away.
            options, dealer = game.rematch(last.state, last.dealer)
        else:
            options = game.options.for_seats(
                1 if self.race else len(seats), {**self.options, **chosen}
            )
            dealer = Dealer.fresh()
        settings = {**self.settings, "real_cards": False, "strict": self.race}

        def deal(seated: list[Seat], race: str = "", guest: str = "") -> Table:
            table = Table.open(game, options, seated, dealer, settings)
            return replace(table, room=self.id, group=self.group, race=race, guest=guest)

        if not self.race:
            return [deal(seats)]
        race = new_id()
        return [deal([seat], race, self._guest(number)) for number, seat in enumerate(seats)]

    def _guest(self, number: int) -> str:
        """A racer's results go under their name, unless it is missing or another has it first."""
        names = [player_key(place.seat.name) for place in self.places]
        named = names[number] and names.index(names[number]) == number
        return "" if named else self.places[number].id

    def write(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def read(cls, text: str) -> Self:
        values = json.loads(text)
        places = tuple(
            Place(**place | {"seat": Seat(**place["seat"])}) for place in values["places"]
        )
        return cls(**values | {"places": places, "tables": tuple(values["tables"])})
