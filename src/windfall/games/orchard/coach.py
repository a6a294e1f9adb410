"""The door to the compiled search. Numba is loaded only when one of these is called."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, Unavailable
from windfall.core.progress import ON_PROGRESS
from windfall.core.refusals import worded
from windfall.core.state import AnyState
from windfall.core.steps import Step, split_steps
from windfall.games.orchard.deals import Deal, single_deal
from windfall.games.orchard.deck import BOX, Pieces
from windfall.games.orchard.known_deals import drawn, reach
from windfall.games.orchard.reasons import Reason, explain
from windfall.games.orchard.rules import Orchard, OrchardView
from windfall.games.orchard.verdicts import (
    AS_GOOD,
    Choice,
    Comparison,
    Explained,
    Review,
    Solution,
    Verdict,
)

if TYPE_CHECKING:
    from windfall.games.orchard.search.interface import Kernels

HINTS = 3


def _native_kernels() -> "Kernels":
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise Unavailable(
            worded(
                "search.missing",
                "Orchard's solver and expert need Numba, which is not installed here: "
                "run `pip install numba`, or `conda install numba` where it has no wheel",
            )
        ) from error
    from windfall.games.orchard.search.kernels.native import KERNELS

    return KERNELS


_kernels: "Callable[[], Kernels]" = _native_kernels


def use_kernels(load: "Callable[[], Kernels]") -> None:
    """From now on, search with the kernels that `load` gives. A browser has no Numba."""
    global _kernels
    _kernels = load


def prepare() -> None:
    """Compile the search, or load it from the cache, by using all of it once."""
    solved = solve((1, 2, 3), threads=1)
    judge_turns(Orchard.dealing(3).after_all(solved.steps))


def solve(
    deal: str | Sequence[int],
    seconds: float | None = None,
    progress: Callable[[int, int], None] | None = None,
    threads: int | None = None,
    *,
    after: str | Iterable[str] = (),
    **options: int | str,
) -> Solution:
    """The best possible game of a known deal, on all cores unless `threads` says otherwise.

    It goes on from the steps in `after`, whose draws may be left out. `options` are `start`'s.
    `progress` is called now and then with the best score so far and the positions searched.
    Ctrl-C, or running out of `seconds`, gives the best so far with `proved` false.
    """
    from windfall.games.orchard.search import solver

    cards = single_deal(deal if isinstance(deal, str) else " ".join(map(str, deal)))
    if seconds is not None and not seconds >= 0:
        raise BadOption(f"seconds must be zero or more, not {seconds}")
    steps = split_steps(after) if isinstance(after, str) else after
    game = reach(cards, steps, options)
    return solver.solve(
        _kernels(),
        game,
        cards,
        seconds,
        (lambda so_far: progress(so_far["best"], so_far["positions"])) if progress else None,
        threads,
    )


def prove(deal: Deal, seconds: float | None = None, pieces: Pieces = BOX) -> Solution:
    """`solve` as a worker's job: on one core, and reporting to `ON_PROGRESS`."""
    from windfall.games.orchard.search import solver

    game = Orchard.dealing(len(deal), pieces)
    return solver.solve(_kernels(), game, deal, seconds, ON_PROGRESS.get(), threads=1)


def rank(view: OrchardView, also: Step | None = None) -> list[Choice]:
    """The expert's best few steps from this view, best first."""
    from windfall.games.orchard.search import expert

    return expert.rank(_kernels(), view.scene, view.legal(), also)


def as_orchard(state: AnyState) -> Orchard:
    if not isinstance(state, Orchard):
        raise BadOption(f"this is for games of orchard, and that one is {state.game}")
    return state


def deal_of(state: AnyState, dealer: Dealer | None = None) -> Deal | None:
    """The game's whole deal. If some was never drawn, only its dealer knows."""
    game = as_orchard(state)
    scene = game.scene(0)
    if not scene.to_draw:
        return scene.drawn
    if dealer is None:
        return None
    return tuple(int(step.words[0]) for step in dealer.order(game.source())[: game.options.cards])


def advise(view: OrchardView) -> list[tuple[Choice, Comparison]]:
    """The hints, each set beside the best of them."""
    from windfall.games.orchard.search.expert import noise

    choices = rank(view)
    best = choices[0]
    rival = next((each for each in choices if best.expected - each.expected >= AS_GOOD), None)

    def compare(choice: Choice) -> Comparison:
        behind = best.expected - choice.expected
        if behind < AS_GOOD:
            reason = explain(view, choice.step, rival.step) if rival else None
            return Comparison(behind, "best" if choice == best else "equal", reason)
        reason = explain(view, best.step, choice.step)
        return Comparison(behind, "worse" if behind > noise(view.scene) else "close", reason)

    return [(choice, compare(choice)) for choice in choices[:HINTS]]


def judge(before: Orchard, step: Step) -> Verdict:
    """A decision beside the expert's, from the view that the player had at the time."""
    from windfall.games.orchard.search.expert import noise

    choices = rank(before.view(0), also=step)
    played = next(choice for choice in choices if choice.step == step)
    lost = choices[0].expected - played.expected
    mistake = lost > noise(before.scene(0))
    return Verdict(len(before.history), played, choices[0] if lost else played, lost, mistake)


def reason_for(before: Orchard, verdict: Verdict) -> Reason | None:
    if verdict.lost < AS_GOOD:
        return None
    return explain(before.view(0), verdict.expert.step, verdict.played.step)


def explain_step(before: Orchard, step: Step) -> Explained:
    verdict = judge(before, step)
    return Explained(verdict, reason_for(before, verdict))


def decisions(state: AnyState) -> list[tuple[Orchard, Step]]:
    """Each of the player's steps, with the state before it."""
    line = zip(as_orchard(state).line(), state.history, strict=False)
    return [(before, step) for before, step in line if before.turn == 0]


def judge_turns(state: AnyState) -> tuple[Verdict, ...]:
    return tuple(judge(*decision) for decision in decisions(state))


def explain_turns(state: AnyState) -> tuple[Explained, ...]:
    return tuple(explain_step(*decision) for decision in decisions(state))


def expert_game(deal: Deal, pieces: Pieces = BOX) -> tuple[Step, ...]:
    """The expert's steps on a deal, draws included. It sees each card only when it is drawn."""
    state = drawn(Orchard.dealing(len(deal), pieces), deal)
    while state.turn is not None:
        state = drawn(state.after(rank(state.view(0))[0].step), deal)
    return state.history


def review(state: AnyState, dealer: Dealer | None = None) -> Review:
    """Judge each turn of an Orchard game, and find the best that its deal allowed."""
    deal = deal_of(state, dealer if state.turn is None else None)
    solution = deal and solve(deal, **state.options.as_dict())
    best, proved = (solution.score, solution.proved) if solution else (None, False)
    return Review(state.scores[0], best, proved, judge_turns(state))
