import gc
import pickle
from collections import Counter
from operator import add
from random import Random

import pytest

import windfall
from tests.support import play, play_out
from windfall import Dealer, IllegalStep
from windfall.core.plain import plain
from windfall.games import find
from windfall.games.acorns import turns
from windfall.games.acorns.cards import worth
from windfall.games.acorns.debrief import debrief
from windfall.games.acorns.hands import hand_of
from windfall.games.acorns.trees import cards_in, tree_of

WORDS = {"G": "grandpa", "B": "bear", "M": "monkey"}


def cards(text):
    return tuple(sorted(WORDS.get(letter, letter) for letter in text))


def table(*hands, tree="111222", saved=(), **options):
    """Seat 0 about to begin a turn. Cards are letters: 1, 2, 5, Grandpa, Bear, Monkey."""
    state = windfall.start("acorns", players=len(hands), advanced=True, **options)
    piles = tuple(map(cards, saved or [""] * len(hands)))
    at = state._at = state.position
    at.hands, at.waiting = [hand_of(cards(hand)) for hand in hands], ()
    at.saved, at.savings = piles, tuple(map(worth, piles))
    turns._shuffle(at, tree_of(cards(tree)))
    turns.begin_turn(at, 0)
    return state


def then(state, steps):
    return state.after_all(steps.split(";"))


def test_the_default_box_is_the_38_acorn_cards_that_the_text_lists():
    assert Counter(windfall.start("acorns").position.tree) == {"1": 14, "2": 14, "5": 10}


def test_the_deal_is_four_rounds_from_the_first_seat_and_the_specials_join_after_it():
    state = play("acorns", "draw 1; draw 5;" * 4, first=1, advanced=True)
    assert state.position.hands == [cards("5555"), cards("1111")]
    assert (state.turn, cards_in(state.position.tree)[-4:]) == (1, cards("GBBM"))
    assert "draw monkey" not in state.line()[-2].legal()


def test_a_turn_is_save_eat_share_collect():
    state = then(table("125", "22"), "save 5; eat 1; take 2; draw 1")
    assert (state.position.hands, state.scores) == ([cards("122"), cards("2")], (5, 0))
    assert [earlier.actor for earlier in state.line()] == [None, None, 0, 0, 1]


@pytest.mark.parametrize("card", "1GM")
def test_a_player_with_one_card_of_any_kind_draws_two_and_the_turn_ends(card):
    assert then(table(card, "22"), "draw 1; draw 2").turn == 1


def test_save_is_skipped_when_the_hand_holds_no_acorn_and_others_cannot_tell_yet():
    state = table("GB", "22")
    assert state.legal() == ("play bear", "play grandpa")
    assert state.scene(1) == table("12", "22").scene(1)


def test_with_grandpa_or_a_bear_a_special_card_must_be_played_and_it_may_be_the_monkey():
    state = table("12BM", "22").after("save 1")
    assert state.legal() == ("play bear", "play monkey")
    with pytest.raises(IllegalStep, match="in place of eating"):
        state.after("eat 2")


def test_the_monkey_may_be_played_freely():
    assert table("12M", "22").after("save 1").legal() == ("eat 2", "play monkey")


def test_the_monkey_must_be_played_when_the_turn_began_with_two_cards_whatever_the_other():
    assert table("GM", "22").legal() == ("play monkey",)
    with pytest.raises(IllegalStep, match="began with only two cards"):
        table("GM", "22").after("play grandpa")


def test_the_monkey_discards_the_whole_pile_with_this_turns_card():
    assert then(table("5M", "22", saved=["55", "1"]), "save 5; play monkey").scores == (0, 1)


def test_grandpa_gives_the_player_two_cards_then_each_other_seat_one():
    state = then(table("1G", "5", "5"), "save 1; play grandpa; draw 1; draw 1; draw 2; draw 1")
    assert state.position.hands == [cards("11"), cards("25"), cards("15")]
    assert state.line()[-2].actor is None


def test_the_bear_is_given_a_saved_card_by_each_other_seat_that_has_one():
    state = then(table("1B", "5", "5", "5", saved=["", "25", "", "1"]), "save 1; play bear")
    assert (state.turn, state.legal()) == (1, ("give 2", "give 5"))
    assert then(state, "give 2; give 1").scores == (4, 5, 0, 0)


def test_share_is_skipped_when_the_next_hand_is_empty():
    assert then(table("12", ""), "save 2; eat 1").legal() == ("draw 1", "draw 2")


def test_the_tree_ending_comes_even_in_the_middle_of_grandpas_draws():
    assert then(table("1G", "5", tree="2"), "save 1; play grandpa; draw 2").turn is None


def test_when_playing_out_a_lone_card_is_eaten_without_a_save_and_share_follows():
    state = table("5", "12", tree="", ending="play-out")
    assert state.legal() == ("eat 5",)
    assert state.after("eat 5").legal() == ("take 1", "take 2")


def test_when_playing_out_a_lone_monkey_costs_the_pile():
    state = table("M", "", tree="", saved=["55", "1"], ending="play-out").after("play monkey")
    assert (state.turn, state.scores) == (None, (0, 1))


def test_when_playing_out_an_empty_hand_is_passed_over():
    assert table("", "", "12", tree="", ending="play-out").turn == 2


def test_ending_with_the_monkey_in_hand_scores_nothing_and_is_secret_until_then():
    state = table("5", "1", tree="M", saved=["55", "1"])
    assert (state.after("draw monkey").scores, state.after("draw monkey").winners) == ((0, 1), (1,))
    assert table("5M", "1", saved=["55", "1"]).scores == (10, 1)


def test_equal_top_scores_share_the_win():
    assert table("5", "1", "1", tree="1", saved=["2", "1", "11"]).after("draw 1").winners == (0, 2)


def test_the_lowest_score_starts_next_and_a_tie_goes_to_the_earliest_in_turn_order():
    over = table("5", "1", "1", tree="1", saved=["1", "5", "1"], first=1).after("draw 1")
    assert find("acorns").rematch(over, Dealer(0))[0].first == 2


def test_only_the_drawer_sees_a_draw_and_only_the_two_seats_see_a_take():
    state = play(
        "acorns", "draw 1; draw 2; draw 5;" * 4 + "save 1; eat 1; take 2; draw 5", players=3
    )
    assert [state.view(seat).history[-2:] for seat in (0, 1, 2, None)] == [
        ("take 2", "draw 5"),
        ("take 2", "draw ?"),
        ("take ?", "draw ?"),
        ("take ?", "draw ?"),
    ]


def test_views_are_equal_exactly_when_the_seat_cannot_tell_the_games_apart():
    one, other = (play("acorns", f"draw 1; draw {card}") for card in (2, 5))
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert one.view(1) != other.view(1)


def test_samples_follow_the_odds_of_the_unseen_cards():
    view, rng = play("acorns", "draw 1; draw 2", ones=2, twos=2, fives=5).view(0), Random(1)
    drawn = Counter(view.sample(rng).history[1] for _ in range(1600))
    for step, chance in (("draw 1", 1 / 8), ("draw 2", 2 / 8), ("draw 5", 5 / 8)):
        assert drawn[step] / 1600 == pytest.approx(chance, abs=0.04)


def test_the_tips_bot_saves_high_eats_and_gives_low_and_keeps_the_monkey_back():
    def tip(state):
        return windfall.bot("acorns", "tips").choose(state.view(state.turn))

    assert tip(table("125M", "2")) == "save 5"
    assert tip(table("125M", "2").after("save 5")) == "eat 1"
    assert tip(table("1BM", "2").after("save 1")) == "play bear"
    assert tip(then(table("1B", "2", saved=["", "25"]), "save 1; play bear")) == "give 2"


@pytest.mark.parametrize(("cards_left", "tip"), [(23, "play monkey"), (22, "eat 1")])
def test_a_child_is_tipped_to_play_the_monkey_only_early(cards_left, tip):
    state = table("125M", "2", tree="1" * cards_left).after("save 5")
    assert find("acorns").aids(state.view(0)) == {"tip": tip}


@pytest.mark.parametrize("ending", ["tree", "play-out"])
def test_the_debriefs_accounts_add_up_to_the_scores(ending):
    for seed in range(30):
        state = play_out(windfall.start("acorns", players=3, advanced=True, ending=ending), seed)
        accounts = plain(debrief(state))["accounts"]
        for account, score in zip(accounts, state.scores, strict=True):
            gained = account["saved"] + account["received"] - account["given"] - account["lost"]
            assert gained == account["savings"][-1] == score
        starter = debrief(state)["starts_next"]
        assert state.scores[starter] == min(state.scores)
        assert starter == find("acorns").rematch(state, Dealer(seed=seed))[0].first
        assert sum(a["saves"] for a in accounts) == sum(s.verb == "save" for s in state.history)


def test_the_debrief_has_a_point_for_each_turn():
    steps = "draw 1; draw 5;" * 4 + "save 1; eat 1; take 5; draw 2; save 5; eat 5; take 1; draw 2"
    accounts = plain(debrief(play("acorns", steps, ones=4, twos=2, fives=4)))["accounts"]
    assert [account["savings"] for account in accounts] == [[0, 1, 1], [0, 0, 5]]
    assert [(account["eaten"], account["shared"]) for account in accounts] == [(1, 1), (5, 5)]


def test_a_position_that_is_handed_out_is_a_copy():
    state = windfall.start("acorns").after("draw 5")
    at = state.position
    at.hands[0], at.tree = hand_of(()), ""
    assert (state.scene(0).hand, state.scene(0).tree_size) == (("5",), 37)


def test_a_view_is_frozen_and_leads_to_nothing_but_plain_values():
    state = play_out(windfall.start("acorns", advanced=True), 1).line()[20]
    view = state.view(0)
    with pytest.raises(AttributeError):
        view.seat = 1
    reached = [view]
    for each in reached:
        reached += [part for part in gc.get_referents(each) if not isinstance(part, type)]
    plain_kinds = {tuple, dict, str, int, bool, type(None), windfall.Step}
    assert set(map(type, reached)) - plain_kinds == {
        type(view),
        type(view.scene),
        type(view.options),
    }
    assert pickle.loads(pickle.dumps(view)) == view


@pytest.mark.parametrize("options", [{"players": 4, "advanced": True}, {"fair_start": True}])
def test_the_jars_keep_up_with_the_saved_cards(options):
    for seed in range(5):
        for state in play_out(windfall.start("acorns", **options), seed).line():
            scene, starts = state.scene(None), state.options.head_starts
            assert scene.savings == tuple(map(add, starts, map(worth, scene.saved)))
