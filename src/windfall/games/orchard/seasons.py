"""Seasons: a list of deals with targets, played with barrows for lives."""

from collections.abc import Iterable, Sequence
from statistics import median_low
from typing import NamedTuple

from windfall.core.bots import Bot
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, quoted
from windfall.core.steps import CHANCE
from windfall.games.orchard.bots import ExpertBot, GreedyBot
from windfall.games.orchard.deals import Deal, seeded_deal
from windfall.games.orchard.deck import DRAWS
from windfall.games.orchard.rules import Orchard

BARROWS = 5
DIFFICULTIES = ("easy", "usual", "hard")
GREEDY_GAMES = 7


class Challenge(NamedTuple):
    cards: Deal
    target: int
    highest: int | None
    """The record score, as reported. It may be more than the deal allows."""


class Progress(NamedTuple):
    reached: int = 0
    """How many targets are reached, which is also the place of the deal to play next."""
    barrows: int = BARROWS
    over: bool = False


def progress(season: Sequence[Challenge], scores: Iterable[int | None]) -> Progress:
    """Where these games leave a player. None is a game that was given up, which is a miss."""
    reached, barrows = 0, BARROWS
    for score in scores:
        _, target, highest = season[reached]
        barrows += score is not None and highest is not None and score > highest
        if score is not None and score >= target:
            reached += 1
        elif barrows:
            barrows -= 1
        else:
            return Progress(reached, 0, over=True)
    return Progress(reached, barrows, over=reached == len(season))


def _score(deal: Deal, bot: Bot) -> int:
    state, dealer = Orchard.dealing(len(deal)), Dealer(0, tuple(DRAWS[card] for card in deal))
    while state.turn is not None:
        state = state.after(
            dealer.step(state) if state.turn == CHANCE else bot.choose(state.view(0))
        )
    return state.scores[0]


def expert_score(deal: Deal) -> int:
    return _score(deal, ExpertBot())


def generate(difficulty: str, deals: int, seed: int) -> list[Challenge]:
    """Easy targets are a greedy bot's worst, usual ones its median, and hard ones the expert's."""
    if difficulty not in DIFFICULTIES:
        raise BadOption(f"the difficulty is {' or '.join(DIFFICULTIES)}, not {quoted(difficulty)}")
    season = []
    for number in range(deals):
        deal = seeded_deal("season", seed, number)
        scores = [_score(deal, GreedyBot(game)) for game in range(GREEDY_GAMES)]
        target = min(scores) if difficulty == "easy" else median_low(scores)
        if difficulty == "hard":
            target = max(target, expert_score(deal))
        season.append(Challenge(deal, target, highest=max(target, *scores)))
    return season
