"""Trying a game's contract: play at random, hold each state to the laws, and shorten a breach."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from windfall.core.bots import Bot
from windfall.core.chance import pick, pick_weighted
from windfall.core.dealer import Dealer
from windfall.core.errors import Unavailable, counted
from windfall.core.game import AnyGame
from windfall.core.payoffs import UNDECLARED
from windfall.core.records import MOST_STEPS
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE
from windfall.games import find
from windfall.lab.checking import laws, leaks
from windfall.lab.checking.trial import Breach, Broken, Finding, Law, Trial, crashed

AT_EVERY_STATE: tuple[Law, ...] = (
    laws.lists_its_steps,
    laws.gives_true_odds,
    laws.takes_just_those,
    laws.steps_alike,
    laws.scores_as_declared,
    laws.fits_its_encoding,
)
AT_SOME_STATES: tuple[Law, ...] = (
    leaks.views_hold_no_state,
    laws.replays_alike,
    laws.uses_no_luck_twice,
    laws.can_be_shown,
    laws.seats_sound_bots,
    leaks.hides_its_hands,
    leaks.keeps_its_secrets,
)
SOME_STATES = 4
STEPS_CHECKED = 1000
"""Of each game. The rest is only played, to see that it ends."""
SHORTER_TRIES = 3000
SHORTER_GAMES = 40


@dataclass(frozen=True, repr=False)
class Check:
    """What `windfall check` found. It is true if the game kept its contract."""

    game: str
    seed: int
    games: int
    """How many were played."""
    breach: Breach | None
    notes: tuple[str, ...] = ()
    """What breaks no law, but may not be meant."""

    def __bool__(self) -> bool:
        return self.breach is None

    @property
    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        breach = self.breach and {
            "law": self.breach.law,
            "message": self.breach.message,
            "record": json.loads(self.breach.record),
            "twin": None if self.breach.twin is None else list(self.breach.twin),
        }
        about = {"game": self.game, "ok": bool(self), "games": self.games, "seed": self.seed}
        return about | {"breach": breach, "notes": list(self.notes)}

    def __repr__(self) -> str:
        if self.breach:
            return f"{self.game} breaks its contract.\n{self.breach}"
        kept = f"{self.game} kept its contract in {counted(self.games, 'game')}, seed {self.seed}."
        return "\n".join([kept, *(f"Note: {note}" for note in self.notes)])


def check_game(game: str | AnyGame, values: Mapping[str, Any], games: int, seed: int) -> Check:
    with redirect_stdout(sys.stderr):  # A game may print, and standard output is the result.
        try:
            trial = Trial(find(game) if isinstance(game, str) else game, values, seed)
        except Unavailable as error:
            return Check(str(game), seed, 0, Breach("crash", str(error), str(game), {}))
        name, given = trial.game.name, trial.game.options.read(values)
        for number in range(games):
            options, rng = given, trial.luck(number)
            try:
                if number % 2:
                    options = trial.any_options(rng)
                breach = _try_game(trial, trial.game.rules(options), number, rng)
            except (Exception, SystemExit) as error:
                breach = crashed(error, name, options.as_dict())
            if breach:
                return Check(name, seed, number + 1, breach)
        return Check(name, seed, games, trial.unsettled(), tuple(sorted(trial.notes)))


def _play(state: AnyState, rng: Random, bot: Bot | None = None) -> Iterator[AnyState]:
    dealer = Dealer(int(rng.random() * 2**53))
    yield state
    while (turn := state.turn) is not None:
        step: str = dealer.step(state) if turn == CHANCE else pick(state.legal(), rng)
        if bot and turn != CHANCE and (chosen := bot.choose(state.view(turn))) in state.legal():
            step = chosen
        yield (state := state.after(step))


def _try_game(trial: Trial, state: AnyState, number: int, rng: Random) -> Breach | None:
    game = trial.game
    if not number:
        encoding = game.encoding
        trial.steps |= dict.fromkeys([*encoding.decisions, *encoding.outcomes])
        if not game.pays(state.options):
            trial.notes.add(f"It {UNDECLARED}.")
    # A bot gets to endings that random play seldom does.
    bot = game.bot(game.usual_bot, number)
    line = []
    for each in islice(
        _play(state, rng, None if number % 3 < 2 or bot.slow else bot), STEPS_CHECKED
    ):
        line.append(each)
        if breach := _breach(trial, AT_EVERY_STATE, each, rng):
            return breach
    if breach := _endless(line[-1], rng):
        return breach
    decisions = [each for each in line if each.turn not in (None, CHANCE)]
    if len(decisions) >= game.encoding.longest:
        trial.notes.add("Some games reach the encoding's longest, where agents are cut off.")
    picked = [line[0], *decisions[:1], *(pick(line, rng) for _ in range(SOME_STATES)), line[-1]]
    for each in {id(each): each for each in picked}.values():
        if breach := _breach(trial, AT_SOME_STATES, each, rng):
            return breach
    return None


def _endless(state: AnyState, rng: Random) -> Breach | None:
    """A game that is longer than any record could not be saved."""
    for _ in range(MOST_STEPS - len(state.history)):
        if state.turn is None:
            return None
        odds = state.chances()
        state = state.after(pick_weighted(odds, rng.random()) if odds else pick(state.legal(), rng))
    line = state.line()
    circling = {each._at for each in line[-STEPS_CHECKED:]}
    entry = next((each for each in line[:STEPS_CHECKED] if each._at in circling), line[0])
    return Broken("steps", f"random play from here did not end in {MOST_STEPS:,} steps").at(entry)


def _breach(trial: Trial, to_try: tuple[Law, ...], state: AnyState, rng: Random) -> Breach | None:
    found = next(filter(None, (trial.attempt(law, state, rng) for law in to_try)), None)
    return _shortened(trial, found, rng) if found else None


def _shortened(trial: Trial, found: Finding, rng: Random) -> Breach:
    shorter = _shorter_games(trial, found.state, rng)
    for _ in range(SHORTER_TRIES):
        if (state := next(shorter, None)) is None:
            break
        again = trial.attempt(found.law, state, rng)
        if again and again.breach.law == found.breach.law:
            found, shorter = again, _shorter_games(trial, state, rng)
    return found.breach


def _shorter_games(trial: Trial, state: AnyState, rng: Random) -> Iterator[AnyState]:
    """Its beginnings, then it with some steps cut out, and then the beginnings of other games."""
    line, steps = state.line(), state.history
    yield from (each for n, each in enumerate(line[:-1]) if n < 8 or n.bit_count() == 1)
    for size in (64, 16, 8, 6, 5, 4, 3, 2, 1):
        for start in range(0, len(steps) - size + 1, 1 + size // 8):
            with suppress(Exception, SystemExit):
                yield line[start].after_all(steps[start + size :])
    for number in range(SHORTER_GAMES):
        with suppress(Exception, SystemExit):
            opening = trial.game.rules(trial.any_options(rng)) if number % 2 else line[0]
            yield from islice(_play(opening, rng), len(steps))
