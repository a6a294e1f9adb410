"""The coach's words in a terminal."""

from collections.abc import Sequence

from windfall.core.errors import counted
from windfall.games.orchard.reasons import Reason, ReasonKind
from windfall.games.orchard.verdicts import Choice, Comparison

FITTED_TO_BOX = "The expert was fitted to the box's pieces, so its figures here are rough."

_SENTENCES: dict[ReasonKind, str] = {
    "points": "It scores {gain:+} now, against {other:+}.",
    "token": "Its rot pays for itself: even so it scores {gain:+} now, against {other:+}.",
    "rot": "It keeps {count} rotten fruit for a better moment, against {other}.",
    "held": "It sets up card {card} for {gain:+} next, against {other:+} after the other step.",
    "reach": "It keeps the {die} on the {fruit} within reach:"
    " {cards} could grow it next with no rot, against {other}.",
    "dice": "The {fruit} dice are running out: it leaves {count}, against {other}.",
    "fit": "After it, {count} of the {unseen} unseen cards would fit for {gain:+} or more,"
    " against {other}.",
    "none": "No plain reason fits: the difference comes from looking further ahead.",
}


def tell_reason(reason: Reason) -> str:
    cards = counted(int(reason.values.get("count", 0)), "card")
    sentence = _SENTENCES[reason.kind].format(cards=cards, **reason.values)
    spots = " ".join(f"{row},{column}" for row, column in reason.trees)
    return f"{sentence} See {spots}." if spots else sentence


def tell_hints(hints: Sequence[Choice], comparisons: Sequence[Comparison]) -> list[str]:
    """A line for each hint, and under it why the first is better than it."""
    lines = []
    for (step, expected), (behind, standing, reason) in zip(hints, comparisons, strict=True):
        remark = {
            "best": "the best",
            "equal": "as good as the first",
            "close": f"{behind:.1f} behind, too little to be sure",
            "worse": f"{behind:.1f} behind",
        }[standing]
        lines.append(f"{step:<22} expect {expected:.1f}  {remark}")
        if reason and standing in ("close", "worse"):
            lines.append(f"  Why the first is better: {tell_reason(reason)}")
    if comparisons[-1].standing == "equal" and (reason := comparisons[0].reason):
        lines.append(f"  Why the first beats the next best: {tell_reason(reason)}")
    return lines
