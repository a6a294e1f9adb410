"""A room: places that last from game to game, taken by people on their own devices or by bots."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from windfall import games
from windfall.core.abilities import Result
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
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
    kept_for: str | None = None
    """While a bot stands in for a person, that person's name, which may be empty."""

    @property
    def vacant(self) -> bool:
        return not (self.holder or self.seat.bot)

    def handed_to(self, bot: str) -> "Place":
        """With a new id and no token: a bot's, or with no bot, waiting for its person's device."""
        person = self.kept_for if self.seat.bot else self.seat.name
        if bot:
            return Place(replace(self.seat, bot=bot), kept_for=person)
        return Place(replace(self.seat, bot="", name=person or self.seat.name))

    def for_next_round(self) -> "Place":
        """A bot finishes a person's game under their name, but begins none under it."""
        return replace(self, seat=replace(self.seat, name="")) if self.kept_for else self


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
    lineup: tuple[str, ...] = ()
    """The ids of the places that the latest game was dealt to, once one has come or gone."""
    earlier: tuple[tuple[str, ...], ...] = ()
    """The tables of each round before the latest."""
    deleted: Mapping[str, Result] = field(default_factory=dict)
    """What racers' deleted games scored, by their ids, so that nobody moves up."""

    @property
    def race(self) -> bool:
        """A solitaire is played in a room as a race, on one deal."""
        return self._most_seats == 1

    @property
    def capacity(self) -> int:
        return MOST_RACERS if self.race else self._most_seats

    @property
    def fewest(self) -> int:
        return int(games.find(self.game).options.seat_counts()[0])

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

    def kept_for(self, place: int) -> str | None:
        """Whom a bot stands in for, told apart from others of that name."""
        if not (person := self.places[place].kept_for):
            return person
        people = [replace(each.seat, name=each.kept_for or each.seat.name) for each in self.places]
        return told_apart(people, unnamed_too=self.race)[place].name

    @property
    def rounds(self) -> tuple[tuple[str, ...], ...]:
        return (*self.earlier, self.tables) if self.tables else self.earlier

    @property
    def _place_ids(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.places)

    @property
    def has_same_places(self) -> bool:
        """Whether nobody has come or gone since the latest game was dealt."""
        return self.lineup in ((), self._place_ids)

    def where(self, place: int) -> tuple[str, int]:
        """A place's table and seat in the latest game. The table is empty if it had none."""
        if self.lineup:
            if self.places[place].id not in self.lineup:
                return "", 0
            place = self.lineup.index(self.places[place].id)
        table, seat = (place, 0) if self.race else (0, place)
        return (self.tables[table], seat) if table < len(self.tables) else ("", 0)

    def can_play_on(self, table: Table) -> bool:
        """Whether each seat at this table still has its place, a person's or a bot's as it was."""
        bots = {self.where(n): bool(place.seat.bot) for n, place in enumerate(self.places)}
        return all(bots.get((table.id, n)) == bool(seat.bot) for n, seat in enumerate(table.seats))

    def find(self, place_id: str) -> int:
        for number, place in enumerate(self.places):
            if place.id == place_id:
                return number
        raise BadOption(worded("room.placeGone"))

    def with_place(self, number: int, place: Place | None) -> Self:
        """Change a place, add one after the last, or with None take one away."""
        middle = () if place is None else (place,)
        lineup = (self.lineup or self._place_ids) if self.tables else ()
        if place and number < len(self.places):
            lineup = tuple(place.id if each == self.places[number].id else each for each in lineup)
        places = (*self.places[:number], *middle, *self.places[number + 1 :])
        return replace(self, places=places, lineup=lineup)

    def without_game(self) -> Self:
        """The latest game becomes an earlier round."""
        return replace(self, tables=(), lineup=(), earlier=self.rounds)

    def for_next_round(self) -> Self:
        places = tuple(place.for_next_round() for place in self.places)
        return replace(self.without_game(), places=places)

    def deal_tables(self, last: Table | None, first: int | None) -> list[Table]:
        """The tables of the next game. `last` is from the game before, with the same places."""
        game, seats = games.find(self.game), self.seats
        if not seats:
            raise BadOption(worded("room.empty"))
        chosen = {} if first is None or self.race else {"first": first}
        if last and not self.race:  # The last race's file would give its leftover cards away.
            options, dealer = game.rematch(last.state, last.dealer)
            options = game.options.for_seats(len(seats), {**options.as_dict(), **chosen})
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
        """Also reads a room of database 1, which lacks the fields that have defaults."""
        values = json.loads(text)
        values["places"] = tuple(map(_read_place, values["places"]))
        values["tables"] = tuple(values["tables"])
        values["lineup"] = tuple(values.get("lineup", ()))
        values["earlier"] = tuple(map(tuple, values.get("earlier", ())))
        values["deleted"] = {key: Result(*each) for key, each in values.get("deleted", {}).items()}
        room = cls(**values)
        ids = (*room.lineup, *(each for tables in room.rounds for each in tables))
        held = (text for place in room.places for text in (place.id, place.holder))
        texts = (room.id, room.code, room.group, room.watch_token, *ids, *held)
        if not (isinstance(room.number, int) and all(isinstance(each, str) for each in texts)):
            raise TypeError("a part of this room is of the wrong type")
        return room


def _read_place(values: dict[str, Any]) -> Place:
    seat = Seat(**values["seat"])
    # Database 1 did not say whom a bot stood in for, but its page gave no other bot a name.
    values.setdefault("kept_for", seat.name if seat.bot and seat.name else None)
    values["seat"] = seat
    return Place(**values)
