"""`windfall review`: how good each turn of an Orchard game was."""

from windfall import games
from windfall.cli.arguments import AsJson, RecordFile, record_in
from windfall.cli.output import console, print_json, say, working
from windfall.cli.solve import compiling_notice
from windfall.core.plain import plain
from windfall.games.orchard import coach


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Compare each turn of an Orchard game with the expert's."""
    from rich.table import Table

    record = record_in(file)
    game = coach.as_orchard(games.replay(record))
    notice = compiling_notice()
    with working("Reviewing"):
        coach.prepare()
        notice.cancel()
        verdict = coach.review(game, None if record.settings.get("real_cards") else record.dealer)
    if as_json:
        print_json(plain(verdict))
        return
    table = Table("Turn", "Played", "Expect", "Expert", "Expect", "Lost", "", box=None)
    for number, (_, played, expert, lost, mistake) in enumerate(verdict.turns, 1):
        steps = played.step, f"{played.expected:.1f}", expert.step, f"{expert.expected:.1f}"
        table.add_row(
            str(number), *steps, f"{lost:.1f}", "mistake" * mistake, style="red" * mistake
        )
    console().print(table)
    say(f"\nScore: {verdict.score}.", "bold")
    if verdict.best is None:
        say("The best possible score is unknown, because the game did not see its whole deal.")
    else:
        say(f"Best with the whole deal known: {verdict.best}{', proved' * verdict.proved}.")
