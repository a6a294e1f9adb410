"""Orchard with a designer's deck, dice and tokens."""

import json
from random import Random

import numpy as np
import pytest

import windfall
from tests.games.orchard.test_solver import best_from, ceilings_of
from tests.support import play_out, run
from windfall import BadOption, IllegalStep
from windfall.core.plain import plain
from windfall.games.orchard.deck import BOX, CARDS
from windfall.games.orchard.known_deals import drawn
from windfall.games.orchard.search.ceilings import share_ceilings

LAYOUTS = BOX.deck.split()
REVERSED = LAYOUTS[::-1]
DECK = " ".join(REVERSED)


def random_pieces(rng):
    def card():
        return "{}{}/{}{}/{}{}".format(*rng.sample("AAPPUU", 6))

    kinds = [card() for _ in range(rng.choice([1, 3, 18]))]  # Equal cards pile up highest.
    deck = " ".join(rng.choices(kinds, k=18))
    return {"deck": deck, "dice": rng.choice([1, 2, 3, 6, 9]), "tokens": rng.randint(0, 2)}


def greedy_game(seed, **options):
    bot = windfall.bot("orchard", "greedy", seed)
    return play_out(windfall.start("orchard", **options), seed, bot)


def whole_deal(game):
    seen = game.scene(0).drawn
    return (*seen, *(card for card in CARDS if card not in seen))[: game.options.cards]


def try_everything(state, deal):
    state = drawn(state, deal)
    if state.turn is None:
        return state.scores[0]
    return max(try_everything(state.after(step), deal) for step in state.legal())


@pytest.mark.parametrize(
    "text",
    [
        DECK.lower(),
        "\ufeff" + "\r\n".join(REVERSED) + "\r\n\r\n",
        ", ".join(REVERSED).replace("/", " / "),
        DECK.replace("/", ""),
        "My deck, 2nd try\n# A is apple\n"
        + "\n".join(f"{card},good # so far" for card in REVERSED),
        "\n".join(f"Card {n}: {card}" for n, card in enumerate(REVERSED, 1)),
        "|---|\n| " + " | ".join(f"{18 - n} {card}" for n, card in enumerate(LAYOUTS)) + " |",
        "card;top;middle;bottom\n"
        + "\n".join(f"{n};{card.replace('/', ';')}" for n, card in enumerate(REVERSED, 1)),
    ],
    ids=["lower", "windows", "commas", "bare", "notes", "numbered", "out of order", "columns"],
)
def test_a_deck_is_read_as_people_type_it(text):
    assert windfall.start("orchard", deck=text).options.deck == DECK


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deck": DECK.replace(REVERSED[2], "AA/AU/PP")}, "card 3 .*AA/AU/PP.* 3 apples, 2 pears"),
        ({"deck": DECK.replace(REVERSED[0], "AX/AU/PP")}, "card 1 .*AX/AU/PP.* three rows"),
        ({"deck": " ".join(REVERSED[1:])}, "this has 17 cards"),
        ({"deck": " ".join(f"1 {card}" for card in LAYOUTS)}, "no card is numbered 2"),
        ({"deck": "A" * 10**6}, "at most 20,000 characters"),
        ({"deck": 7}, "deck must be text"),
        ({"dice": 10}, "from 1 to 9"),
        ({"tokens": np.True_}, "from 0 to 2"),
    ],
)
def test_bad_pieces_are_named(options, message):
    with pytest.raises(BadOption, match=message):
        windfall.start("orchard", **options)


def test_a_record_has_only_the_pieces_that_are_not_the_boxs(tmp_path):
    path = tmp_path / "game.json"
    box = windfall.start("orchard", deck=BOX.deck.lower(), dice=5, tokens=2)
    windfall.save(box, path)
    assert json.loads(path.read_text())["options"] == plain(box.options) == {"cards": 9}
    assert "pieces" not in plain(box.scene(0))
    game = greedy_game(1, cards=np.int64(4), deck=DECK, tokens=np.uint8(0))
    windfall.save(game, path)
    assert json.loads(path.read_text())["options"] == {"cards": 4, "deck": DECK, "tokens": 0}
    assert windfall.load(path).scene(0) == game.scene(0)


def test_with_no_tokens_nothing_rots_and_no_game_is_left_without_a_step():
    state = windfall.start("orchard", cards=3, tokens=0).after_all(["draw 1", "draw 2", "draw 3"])
    with pytest.raises(IllegalStep, match="this game has no rotten fruit"):
        state.after("place 2 0,0 0")
    for seed in range(15):
        game = play_out(
            windfall.start("orchard", **random_pieces(Random(seed)) | {"tokens": 0}), seed
        )
        assert all(state.legal() for state in game.line()[:-1])
        assert not any(tree.rotten for tree in game.scene(0).trees)


@pytest.mark.parametrize("seed", range(16))
def test_the_proof_agrees_with_unpruned_search_on_random_pieces(seed):
    game = greedy_game(seed, **random_pieces(Random(seed)))
    for scene in [state.scene(0) for state in game.line() if state.scene(0).phase == "place"][::2]:
        unseen = [card for card in CARDS if card not in scene.drawn]
        cards = [*scene.hand, Random(seed).choice(unseen)]
        unpruned, _ = best_from(scene.board, cards, ceilings_of(1000))
        pruned, bound = best_from(scene.board, cards, share_ceilings)
        assert pruned == unpruned <= bound


@pytest.mark.parametrize("seed", range(6))
def test_solving_the_end_of_a_game_agrees_with_the_plain_rules(seed):
    options = {"cards": 5, **random_pieces(Random(seed))}
    game = greedy_game(seed, **options)
    deal = whole_deal(game)
    late = [state for state in game.line() if len(state.scene(0).laid) >= 4]
    for state in late:
        score, proved, steps = windfall.solve(deal, after=state.history, threads=1, **options)
        assert (score, proved) == (try_everything(state, deal), True)
        assert steps[: len(state.history)] == state.history
        assert windfall.start("orchard", **options).after_all(steps).scores == (score,)


def test_solving_amid_a_choice_of_dice_tries_each_way():
    deal, options = (1, 2, 3), {"deck": "AA/PP/UU " * 2 + "AP/UU/PA " * 16, "dice": 1}
    state = windfall.start("orchard", cards=3, **options)
    state = state.after_all(["draw 1", "draw 2", "draw 3", "place 2 0,0 0"])
    assert len(state.legal()) == 6
    for each in (state, *map(state.after, state.legal())):
        solved = windfall.solve(deal, after=each.history, threads=1, **options)
        assert solved[:2] == (try_everything(each, deal), True)


def test_steps_to_solve_after_may_leave_out_draws_but_not_contradict_the_deal():
    whole = windfall.solve([4, 7, 8, 3], after=["draw 4", "draw 7", "draw 8", "place 7 1,0 0"])
    assert windfall.solve([4, 7, 8, 3], after="place 7 1,0 0;").score == whole.score
    with pytest.raises(IllegalStep, match=r"step 2, .draw 8.: the deal's next card is 7"):
        windfall.solve([4, 7, 8], after=["draw 4", "draw 8"])
    with pytest.raises(BadOption, match="the deal has only 3"):
        windfall.solve([4, 7, 8], cards=4)


def test_the_expert_and_the_review_use_the_games_own_pieces():
    options = {"cards": 3, "deck": "AA/PP/UU " * 18, "dice": 9}
    game = play_out(windfall.start("orchard", **options), 1, windfall.bot("orchard", "expert"))
    review = windfall.review(game)
    assert (review.score, review.best, review.turns[-1].played.expected) == (18, 18, 18)


def test_the_command_solves_with_a_deck_from_a_file(tmp_path):
    (deck := tmp_path / "My Deck.TXT").write_text("aa/pp/uu\r\n" * 18, encoding="utf-16")
    options = "--set", f"deck=@{deck}", "--set", "dice=6", "--after", "place 3 0,0 0"
    solution = json.loads(run("solve", "1 2 3", *options, "--json").stdout)
    assert (solution["score"], solution["steps"][3]) == (18, "place 3 0,0 0")
