"""Playing in a terminal: show the table, read a line, store the step."""

import os
import sys
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from windfall.app import history, play
from windfall.app.errors import Forbidden, Stale
from windfall.app.orchard.coach import hints
from windfall.app.wire import Download
from windfall.cli.local_app import LocalApp
from windfall.cli.menu import Menu
from windfall.cli.output import console, for_shell, printable, say, seat_names, show
from windfall.cli.review import say_hints
from windfall.core.bots import Bot
from windfall.core.crashes import is_in_rules
from windfall.core.errors import UnreadableStep, WindfallError
from windfall.core.files import write_whole
from windfall.core.steps import CHANCE, tidy
from windfall.tables.errors import Missing, StorageError
from windfall.tables.folder import make_folder
from windfall.tables.table import Table

if TYPE_CHECKING:
    from windfall.cli.keyboard import Keyboard

COMMANDS = """\
Type a step, or its label in the list. Enter alone takes the only step there is.
  moves [START] list legal steps, or those that begin with START; moves all lists every one
  hint          the expert's best few steps and why, in Orchard
  undo          take back your last step
  save [FILE]   write the game to a record file
  help          show this again
  quit          leave; the game is kept"""

_COMMAND_WORDS = ("moves", "moves all", "hint", "undo", "save", "help", "quit")


class Terminal:
    def __init__(self, local: LocalApp, table_id: str, own_bots: Mapping[int, Bot]) -> None:
        self.local, self.id, self.own_bots = local, table_id, own_bots
        self.table = self._table()
        self.names = seat_names(self.table.seats)
        self.people = [seat for seat in self.table.human_seats if seat not in own_bots]
        self.viewer: int | None = None
        self.told: dict[int | None, int] = {}
        self.keyboards: dict[int, Keyboard] = {}

    def run(self, told: int) -> None:
        """Play to the end or until the player leaves. `told` steps need no telling."""
        self.told = dict.fromkeys([None, *self.people], told)
        say(self.table.game.title, "bold green")
        if self.people:
            say("Type help for the rules and commands.", "dim")
        try:
            while (seat := self._catch_up()) is not None:
                try:
                    self._ask(seat) if seat in self.people else self._ask_bot(seat)
                except Stale:
                    say("The game has moved on in another window, so that was not played.", "red")
            self._show(self.people[0] if len(self.people) == 1 else None)
        except (KeyboardInterrupt, EOFError):
            self._leave()

    def _table(self, seat: int | None = None) -> Table:
        return self.local.run(play.admitted, self.id, seat).table

    def _catch_up(self) -> int | None:
        """Find how the game stands, and return the seat that it waits for."""
        while (table := self._table()).waits_for_bot:
            self.local.wait_for_bots(self.id)
        self.table = table = self._table(table.mover)
        steps = len(table.state.history)  # An undo may have taken back some that were told.
        self.told = {viewer: min(told, steps) for viewer, told in self.told.items()}
        return table.mover

    def _play(self, seat: int, step: str) -> None:
        self.local.run(play.take_step, self.id, self.table.version, step, seat)

    def _ask_bot(self, seat: int) -> None:
        state = self.table.state
        if state.turn == CHANCE:
            self._play(seat, self.table.legal(seat)[0])
            return
        try:
            step = self.own_bots[seat].choose(state.view(seat))
            state.after(step)
        except Exception as error:
            self._leave()
            if is_in_rules(error):
                raise
            raise WindfallError(f"the bot {self.names[seat]} failed: {error!r}") from error
        self._play(seat, step)

    def _ask(self, seat: int) -> None:
        self._hand_over(seat)
        self._show(seat)
        game, view = self.table.game, self.table.state.view(seat)
        menu = Menu(self.table.legal(seat), lambda: game.worths(view), sys.stdin.isatty())
        say(menu.offer(), "cyan")
        while True:
            try:
                if self._obey(seat, menu, self._read_step(seat, menu)):
                    return
            except (Forbidden, Missing, Stale, StorageError):
                raise
            except WindfallError as error:
                if self._table().version != self.table.version:
                    raise Stale from error
                say(f"No: {printable(str(error))}.", "red")

    def _hand_over(self, seat: int) -> None:
        secret = self.table.game.hidden_hands and len(self.people) > 1
        if secret and seat != self.viewer and sys.stdin.isatty():
            if self.viewer is not None:
                self._tell(self.viewer)
                self._read("Press Enter to hide your hand. ")
            console().clear()
            self._read(f"{self.names[seat]}, press Enter when only you can see. ")
        self.viewer = seat

    def _read_step(self, seat: int, menu: Menu) -> str:
        prompt = f"{self.names[seat]}> "
        if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
            return self._read(prompt)
        if seat not in self.keyboards:
            from windfall.cli.keyboard import Keyboard

            self.keyboards[seat] = Keyboard()
        return self.keyboards[seat].read(prompt, [*menu.legal, *_COMMAND_WORDS]).strip()

    def _read(self, prompt: str) -> str:
        line = input(prompt).strip().lstrip("\ufeff")
        if not sys.stdin.isatty():
            say(printable(line))  # Piped input is not echoed, and the log would make no sense.
        return line

    def _obey(self, seat: int, menu: Menu, line: str) -> bool:
        """Returns whether the position has changed."""
        command, _, rest = line.partition(" ")
        version = self.table.version
        match command.lower():
            case _ if tidy(line) in menu.legal:  # An added game's step may share a command's name.
                self._play(seat, tidy(line))
                return True
            case "help" | "?":
                say(f"{self.table.game.how_to_play}\n{COMMANDS}")
            case "moves":
                say(menu.moves(rest), "cyan")
            case "hint":
                say_hints(self.local.run(hints, self.id, version, seat))
            case "quit" | "exit" | "q":
                raise EOFError
            case "save" if not self._is_step(line):
                self._save(rest.strip())
            case "undo":
                self.local.run(play.undo, self.id, version, seats=self.people)
                say("Undone.")
                return True
            case _:
                try:
                    self._play(seat, menu.pick(line))
                except UnreadableStep as error:
                    raise UnreadableStep(menu.missing(line, self.table.game.step_parts)) from error
                return True
        return False

    def _is_step(self, line: str) -> bool:
        """A game may have a step called `save`. A bare number after it is never a file's name."""
        return tidy(line).removeprefix("save ").isdecimal()

    def _tell(self, seat: int | None) -> None:
        listener = seat if self.table.game.hidden_hands else None
        line = self.table.state.line()[self.told[listener] :]
        for before, after in pairwise(line):
            say(self.table.game.tell(before.scene(seat), after.last_seen(seat), self.names))
        self.told[listener] += len(line) - 1
        self.told[None] = self.told[listener]

    def _show(self, seat: int | None) -> None:
        self._tell(seat)
        say()
        show(self.table.game.draw(self.table.state.view(seat), self.names))

    def _save(self, name: str) -> None:
        path = Path(name.strip("'\"")).expanduser() if name else None
        if path and not path.parent.is_dir():  # Found now, before the export costs a mark.
            raise WindfallError(f"cannot write {path}: its folder is missing")
        was_known = self._table().marks.known
        say(f"Saved to {self._write(self.local.run(history.export_record, self.id), path)}")
        if self._table().marks.known and not was_known:
            say('The file names the cards to come, so the game is marked "cards known".')

    def _write(self, file: Download, path: Path | None = None) -> Path:
        path = path or make_folder(self.local.folder / "saves") / file["name"]
        write_whole(path, file["data"].decode())
        return path

    def _leave(self) -> None:
        path = self._write(self.local.run(history.bookmark, self.id))
        data = f" --data {for_shell(self.local.folder)}" * self.local.chosen
        say("\nThe game is kept. To go on:")
        say(f"  windfall play {self.table.game.name}{data} --resume {for_shell(path)}")
