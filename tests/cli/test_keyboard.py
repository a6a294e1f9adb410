"""Playing at a keyboard, through a real pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import termios
from contextlib import contextmanager

import pytest

import windfall
from tests.support import command, run
from windfall.cli.menu import Menu

UP, LEFT = "\x1b[A", "\x1b[D"
READY = "\x1b[?2004h"
"""The line editor turns on bracketed paste once it has the keyboard."""
DEAL = ("--deal", "4 7 8 3 14 18 2 10 9")


@contextmanager
def seated(folder, *arguments):
    """Gives a function that types keys, and returns what is printed up to the next prompt."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (50, 120))
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(
        command("play", *arguments, "--data", folder), env=environment, **streams
    )

    def press(keys, until=READY):
        os.write(ours, keys.encode())
        printed = b""
        while until.encode() not in printed:
            assert select.select([ours], [], [], 60)[0], printed
            printed += os.read(ours, 65536)
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]|\r", "", printed.decode(errors="replace"))

    try:
        press("")
        yield press
        press("\x03", until="--resume")
        assert process.wait(60) == 0
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def history(folder):
    (path,) = (folder / "saves").iterdir()
    return windfall.load(path).history


def test_orchard_at_a_keyboard(tmp_path):
    with seated(tmp_path, "orchard", *DEAL) as press:
        assert "7 alone is not enough" in press("7\r")
        assert "'a' is not a step now" in press("a\r")  # No list has been shown.
        assert "draw" not in press("plant\r")
        assert "after 'place 7' comes a row,column" in press("pl\t", until="ace") + press("7\r")
        assert "after 'place 7 1,0' comes 0" in press(f"{UP} 1,0\r")
        assert "Card 7" not in press(f"place 7 1,0 4{LEFT}5\r")
        listed = press("moves\r")
        best = re.search(r"a\) (place \d+ \S+ \d+) +\+4", listed)[1]
        assert listed.count("\n") < 20
        press("a\r")
    assert [step for step in history(tmp_path) if step.verb == "place"] == [best]


def test_a_number_at_a_keyboard_is_the_card(tmp_path):
    with seated(tmp_path, "acorns", "--seed", 1) as press:
        assert "no step is for '3'" in press("3\r")
        assert "a) eat" in press("5\r")
    assert history(tmp_path)[-1] == "save 5"


@pytest.mark.parametrize(
    ("keyboard", "line", "step"),
    [(False, "2", "eat 5"), (True, "5", "eat 5"), (True, "B", "eat 5"), (True, "1", "eat 1")],
)
def test_what_a_line_picks(keyboard, line, step):
    menu = Menu(("eat 1", "eat 5"), dict, keyboard)
    menu.offer()
    assert menu.pick(line) == step


def test_a_place_in_the_list_is_no_choice_at_a_keyboard():
    with pytest.raises(windfall.IllegalStep, match="no step is for '2'"):
        Menu(("eat 1", "eat 5"), dict, keyboard=True).pick("2")


def test_piped_moves_keep_their_numbers_and_show_points(tmp_path):
    printed = run("play", "orchard", *DEAL, "--data", tmp_path, typed="moves\n7\n").stdout
    seventh = re.search(r"^7\) (place \S+ \S+ \S+) +[-+]\d", printed, re.MULTILINE)[1]
    assert seventh in history(tmp_path)


def test_the_version_is_printed():
    assert run("--version").stdout == f"windfall {windfall.__version__}\n"
