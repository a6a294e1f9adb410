"""Reading lines at a keyboard, with editing, history and completion."""

from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle


class NextWord(Completer):
    """Completes a word at a time, so that a hundred steps are a few short choices."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [line.split() for line in lines]

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lower()
        begun = typed.rpartition(" ")[2]
        whole = typed.removesuffix(begun).split()
        rests = (line[len(whole) :] for line in self.lines if line[: len(whole)] == whole)
        words = (rest[0] + " " * (len(rest) > 1) for rest in rests if rest)
        for word in dict.fromkeys(words):
            if word.startswith(begun):
                yield Completion(word, -len(begun))


class Keyboard:
    """One player's. Each has their own history, since a line may name a card in their hand."""

    def __init__(self) -> None:
        self._session: PromptSession[str] = PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
        )

    def read(self, prompt: str, offered: Sequence[str]) -> str:
        return self._session.prompt(prompt, completer=NextWord(offered))
