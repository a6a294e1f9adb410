from collections import Counter

import numpy as np
import pytest

import windfall
from tests.support import play, play_out
from windfall import CHANCE, Dealer, Step
from windfall.core.chance import derive, shuffle
from windfall.core.dealer import Dealing


def dealt(state, dealer, count):
    for _ in range(count):
        state = state.after(dealer.step(state))
    return [step.words[0] for step in state.history]


def test_a_seed_deals_the_same_cards_in_every_release():
    assert dealt(windfall.start("orchard"), Dealer(1), 3) == ["12", "4", "2"]
    assert dealt(windfall.start("acorns"), Dealer(1), 8) == list("11121252")
    assert dealt(windfall.start("little-orchard"), Dealer(1), 1) == ["sun"]


def test_a_given_deal_comes_first():
    deal = tuple(Step(f"draw {card}") for card in (4, 7, 8))
    assert dealt(windfall.start("orchard"), Dealer(9, deal), 3) == ["4", "7", "8"]


@pytest.mark.parametrize(("game", "verb"), [("orchard", "draw"), ("little-orchard", "roll")])
def test_different_choices_meet_the_same_draws_and_rolls(game, verb):
    bots = (windfall.bot(game, "random", seed) for seed in (1, 2))
    games = [play_out(windfall.start(game), 7, bot).history for bot in bots]
    one, other = ([step for step in steps if step.verb == verb] for steps in games)
    assert games[0] != games[1]
    assert one[: len(other)] == other[: len(one)]


def test_a_cards_back_does_not_depend_on_the_order_of_turning():
    def backs(numbers):
        state, seen = windfall.start("little-orchard"), {}
        for number in numbers:
            state = state.after_all(["roll red", f"flip red {number}"])
            seen[number] = Dealer(5).step(state)
            state = state.after(seen[number])
        return seen

    assert backs([1, 2, 3]) == backs([3, 1, 2])


def test_a_dealer_who_takes_over_a_game_deals_the_rest_fairly():
    state = play("acorns", "draw 1; draw 1; draw 5", ones=3, twos=2, fives=4)
    assert state.turn == CHANCE
    counts = Counter(Dealer(seed).step(state) for seed in range(3000))
    for step, chance in state.chances():
        assert counts[step] / 3000 == pytest.approx(chance, abs=0.03)


@pytest.mark.parametrize(
    "deal", [[4, 7, 8], np.array([4, 7, 8]), "4, 7 8", ["4", "7", "8"], ["draw 4", "draw 7", 8]]
)
def test_a_deal_may_be_card_numbers(deal):
    state, dealer = windfall.start("orchard"), windfall.Dealer(1, deal=deal)
    for _ in range(3):
        state = state.after(dealer.step(state))
    assert state.history == dealer.deal == ("draw 4", "draw 7", "draw 8")


@pytest.mark.parametrize(
    ("game", "options", "deal"),
    [
        ("acorns", {"players": 3, "advanced": True, "ending": "play-out"}, ()),
        ("orchard", {"cards": 5}, (4, 7)),
        ("little-orchard", {}, ()),
    ],
)
def test_dealing_a_whole_game_gives_each_step_that_the_dealer_would_alone(game, options, deal):
    for seed in range(5):
        state, dealer = windfall.start(game, **options), Dealer(seed, deal)
        dealing, bot = Dealing(dealer), windfall.bot(game, "random", seed)
        while state.turn is not None:
            if state.turn == CHANCE:
                step = dealing.step(state)
                assert step == dealer.step(state)
            else:
                step = bot.choose(state.view(state.turn))
            state = state.after(step)


def test_a_dealer_with_no_seed_picks_its_own():
    assert (
        len({windfall.Dealer(None).seed, windfall.Dealer(None).seed, windfall.Dealer().seed}) == 3
    )


def test_numpys_integers_seed_as_pythons_do():
    assert repr(windfall.Dealer(np.int64(5))) == repr(windfall.Dealer(5))
    view = windfall.start("orchard").after_all(["draw 4", "draw 7", "draw 8"]).view(0)
    bots = [windfall.bot("orchard", "random", seed) for seed in (np.uint8(5), 5)]
    assert bots[0].choose(view) == bots[1].choose(view)


def test_a_shuffle_is_in_order_of_each_number_derived_alone():
    assert shuffle(124, 7, "tree") == sorted(range(124), key=lambda n: derive(7, "tree", n))
