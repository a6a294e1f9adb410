import re
from collections import Counter

import pytest

import windfall
from tests.support import EXAMPLE, json_lines, play, play_out
from windfall import Dealer, IllegalStep
from windfall.games import find
from windfall.games.orchard.board import Board, Tree, preview
from windfall.games.orchard.deck import CARDS, FACES, LETTERS, Placement
from windfall.games.orchard.rules import GRADES, grade

FRUIT = {letter: fruit for fruit, letter in LETTERS.items()}


def board(picture):
    """A letter is a fruit, then its die, or x if it is rotten. A dot is the bare table."""
    trees = []
    for row, line in enumerate(picture.strip().splitlines()):
        for column, cell in enumerate(line.split()):
            if found := re.fullmatch(r"([APU])(\d*)(x?)", cell):
                trees.append(Tree(row, column, FRUIT[found[1]], int(found[2] or 0), bool(found[3])))
    return Board(tuple(trees))


def lay_card_2(picture):
    """Card 2 is AU / AU / PP, and goes on the top left corner."""
    return board(picture).place(Placement(2, 0, 0, 0))


def plain_best(state):
    if state.turn is None:
        return state.scores[0]
    scene = state.scene(0)
    if len(scene.hand) == 1 and scene.phase == "place":
        gains = [preview(scene.board, place).gain for place in scene.board.placements(scene.hand)]
        return scene.score + max(gains + [0] * ("stop" in state.legal()))
    return max(plain_best(state.after(step)) for step in state.legal())


def reference_states():
    for game in json_lines("games.jsonl"):
        if game["game"] == "orchard":
            yield from windfall.start("orchard", **game["options"]).after_all(game["steps"]).line()


def test_the_deck_is_eighteen_different_cards_with_two_trees_of_each_fruit():
    assert len({FACES[card, 0] for card in CARDS}) == 18
    assert all(set(Counter(sum(face, ())).values()) == {2} for face in FACES.values())


def test_the_rules_sheets_example_scores_2_6_and_13():
    state = windfall.start("orchard").after_all([*EXAMPLE, "draw 1", "place 18 2,-1 90"])
    assert [state.line()[steps].scores[0] for steps in (4, 6, 8)] == [2, 6, 13]


def test_dice_grow_1_3_6_10_and_stay_at_10():
    assert lay_card_2("A U1\nA3 U6\nP10 .") == board("A1 U3\nA6 U10\nP10 P")


def test_a_card_whose_only_overlaps_are_rotten_is_legal():
    assert lay_card_2("P .") == board("Ax U\nA U\nP P")


def test_both_tokens_may_go_on_one_card_and_each_costs_three():
    assert lay_card_2("P6 P").score == -6


def test_rot_is_settled_first_so_a_die_that_it_frees_serves_the_same_card():
    after = lay_card_2("A A3 A1 A1 A1 A1")
    assert after == board("A1 Ux A1 A1 A1 A1\nA U\nP P")


def test_with_no_die_left_the_placement_is_legal_and_the_tree_stays_bare():
    assert lay_card_2("A . A1 A1 A1 A1 A1") == board("A U A1 A1 A1 A1 A1\nA U\nP P")


def test_a_bare_tree_that_is_covered_again_starts_at_1_however_tall_its_pile():
    tall = lay_card_2("A . A1 A1 A1 A1 A1").place(Placement(2, 0, 0, 0))
    freed = tall.place(Placement(2, -2, 6, 0))  # A pear rots an apple, which frees its die.
    assert Tree(0, 0, "apple", 1) in freed.place(Placement(2, 0, 0, 0)).give_die((0, 0)).trees


def test_when_two_bare_trees_want_the_last_die_the_player_picks():
    short = lay_card_2("A . A1 A1 A1 A1\nA")
    assert [tree.spot for tree in short.wanting] == [(0, 0), (1, 0)]
    assert short.give_die((1, 0)) == board("A U A1 A1 A1 A1\nA1 U\nP P")


def test_several_short_fruits_are_chosen_together_in_any_order():
    short = lay_card_2("A U A1 A1 A1 A1\nA U U1 U1 U1 U1")
    assert len(short.wanting) == 4
    assert short.give_die((0, 1)).give_die((1, 0)) == short.give_die((1, 0)).give_die((0, 1))
    assert preview(board("A U A1 A1 A1 A1\nA U U1 U1 U1 U1"), Placement(2, 0, 0, 0)).gain == 2


def test_there_is_no_die_step_without_a_choice():
    assert lay_card_2("A . A1 A1 A1 A1").wanting == ()


def test_the_die_step_comes_before_the_draw():
    state = next(s for s in reference_states() if s.scene(0).wanting and s.scene(0).to_draw)
    with pytest.raises(IllegalStep, match="first choose which tree gets the last die"):
        state.after("draw 1")


def test_stop_is_legal_only_when_every_placement_needs_a_token():
    state = play("orchard", "draw 6; draw 14; draw 16")
    with pytest.raises(IllegalStep, match="fits without a rotten fruit"):
        state.after("stop")
    cornered = with_board(state, "U U\nU U", hand=(5,))
    assert cornered.legal()[-1] == "stop"
    assert cornered.after("stop").turn is None


def with_board(state, picture, hand):
    twin = state.line()[-2].after(state.history[-1])
    twin._at = twin._at._replace(board=board(picture), hand=hand)
    return twin


def test_the_game_ends_when_no_placement_is_legal():
    state = play("orchard", "draw 6; draw 14")
    stuck = with_board(state, "U U . . . . Ux\nU U . . . . Ux", hand=(5,))
    stuck._at = stuck._at._replace(drawn=(1, 5))
    assert stuck.after("draw 6").turn is None


def test_the_four_turns_are_separate_steps_even_when_two_look_alike():
    assert FACES[5, 0] == FACES[5, 180]
    legal = play("orchard", "draw 1; draw 5; draw 2").legal()
    assert {"place 5 0,1 0", "place 5 0,1 180"} <= set(legal)


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (". . A", "must cover at least one tree"),
        ("Ax", "rotten fruit at 0,0 cannot be covered"),
        (". P Ax Ax", "^a plum cannot cover a pear: both rotten fruit are used$"),
        ("P P Ax", "an apple cannot cover a pear: 2 trees would rot, and only one"),
        ("P P\nP", "3 trees would rot, and there are only two"),
    ],
)
def test_an_illegal_placement_says_why(picture, reason):
    with pytest.raises(IllegalStep, match=reason):
        lay_card_2(picture)


def test_a_step_may_be_typed_in_any_case_and_spacing():
    assert play("orchard", " Draw  6; draw 14; draw 16; PLACE 14 1 , 1 270").history == tuple(
        EXAMPLE[:4]
    )


@pytest.mark.parametrize(
    ("score", "name"),
    [
        (-6, "Pal-tree"),
        (24, "Pal-tree"),
        (25, "Forget-apple"),
        (44, "Tree-mendous"),
        (45, "Plum-believable"),
        (54, "Close to Pear-fect"),
        (70, "Almost imposs-apple"),
    ],
)
def test_grades_step_up_every_five_points_from_25(score, name):
    assert GRADES[grade(score)] == name


def test_the_second_game_is_dealt_from_the_other_nine_cards_and_the_third_afresh():
    game, first = find("orchard"), play_out(windfall.start("orchard"), 4)
    _, dealer = game.rematch(first, Dealer(4))
    others = {int(step.words[0]) for step in dealer.deal}
    assert others == set(CARDS) - set(first.scene(0).drawn)
    assert game.rematch(first, dealer)[1].deal == ()


def test_the_greedy_bot_takes_the_most_points_on_offer():
    state = windfall.start("orchard").after_all([*EXAMPLE, "draw 1"])
    step = windfall.bot("orchard", "greedy", 1).choose(state.view(0))
    assert state.after(step).scores == max(state.after(other).scores for other in state.legal())
