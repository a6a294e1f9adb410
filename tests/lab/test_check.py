"""The checker catches a fault of each kind that is planted in the examples, and no honest game."""

import json
import random
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import pytest
import typer
from windfall_kuhn import BET, CARDS, DEALS, FOLD, Kuhn, KuhnEncoding, KuhnGame, Scene
from windfall_pig import HOLD, RISK, ROLLS, Pig, PigEncoding, PigGame

import windfall
from tests.support import refusal, run
from windfall import kit
from windfall.cli.check import check as check_in_the_terminal
from windfall.core.records import read_record
from windfall.games import CATALOGUE

PIG, KUHN = (Pig, PigEncoding, PigGame), (Kuhn, KuhnEncoding, KuhnGame)
LEFT_ABOUT = {}


def changed(base, rules=None, encoding=None, **game):
    """An example with some of its members replaced."""
    parts = {"rules": type("Rules", base[:1], rules or {})}
    parts["encoding"] = type("Encoding", base[1:2], encoding or {})()
    return type("Game", base[2:], parts | game)()


def pig(**rules):
    return changed(PIG, rules)


def kuhn(**rules):
    return changed(KUHN, rules)


def when(condition, method, result):
    """The method as it is, except where the condition holds of the position."""
    return lambda self, *more: (result if condition(self._at) else method)(self, *more)


def by_trial(cls, view, rng):
    """An `unmask` that fits whatever a view shows, and so gives no leak away."""
    choices = [
        [s for s in view.rules.notation.pattern.split("|") if kit.Step(s).masked() == seen]
        or [seen]
        for seen in view.history
    ]
    for steps in sorted(product(*choices), key=lambda _: rng.random()):
        try:
            if cls(view.options).after_all(steps).view(view.seat) == view:
                return steps
        except kit.IllegalStep:
            pass
    return None


def blindly(cls, view, rng):
    unseen = [deal for deal in DEALS if deal not in view.history]
    rng.shuffle(unseen)
    return [unseen.pop() if "?" in step else step for step in view.history]


def open_scene(self, seat):
    return Kuhn.scene(self, seat)._replace(cards=self._at.cards)


def in_place(self, step):
    self._at = Pig._advance(self, step)
    return self._at


def leaving_cards_about(self, step):
    LEFT_ABOUT["cards"] = (at := Kuhn._advance(self, step)).cards
    return at


def peeking(**game):
    return changed(KUHN, {"_advance": leaving_cards_about}, **game)


def has_king():
    return int("king" in LEFT_ABOUT.get("cards", ()))


@dataclass(frozen=True)
class Pocket:
    player: int
    cards: tuple
    moves: tuple
    more: object = field(compare=False)


def pocketing(what):
    return kuhn(scene=lambda self, seat: Pocket(*Kuhn.scene(self, seat), what(self)))


class Wild(kit.SeededBot):
    def decide(self, view):
        return RISK


def rich(at):
    return max(at.banked) > 15


def nothing(*_):
    return ()


no_bluffing = when(
    lambda at: at.cards[1:] == ("king",) and not at.moves, Kuhn.legal, lambda _: (BET,)
)

FAULTS = {
    "no step is legal": ("steps", pig(legal=when(lambda at: at.pot == 7, Pig.legal, nothing))),
    "over, but legal": (
        "steps",
        kuhn(legal=when(lambda at: FOLD in at.moves, Kuhn.legal, lambda _: (BET,))),
    ),
    "'hold' 2 times": (
        "steps",
        pig(legal=when(lambda at: at.pot, Pig.legal, lambda _: (HOLD, HOLD))),
    ),
    "not in the notation": ("steps", pig(notation=kit.Notation("roll [1-5]|risk|hold", ()))),
    "read back as 'hold'": (
        "steps",
        pig(legal=when(lambda at: at.pot, Pig.legal, lambda _: ("Hold",))),
    ),
    "is not refused": (
        "steps",
        pig(_advance=lambda self, step: Pig._advance(self, self.legal()[0])),
    ),
    "changes the state": ("steps", pig(_advance=in_place)),
    "immutable": ("steps", pig(_opening=lambda self: Pig._opening(self)._replace(banked=[0, 0]))),
    "did not end": (
        "steps",
        pig(
            _advance=lambda self, step: Pig._advance(self, step)._replace(banked=(0, 0)),
            source=lambda self: kit.Stream("roll", len(self.line())),
        ),
    ),
    "sum to 1.2": ("odds", pig(chances=lambda self: tuple((r, 0.2) for r, _ in Pig.chances(self)))),
    "the pile in source() deals": ("odds", kuhn(source=lambda _: kit.Pile("deck", DEALS, (), 0))),
    "repeats a place": (
        "odds",
        pig(source=lambda self: kit.Stream("roll", len(self.history) // 3)),
    ),
    "by scene.cards, though": ("views", kuhn(scene=open_scene, unmask=classmethod(blindly))),
    "by scene.cards, as it always can": (
        "views",
        kuhn(scene=open_scene, unmask=classmethod(by_trial)),
    ),
    "by scores": (
        "views",
        kuhn(
            scores=property(
                when(
                    lambda at: at.moves == (BET,),
                    Kuhn.scores.fget,
                    lambda self: (CARDS.index(self._at.cards[0]), 0),
                )
            )
        ),
    ),
    "by its legal steps": ("views", kuhn(legal=no_bluffing)),
    "legal steps, and by nothing else": (
        "views",
        kuhn(legal=no_bluffing, unmask=classmethod(by_trial)),
    ),
    "by its text": ("views", peeking(draw=lambda *_: [[str(has_king())]])),
    "by its picture": ("views", peeking(picture=lambda *_: f"<svg>{has_king()}</svg>")),
    "by its observation": (
        "views",
        changed(KUHN, {"_advance": leaving_cards_about}, {"observe": lambda *_: [has_king()]}),
    ),
    "by what its scene holds": ("views", pocketing(lambda state: state._at.cards)),
    "holds a state": ("views", pocketing(lambda state: state)),
    "has every step": (
        "views",
        kuhn(_shows_next_step=lambda *_: True, unmask=classmethod(blindly)),
    ),
    "with an illegal step": ("unmask", kuhn(unmask=classmethod(lambda _, view, rng: view.history))),
    "it changes steps": ("unmask", kuhn(unmask=classmethod(nothing))),
    "always gives the same": (
        "unmask",
        kuhn(unmask=classmethod(lambda _, view, rng: Kuhn.unmask(view, random.Random(0)))),
    ),
    "outside 0 to 20": ("encoding", changed(PIG, encoding={"highest": 20})),
    "numbers, and another": (
        "encoding",
        changed(PIG, encoding={"observe": lambda _, view: [0] * view.scene.pot}),
    ),
    "'hold' is legal, but is not in decisions": (
        "encoding",
        changed(PIG, encoding={"decisions": (RISK,)}),
    ),
    "is not in outcomes": ("encoding", changed(PIG, encoding={"outcomes": ROLLS[1:]})),
    "one action each": (
        "encoding",
        changed(PIG, encoding={"number": lambda _, scene, legal: {0: legal[0]}}),
    ),
    "another position": (
        "replay",
        kuhn(
            _advance=lambda self, step: (at := Kuhn._advance(self, step))._replace(
                cards=tuple(random.sample(at.cards, len(at.cards)))
            )
        ),
    ),
    "another view": (
        "replay",
        pig(scene=lambda self, seat: self._at._replace(pot=random.randrange(9))),
    ),
    "outside -1 to 1": ("payoffs", changed(KUHN, pays=lambda *_: kit.Scores(-1, 1, 0))),
    "total is not 0": ("payoffs", changed(PIG, pays=lambda *_: kit.Scores(0, 105, 0))),
    "co-operative": ("payoffs", changed(PIG, cooperative=True)),
    "the bot 'wild' plays 'risk'": ("bots", changed(KUHN, bots={**KuhnGame.bots, "wild": Wild})),
    "'risk' raised ZeroDivisionError (test_check.py": (
        "crash",
        pig(_advance=when(lambda at: rich(at) and not at.rolling, Pig._advance, lambda *_: 1 / 0)),
    ),
    "raised KeyError": ("crash", changed(KUHN, tell=lambda _, before, step, names: {}[step])),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_named_with_a_short_record_that_replays(fault):
    law, game = FAULTS[fault]
    breach = windfall.check(game, 30).breach
    assert (breach.law, fault in breach.message) == (law, True), breach
    record = read_record(breach.record.encode())
    assert len(game.start(record.options).after_all(record.steps).history) <= 14


class Throws(NamedTuple):
    shown: tuple = ()
    waiting: bool = False


class Rounds(kit.State):
    """Two rounds of matching pennies. The history never shows what the scene does."""

    game = "rounds"
    notation = kit.Notation("show heads|show tails", ())
    source, unmask = None, classmethod(by_trial)
    turn = property(lambda self: len(self._at) % 2 if len(self._at) < 4 else None)
    scores = property(lambda self: (len(set(self._at[:2])) * (len(self._at) > 1), 0))

    _opening = chances = nothing

    def legal(self):
        return () if self.turn is None else SIDES

    def _advance(self, step):
        return *self._at, step

    def scene(self, seat):
        return Throws(self._at[: len(self._at) // 2 * 2], bool(self.turn))

    def _shows_next_step(self, seat):
        return seat == self.turn


SIDES = tuple(map(kit.Step, Rounds.notation.pattern.split("|")))


def marked_backs(self, seat):
    scene = Kuhn.scene(self, seat)
    cards = zip(scene.cards, self._at.cards, strict=True)
    return Scene(
        scene.player, tuple(true if true == "king" else c for c, true in cards), scene.moves
    )


HONEST = {
    "moves made at once": changed(
        (Rounds, KuhnEncoding, KuhnGame),
        encoding={"decisions": SIDES, "observe": lambda *_: [0], "longest": 5},
        draw=lambda *_: [],
        tell=lambda *_: "",
        pays=lambda *_: kit.Wins(),
    ),
    "a card that its back gives away": kuhn(scene=marked_backs, unmask=classmethod(by_trial)),
    "an unmask that forgets the showdown": kuhn(unmask=classmethod(blindly)),
    "a picture that varies": changed(KUHN, picture=lambda *_: f"<svg id='{random.random()}'/>"),
    "no word on what it pays": changed(KUHN, pays=kit.Game.pays),
}


@pytest.mark.parametrize(
    ("name", "note"),
    [*zip(HONEST, ["in scene.shown", "in scene.cards", "", "", "scores are ignored"], strict=True)],
)
def test_an_honest_game_raises_no_alarm(name, note):
    checked = windfall.check(HONEST[name], 30)
    assert checked, checked
    assert (note in " ".join(checked.notes), bool(checked.notes)) == (True, bool(note))


def test_options_are_varied_unless_they_are_set():
    game = changed(PIG, encoding={"observe": lambda _, view: [view.options.players], "highest": 3})
    assert windfall.check(game, 30, goal=10).breach.options["players"] == 4
    assert windfall.check(game, 30, goal=10, players=3)


def test_the_command_exits_with_1_and_keeps_a_record(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(CATALOGUE, "kuhn", FAULTS["by scene.cards, though"][1])
    monkeypatch.chdir(tmp_path)
    printed = []
    for as_json in (False, True):
        with pytest.raises(typer.Exit) as left:
            check_in_the_terminal("kuhn", as_json=as_json)
        printed.append(capsys.readouterr().out)
        assert left.value.exit_code == 1
    breach = json.loads(printed[1])["breach"]
    assert breach["message"] in printed[0]
    assert list(windfall.load(printed[0].split()[-1]).history) == breach["record"]["steps"]
    assert breach["twin"] != breach["record"]["steps"]
    assert "no option 'x'" in refusal(run("check", "orchard", "--set", "x=1"))
