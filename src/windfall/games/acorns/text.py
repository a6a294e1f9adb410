"""Save Your Acorns in a terminal."""

from collections.abc import Sequence

from windfall.core.game import Line
from windfall.core.steps import Step
from windfall.games.acorns.cards import BEAR, GRANDPA, MONKEY, name
from windfall.games.acorns.rules import AcornsScene, AcornsView

HOW_TO_PLAY = """\
Save the most acorns. Each turn is Save, Eat, Share, Collect.
  save 5        put an acorn card on your pile
  eat 1         put an acorn card on the discards
  play bear     in place of eating: grandpa, bear or monkey
  give 2        hand a saved card to the player of a Bear
  take          Share: take a blind card from the next squirrel
  draw          Collect: take a card from the tree"""

_PLAYS = {
    GRANDPA: "plays Grandpa: extra cards for everyone.",
    BEAR: "plays a Bear: the others each give a saved card.",
    MONKEY: "plays the Monkey, who wastes their savings.",
}
_IN_VAIN = {
    GRANDPA: "plays Grandpa, but the tree is bare.",
    BEAR: "plays a Bear, but nobody has a saved card to give.",
    MONKEY: "plays the Monkey, but has no savings to waste.",
}


def _has_effect(before: AcornsScene, card: str) -> bool:
    if card == GRANDPA:
        return before.tree_size > 0
    if card == BEAR:
        return any(pile for seat, pile in enumerate(before.saved) if seat != before.player)
    return bool(before.saved[before.player])


def draw(view: AcornsView, names: Sequence[str]) -> list[Line]:
    scene, width = view.scene, max(map(len, names))
    lines: list[Line] = [[(f"Cards on the tree: {scene.tree_size}", "green")]]
    for seat, pile in enumerate(scene.saved):
        ahead = view.options.head_starts[seat]
        mark = ">" if seat == scene.player and view.turn is not None else " "
        lines.append(
            [
                f"{mark} {names[seat]:<{width}}  holds {scene.hand_sizes[seat]}  ",
                (f"saved {view.scores[seat]:>2}", "yellow"),
                (f"  {f'({ahead} to start) ' * bool(ahead)}{' '.join(pile)}", "dim"),
            ]
        )
    if view.turn is None:
        if scene.caught is not None:
            lines.append([f"{names[scene.caught]} is left with the Monkey, and loses it all."])
        winners = " and ".join(names[seat] for seat in view.winners)
        lines.append([(f"{winners} {'share the win' if view.winners[1:] else 'wins'}!", "bold")])
    elif scene.hand is not None:
        lines.append(["Your hand: ", (" ".join(f"[{card}]" for card in scene.hand), "bold cyan")])
    return lines


def tell(before: AcornsScene, step: Step, names: Sequence[str]) -> str:
    card, player = step.words[0], names[before.player]
    if step.verb == "draw":
        verb = "is dealt" if before.phase == "deal" else "collects"
        return f"{names[before.waiting[0]]} {verb} {name(card)}."
    if step.verb == "give":
        return f"{names[before.waiting[0]]} gives {name(card)} to {player}."
    if step.verb == "take":
        return f"{player} takes {name(card)} from {names[(before.player + 1) % len(names)]}."
    if step.verb == "play":
        return f"{player} {(_PLAYS if _has_effect(before, card) else _IN_VAIN)[card]}"
    return f"{player} {step.verb}s {name(card)}."
