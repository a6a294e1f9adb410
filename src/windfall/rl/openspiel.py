"""The games in OpenSpiel. Importing this registers each as `windfall_` and its name."""

import warnings
from collections.abc import Callable
from dataclasses import asdict
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from windfall.core.bots import SeededBot
from windfall.core.encoding import one_hot
from windfall.core.extras import need
from windfall.core.game import AnyGame, payoff_of, plain_text
from windfall.core.payoffs import Payoff, Wins
from windfall.core.state import AnyState, AnyView
from windfall.core.steps import CHANCE, Step
from windfall.games import find, names
from windfall.rl.recall import Recall, can_recall, most_chances

if TYPE_CHECKING:
    import numpy as np
    import pyspiel
else:
    pyspiel, np = need("pyspiel", "openspiel"), need("numpy", "openspiel")

__all__ = ["IsmctsBot"]


def _short_name(game: str) -> str:
    return f"windfall_{game.replace('-', '_')}"


def _utility(game: AnyGame, total: float | None) -> Any:
    kinds = pyspiel.GameType.Utility
    if game.cooperative:
        return kinds.IDENTICAL
    if total is None:
        return kinds.GENERAL_SUM
    return kinds.CONSTANT_SUM if total else kinds.ZERO_SUM


def _game_type(game: AnyGame, payoff: Payoff) -> Any:
    kind, seats = pyspiel.GameType, game.options.seat_counts()
    information = kind.Information
    return kind(
        short_name=_short_name(game.name),
        long_name=f"Windfall: {game.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if game.has_secrets
            else information.PERFECT_INFORMATION
        ),
        utility=_utility(game, payoff.total),
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=can_recall(game),
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=asdict(game.options()),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game = find(self.name)
        opening, encoding = game.start(params or {}), game.encoding
        payoff = payoff_of(game, opening.options)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=len(encoding.outcomes),
            num_players=opening.options.seats,
            min_utility=payoff.least,
            max_utility=payoff.most,
            utility_sum=None if game.cooperative else payoff.total,
            max_game_length=encoding.longest,
        )
        super().__init__(_game_type(game, payoff), info, params or {})
        self.opening = opening

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.opening)

    def max_chance_nodes_in_history(self) -> int:
        return most_chances(find(self.name).encoding)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        # OpenSpiel passes the parameters alone when it wants the usual observation.
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), kind or params
        if (
            params
            or not kind.public_info
            or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        ):
            raise ValueError(
                "an observation is one seat's view or the public one, and has no parameters"
            )
        return Observer(self.opening, kind)

    def state_of(self, state: AnyState) -> "SpielState":
        """A Windfall state as OpenSpiel's, with its history of actions."""
        twin = self.new_initial_state()
        for step in state.history:
            twin.apply_action(next(n for n, each in twin.steps().items() if each == step))
        return twin


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, state: AnyState) -> None:
        super().__init__(game)
        self.state = state
        self.decisions = 0

    @property
    def windfall_state(self) -> AnyState:
        """The episode so far, secrets included, as `windfall.save` takes it."""
        return self.state

    def steps(self) -> dict[int, Step]:
        """What each legal action means."""
        state, encoding = self.state, find(self.state.game).encoding
        if state.turn == CHANCE:
            return {encoding.outcomes.index(step): step for step in state.legal()}
        return encoding.number(state.scene(state.turn), state.legal())

    def current_player(self) -> int:
        turn: int | None = self.state.turn
        if turn is None or self.decisions >= find(self.state.game).encoding.longest:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.current_player() == int(pyspiel.PlayerId.TERMINAL)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.steps())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = find(self.state.game).encoding.outcomes
        return sorted((outcomes.index(step), chance) for step, chance in self.state.chances())

    def _apply_action(self, action: int) -> None:
        if (step := self.steps().get(action)) is None:
            raise ValueError(f"action {action} is not legal now")
        self.decisions += self.state.turn != CHANCE
        self.state = self.state.after(step)

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = find(self.state.game).encoding
        named = encoding.outcomes if player == int(pyspiel.PlayerId.CHANCE) else encoding.decisions
        return str(named[action] if named else self.steps().get(action, f"action {action}"))

    def returns(self) -> list[float]:
        game, seats = find(self.state.game), self.state.options.seats
        if not self.is_terminal():
            return [0.0] * seats
        paid = game.payoffs(self.state)
        if self.state.turn is None:
            return list(map(float, paid))
        # A game that is cut off must still pay as OpenSpiel was told.
        said = game.pays(self.state.options) or Wins()
        if said.total is not None:
            return [said.total / seats] * seats
        return [float(min(max(each, said.least), said.most)) for each in paid]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        game: SpielGame = self.get_game()
        return game.state_of(self.state.view(player).sample(Random(sampler())))

    def __str__(self) -> str:
        return "; ".join(self.state.history)


class Observer:
    """Everything here is made from one view, so it can hold no more than that seat has seen."""

    def __init__(self, opening: AnyState, kind: Any) -> None:
        self._game, self._recall = find(opening.game), kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        sizes = {"observation": len(self._game.encoding.observe(opening.view(0)))}
        self._steps = Recall(self._game.encoding)
        if self._recall:
            seats = opening.options.seats
            sizes |= {"seat": seats, "scores": seats, "steps": self._steps.length}
        self.tensor, self.dict = None, {}
        if not self._recall or can_recall(self._game):
            self.tensor = np.zeros(sum(sizes.values()), np.float32)
            parts = np.split(self.tensor, np.cumsum(list(sizes.values()))[:-1])
            self.dict = dict(zip(sizes, parts, strict=True))

    def _view(self, state: SpielState, player: int) -> AnyView:
        return state.state.view(player if self._private else None)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        view, parts = self._view(state, player), self.dict
        parts["observation"][:] = self._game.encoding.observe(view)
        if self._recall:
            parts["seat"][:] = one_hot(view.seat, range(view.options.seats))
            parts["scores"][:] = view.scores
            parts["steps"][:] = 0
            parts["steps"][: len(view.history)] = self._steps.codes(view.history, state.history())

    def string_from(self, state: SpielState, player: int) -> str:
        view = self._view(state, player)
        if self._recall:
            return f"seat {view.seat}, scores {view.scores}: {'; '.join(view.history)}"
        return plain_text(self._game, view)


class IsmctsBot(SeededBot):
    """OpenSpiel's Python ISMCTS with random rollouts, as a Windfall bot for Acorns."""

    simulations = 100

    def decide(self, view: AnyView) -> Step:
        from open_spiel.python.algorithms import ismcts, mcts

        if len(view.legal()) == 1:
            return view.legal()[0]
        game = pyspiel.load_game(_short_name(view.game), view.options.as_dict())
        rng = np.random.RandomState(self.rng.getrandbits(32))
        rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
        bot = ismcts.ISMCTSBot(game, rollouts, 1.0, self.simulations, random_state=rng)
        bot.set_resampler(lambda *_: game.state_of(view.sample(self.rng)))
        state: SpielState = game.state_of(view.sample(self.rng))
        return state.steps()[bot.step(state)]


for _installed in names():
    try:
        _game = find(_installed)
        _type = _game_type(_game, _game.pays(_game.options()) or Wins())
    except Exception as _error:  # Another package's game must not cost the user the rest.
        warnings.warn(f"OpenSpiel cannot have {_installed}: {_error}", stacklevel=1)
        continue
    # Named in this module, so that a game can be pickled.
    _name = _short_name(_game.name)
    globals()[_name] = type(_name, (SpielGame,), {"name": _game.name, "__module__": __name__})
    pyspiel.register_game(_type, globals()[_name])
