"""`windfall review`: how good each turn of an Orchard game was. Also the hints in play."""

from typing import TYPE_CHECKING

from windfall import games
from windfall.cli.arguments import AsJson, RecordFile, record_in
from windfall.cli.output import console, print_json, say, working
from windfall.cli.solve import compiling_notice
from windfall.core.plain import plain
from windfall.games.orchard import coach
from windfall.games.orchard.advice import FITTED_TO_BOX, tell_hints, tell_reason
from windfall.games.orchard.deck import BOX
from windfall.games.orchard.verdicts import split_gap

if TYPE_CHECKING:
    from windfall.app.orchard.coach import Hints


def say_hints(advice: "Hints") -> None:
    for line in tell_hints(advice["hints"], advice["comparisons"]):
        say(line)
    if advice.get("fitted_to_box"):
        say(FITTED_TO_BOX)


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Compare each turn of an Orchard game with the expert's."""
    from rich.table import Table

    record = record_in(file)
    game = coach.as_orchard(games.replay(record))
    with compiling_notice(), working("Reviewing"):
        verdict = coach.review(game, None if record.settings.get("real_cards") else record.dealer)
        line = game.line()
        reasons = [coach.reason_for(line[turn.number], turn) for turn in verdict.turns]
    gap = None if verdict.best is None else split_gap(verdict.best - verdict.score, verdict.turns)
    other_pieces = game.options.pieces != BOX
    if as_json:
        answer = plain(verdict) | {"gap": plain(gap)}
        for turn, reason in zip(answer["turns"], reasons, strict=True):
            turn["reason"] = plain(reason)
        print_json(answer | ({"fitted_to_box": True} if other_pieces else {}))
        return
    table = Table("Turn", "Played", "Expect", "Expert", "Expect", "Lost", "", box=None)
    for number, (_, played, expert, lost, mistake) in enumerate(verdict.turns, 1):
        steps = played.step, f"{played.expected:.1f}", expert.step, f"{expert.expected:.1f}"
        table.add_row(
            str(number), *steps, f"{lost:.1f}", "mistake" * mistake, style="red" * mistake
        )
    console().print(table)
    if other_pieces:
        say(FITTED_TO_BOX)
    if any(reasons):
        say("\nWhy the expert's step is better:", "bold")
    for number, reason in enumerate(reasons, 1):
        if reason:
            say(f"Turn {number}. {tell_reason(reason)}")
    say(f"\nScore: {verdict.score}.", "bold")
    if verdict.best is None:
        say("The best possible score is unknown, because the game did not see its whole deal.")
    else:
        say(f"Best with the whole deal known: {verdict.best}{', proved' * verdict.proved}.")
    if gap and any(gap):
        say(
            f"Of the gap of {sum(gap):.0f}, your choices cost {gap.choices:.1f},"
            f" and {gap.unknown:.1f} could not be known."
        )
