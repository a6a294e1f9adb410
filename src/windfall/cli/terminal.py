"""Playing in a terminal: show the table, read a line, store the step."""

import shlex
import sys
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from windfall.cli.output import console, printable, say, seat_names, show
from windfall.core.bots import Bot
from windfall.core.errors import IllegalStep, WindfallError
from windfall.core.files import write_whole
from windfall.core.steps import CHANCE, tidy
from windfall.tables.folder import StorageError, data_folder
from windfall.tables.store import Store
from windfall.tables.table import Table

COMMANDS = """\
Type a step, or its number in the list. Enter alone takes the only step there is.
  moves         list every legal step
  hint          the expert's best few steps, in Orchard
  undo          take back your last step
  save [FILE]   write the game to a record file
  help          show this again
  quit          leave; the game is kept"""

LONGEST_LIST = 15


class Terminal:
    def __init__(self, store: Store, table: Table, own_bots: Mapping[int, Bot]) -> None:
        self.store, self.table, self.own_bots = store, table, own_bots
        self.names = seat_names(table.seats)
        self.people = [seat for seat in table.people if seat not in own_bots]
        self.viewer: int | None = None
        self.told: dict[int | None, int] = {}

    def run(self, told: int) -> None:
        """Play to the end or until the player leaves. `told` steps need no telling."""
        self.told = dict.fromkeys([None, *self.people], told)
        say(self.table.game.title, "bold green")
        if self.people:
            say("Type help for the rules and commands.", "dim")
        try:
            while (seat := self.table.mover) is not None:
                if seat in self.people:
                    self._ask(seat)
                else:
                    self._ask_bot(seat)
            self._show(self.people[0] if len(self.people) == 1 else None)
        except (KeyboardInterrupt, EOFError):
            self._leave()

    def _keep(self, table: Table) -> None:
        self.store.update(self.table, table)
        self.table = table

    def _ask_bot(self, seat: int) -> None:
        state = self.table.state
        if state.turn == CHANCE:
            self._keep(self.table.play(seat, self.table.legal(seat)[0]))
            return
        bot = self.own_bots.get(seat) or self.table.bot(seat, state)
        try:
            table = self.table.play(seat, bot.choose(state.view(seat)))
        except Exception as error:
            self._leave()
            raise WindfallError(f"the bot {self.names[seat]} failed: {error!r}") from error
        self._keep(table)

    def _ask(self, seat: int) -> None:
        self._hand_over(seat)
        self._show(seat)
        self._list(self.table.legal(seat), LONGEST_LIST)
        version = self.table.version
        while self.table.version == version:
            try:
                self._obey(seat, self._read(f"{self.names[seat]}> "))
            except StorageError:
                raise
            except WindfallError as error:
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

    def _read(self, prompt: str) -> str:
        line = input(prompt).strip().lstrip("\ufeff")
        if not sys.stdin.isatty():
            say(printable(line))  # Piped input is not echoed, and the log would make no sense.
        return line

    def _obey(self, seat: int, line: str) -> None:
        command, _, rest = line.partition(" ")
        legal = self.table.legal(seat)
        match command.lower():
            case "help" | "?":
                say(f"{self.table.game.how_to_play}\n{COMMANDS}")
            case "moves":
                self._list(legal, len(legal))
            case "hint":
                assisted = self.table.assisted()
                hints = self.table.game.hints(self.table.state.view(seat))
                self._keep(assisted)
                for step, expected in hints:
                    say(f"{step:<22} expect {expected:.1f}")
            case "quit" | "exit" | "q":
                raise EOFError
            case "save" if not self._is_step(line):
                say(f"Saved to {self._save(rest.strip())}")
            case "undo":
                self._keep(self.table.undo(self.people))
                steps = len(self.table.state.history)
                self.told = {viewer: min(told, steps) for viewer, told in self.told.items()}
                say("Undone.")
            case _:
                self._keep(self.table.play(seat, _chosen(line, legal)))

    def _is_step(self, line: str) -> bool:
        """A game may have a step called `save`. A bare number after it is never a file's name."""
        return tidy(line).removeprefix("save ").isdecimal()

    def _list(self, legal: tuple[str, ...], most: int) -> None:
        if len(legal) > most:
            say(f"{len(legal)} steps are legal, such as '{legal[0]}'. Type moves to list them.")
        else:
            gap = "\n" if len(legal) > 4 else "   "
            say(gap.join(f"{number}) {step}" for number, step in enumerate(legal, 1)), "cyan")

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

    def _save(self, name: str) -> Path:
        if name:
            path = Path(name.strip("'\"")).expanduser()
        else:
            path = data_folder(self.store.folder / "saves") / self.table.file_name
        write_whole(path, self.table.record().write())
        return path

    def _leave(self) -> None:
        self.table = self.store.load(self.table.id)  # Ctrl-C may have cut in just after a write.
        path = str(self._save(""))
        quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(path)
        say("\nThe game is kept. To go on:")
        say(f"  windfall play {self.table.game.name} --resume {quoted}")


def _chosen(line: str, legal: tuple[str, ...]) -> str:
    if not line and len(legal) == 1:
        return legal[0]
    if line and not line.isdecimal():
        return line
    if line not in map(str, range(1, len(legal) + 1)):
        raise IllegalStep(f"type a step, a number from 1 to {len(legal)}, or help")
    return legal[int(line) - 1]
