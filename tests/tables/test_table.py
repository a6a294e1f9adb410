import pytest

from windfall import Dealer, IllegalStep
from windfall.app.marking import undone
from windfall.core.seats import Seat
from windfall.games import CATALOGUE, find
from windfall.tables.table import Table


def table_of(name, *bots, seed=1):
    game = find(name)
    seats = [Seat(bot=bot) for bot in bots]
    return Table.open(game, game.options.for_seats(len(seats), {}), seats, Dealer(seed))


def step_on(table):
    return table.play(table.mover, table.legal(table.mover)[0])


def undo(table):
    return undone(table, table.undo())


def test_chance_that_a_player_sets_off_waits_for_them_as_a_bare_verb():
    table = table_of("little-orchard", "", "")
    assert (table.legal(0), table.legal(1), table.legal(None)) == (("roll",), (), ())
    with pytest.raises(IllegalStep, match="just 'roll'"):
        table.play(0, "roll sun")
    with pytest.raises(IllegalStep, match="not your turn"):
        table.play(1, "roll")


def test_bots_and_the_dealer_play_until_a_person_is_needed():
    assert table_of("acorns", "tips", "").mover == 1
    assert table_of("acorns", "tips", "random").over


@pytest.mark.parametrize("name", CATALOGUE)
def test_an_undo_changes_nothing_that_is_to_come_and_the_version_only_rises(name):
    table = table_of(name, *["", "random"][: find(name).options().seats])
    while not table.over:
        ahead = step_on(table)
        back = ahead.undo()
        assert (back.state, back.version) == (table.state, ahead.version + 1)
        table = step_on(back)
        assert table.state == ahead.state


def test_only_an_undo_past_a_reveal_marks_the_game_as_practice():
    saved = step_on(table_of("acorns", "", ""))
    assert (undo(saved).marks.undos, undo(saved).marks.practice) == (1, False)
    shared = step_on(step_on(saved))
    assert undo(shared).marks.practice
    assert undo(undo(shared)).marks.practice


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalStep, match="nothing to undo"):
        table_of("orchard", "").undo()
