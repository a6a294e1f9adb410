"""A class as a lobby: its pupils sit at tables of three or four."""

from dataclasses import replace

from windfall.app.classes import seating
from windfall.app.classes.rounds import BOT, GAME, round_options
from windfall.app.lobby.model import NO_TABLE, Lobby, Member
from windfall.app.lobby.policy import Policy
from windfall.app.lobby.rounds import hand_seat
from windfall.app.people.naming import write_label
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.tables.store import Store

MOST_PUPILS = 40


class SchoolClass(Policy):
    kind = "class"
    unnamed = "Pupil"
    link = "pupil"

    def check(self, lobby: Lobby) -> None:
        chosen = (lobby.options, *(each.options for each in lobby.rounds))
        if lobby.game != GAME or any(round_options(each) != each for each in chosen):
            raise BadOption("these are not a class's rules")

    def check_room_for(self, store: Store, lobby: Lobby, character: str) -> None:
        if len(lobby.members) >= MOST_PUPILS:
            raise IllegalStep(worded("class.full", most=MOST_PUPILS))

    def arriving(self, store: Store, lobby: Lobby, member: Member, other: Member | None) -> Lobby:
        """Once a round is dealt, a newcomer waits for the teacher or for the next round."""
        if lobby.talking and lobby.game_of(member.id):  # They come back to the question.
            latest = lobby.rounds[-1]
            lobby = lobby.with_round(replace(latest, asked=(*latest.asked, member.id)))
        if member.table != NO_TABLE or lobby.rounds:
            return lobby
        return replace(lobby, members=seating.seated(lobby.members, member))

    def removing(self, store: Store, lobby: Lobby, member: Member) -> Lobby:
        """A pupil leaves no name or answer behind, and a bot plays on for them."""
        if not lobby.rounds:
            return replace(lobby, members=seating.mended(lobby.members, member.table))
        write_label(store, member.id, "")
        hand_seat(store, lobby, replace(member, bot=BOT))
        for each in lobby.rounds:
            if game := each.game_of(member.id):
                others = tuple("" if other == member.id else other for other in game.members)
                answers = {who: said for who, said in each.answers.items() if who != member.id}
                changed = replace(each, answers=answers).with_game(replace(game, members=others))
                lobby = lobby.with_round(changed)
        return lobby
