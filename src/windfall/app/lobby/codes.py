"""The code that a guest types to find a lobby."""

import secrets
from asyncio import sleep
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.errors import Busy, NoSuchCode
from windfall.app.lobby import store as lobbies
from windfall.app.operations import for_anyone
from windfall.app.rates import Allowance
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.tables.store import Store

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no code spells a word.
CODE_LENGTH = 6
LONGEST_CODE = 40
WRONG_CODES = (0.5, 40)
"""From one address: so many a second, after so many at once."""
LONGEST_WAIT = 10


class FoundLobby(TypedDict):
    id: str
    token: str
    is_class: bool
    is_lesson: bool
    """Whether it is a class whose tables share devices."""


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def as_typed(code: str) -> str:
    return "".join(filter(str.isalpha, code)).upper()


def _wrong_codes(app: App) -> Allowance:
    return Allowance(*WRONG_CODES)


@for_anyone
async def find_lobby(app: App, caller: Caller, code: str) -> FoundLobby:
    """After many wrong codes an address waits its turn. A QR code never has to."""
    if len(code) > LONGEST_CODE:
        raise BadOption(worded("room.codeLength"))
    guesses = app.service(_wrong_codes)
    wait = guesses.wait(caller.address)
    if wait > LONGEST_WAIT:
        raise Busy(worded("room.guesses"))
    guesses.spend(caller.address)
    await sleep(wait)
    found = await app.read(_with_code, as_typed(code))
    guesses.spend(caller.address, -1)
    return found


def _with_code(store: Store, code: str) -> FoundLobby:
    for heading in lobbies.headings(store):
        if heading.code == code:
            return {
                "id": heading.id,
                "token": lobbies.load(store, heading.id).watch_token,
                "is_class": heading.is_class,
                "is_lesson": heading.kind == "lesson",
            }
    raise NoSuchCode
