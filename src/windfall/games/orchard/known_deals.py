"""A game whose deal is known, so that its draws follow by themselves."""

from collections.abc import Iterable, Iterator, Mapping

from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.refusals import worded
from windfall.core.steps import CHANCE, tidy
from windfall.games.orchard.deals import Deal
from windfall.games.orchard.deck import DRAWS
from windfall.games.orchard.rules import Orchard, OrchardOptions


def drawn(state: Orchard, deal: Deal) -> Orchard:
    """The game once any cards that are due have been drawn."""
    while state.turn == CHANCE:
        state = state.after(DRAWS[deal[len(state.scene(0).drawn)]])
    return state


def ways_on(state: Orchard, deal: Deal) -> Iterator[Orchard]:
    """The game at its next placement or its end, for each way to give out the last dice."""
    state = drawn(state, deal)
    if state.scene(0).phase != "die":
        yield state
        return
    for step in state.legal()[:2]:  # One fruit's pair: the order of fruits changes nothing.
        yield from ways_on(state.after(step), deal)


def reach(deal: Deal, steps: Iterable[str], options: Mapping[str, object]) -> Orchard:
    """The game after a user's steps. Draws may be left out, and must otherwise be the deal's."""
    state = Orchard(OrchardOptions.read({"cards": len(deal), **options}))
    if state.options.cards > len(deal):
        raise BadOption(f"cards is {state.options.cards}, but the deal has only {len(deal)}")
    for number, step in enumerate(steps, 1):
        try:
            is_draw = isinstance(step, str) and tidy(step).startswith("draw")
            state = (state if is_draw else drawn(state, deal)).after(step)
            cards = state.scene(0).drawn
            if cards != deal[: len(cards)]:
                raise IllegalStep(f"the deal's next card is {deal[len(cards) - 1]}")
        except IllegalStep as error:
            raise type(error)(
                worded(
                    "general.step",
                    f"step {number}, {quoted(step)}: {error}",
                    number=number,
                    step=str(step),
                )
            ) from error
    return state
