"""`windfall replay`: check a record and show the game."""

from windfall.cli.arguments import AsJson, RecordFile, record_in
from windfall.cli.output import print_json, say, seat_names, show


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record file and show its game."""
    from windfall.tables.table import Table

    table = Table.from_record(record_in(file))
    game, state, names = table.game, table.state, seat_names(table.seats)
    if as_json:
        result = {"over": table.over, "scores": state.scores, "winners": state.winners}
        print_json({"game": game.name, "steps": len(state.history), **result})
        return
    say(game.title, "bold")
    for number, (before, step) in enumerate(zip(state.line(), state.history, strict=False), 1):
        say(f"{number:>4}  {game.tell(before.scene(None), step, names)}")
    say()
    show(game.draw(state.view(None), names))
    if not table.over:
        say("The game is not finished.")
