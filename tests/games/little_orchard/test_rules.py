from statistics import mean

import pytest

import windfall
from tests.support import play, play_out
from windfall import IllegalStep
from windfall.games.little_orchard.debrief import debrief
from windfall.games.little_orchard.rules import COLOURS

RAVEN = "roll red; flip red 1; show raven;"
CHERRY = "roll red; flip red 2; show cherry;"


def game(steps, **options):
    return play("little-orchard", steps, **options)


def test_the_default_path_is_six_hops():
    assert game(RAVEN * 5).turn is not None
    assert (game(RAVEN * 6).turn, game(RAVEN * 6).winners) == (None, ())


def test_a_head_start_counts_towards_the_path():
    assert game(RAVEN * 3, head_start=3).turn is None


def test_everyone_wins_with_the_fifth_cherry_and_scores_the_cards_they_kept():
    state = game("".join(f"roll {c}; flip {c} 1; show cherry;" for c in COLOURS), first=1)
    assert (state.winners, state.scores) == ((0, 1), (2, 3))


def test_a_colour_whose_cherry_is_gone_must_still_be_turned_over():
    assert game(CHERRY + "roll red").legal() == ("flip red 1", "flip red 3")


def test_the_sun_allows_any_card_still_on_the_table():
    assert len(game(CHERRY + "roll sun").legal()) == 14


def test_an_unseen_back_is_even_among_the_unseen_and_a_seen_one_is_certain():
    assert game(RAVEN + "roll red; flip red 3").chances() == (
        ("show cherry", 0.5),
        ("show sleeper", 0.5),
    )
    assert game(RAVEN + "roll red; flip red 1").chances() == (("show raven", 1),)


def test_the_player_sets_off_the_roll_but_not_the_back():
    assert (game(RAVEN).actor, game("roll red; flip red 1").actor) == (1, None)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("flip red 1", "die must be rolled first"),
        ("roll blue; flip red 1", "die shows blue, so a red flower cannot"),
        (CHERRY + "roll red; flip red 2", "its cherries are in the basket"),
        (RAVEN + "roll red; flip red 1; show cherry", "seen before, and it hides the raven"),
        (RAVEN + "roll red; flip red 2; show raven", "red raven is under another card"),
    ],
)
def test_an_illegal_step_says_why(steps, reason):
    with pytest.raises(IllegalStep, match=reason):
        game(steps)


def test_the_harvesting_variation_names_the_best_pickers_win_or_lose_if_anyone_has_a_card():
    assert debrief(game(RAVEN + CHERRY + RAVEN, path=2))["pickers"] == [1]
    assert debrief(game(RAVEN * 2, path=2))["pickers"] == []


def test_the_debrief_counts_the_known_ravens_that_were_avoided():
    story = debrief(game(RAVEN + CHERRY + RAVEN, path=2))
    assert (story["turns"], story["tests"], story["remembered"]) == (3, 2, 1)


def wins(bot, games=150, **options):
    start = windfall.start("little-orchard", **options)
    return mean(
        bool(play_out(start, seed, windfall.bot("little-orchard", bot, seed)).winners)
        for seed in range(games)
    )


def test_more_memory_wins_more_and_perfect_memory_always_wins_on_the_default_path():
    assert wins("forgetful") < wins("child=0.4") < wins("child=0.8") < wins("perfect") == 1


def test_the_perfect_bot_leaves_a_known_raven_alone_even_when_the_path_is_long():
    view = game(RAVEN + CHERRY + "roll red", path=20).view(0)
    bots = [windfall.bot("little-orchard", "perfect", seed) for seed in range(9)]
    assert {bot.choose(view) for bot in bots} == {"flip red 3"}


@pytest.mark.parametrize("name", ["child=2", "child=nan", "child=", "perfect=1", "clever"])
def test_a_bad_bot_is_refused(name):
    with pytest.raises(windfall.BadOption):
        windfall.bot("little-orchard", name)
