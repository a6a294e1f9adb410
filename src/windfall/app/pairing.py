"""Making another device a host, by a QR code or by a short code to type.

The typed code is for an app on a tablet's Home Screen, which no scanned link can open.
"""

import secrets
from dataclasses import dataclass
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.errors import Busy
from windfall.app.lobby.codes import as_typed, new_code
from windfall.app.operations import for_anyone, for_host
from windfall.app.rates import Allowance
from windfall.core.errors import BadOption
from windfall.core.refusals import worded

CODE_LENGTH = 8
CODE_MINUTES = 10
WRONG_CODES = (0.1, 5)
"""Wrong pairing codes from one address: so many a second, after so many at once."""
MOST_GUESSES = 100
"""From all addresses together. After so many the code is withdrawn."""


class Pairing(TypedDict):
    shared: bool
    qr: list[str]


class PairingCode(TypedDict):
    code: str
    minutes: int


class PairingLink(TypedDict):
    link: str


@dataclass
class _Offer:
    code: str
    expires: float
    guesses: int = 0


class _Offers:
    """The one code on offer. It is never stored, so a restart withdraws it."""

    def __init__(self, app: App) -> None:
        self.current: _Offer | None = None
        self.wrong_codes = Allowance(*WRONG_CODES)

    def take(self, code: str, now: float) -> bool:
        offer = self.current
        if offer is None or now > offer.expires or offer.guesses >= MOST_GUESSES:
            return False
        offer.guesses += 1
        if not secrets.compare_digest(code.encode(), offer.code.encode()):
            return False
        self.current = None
        return True


@for_host
async def pairing(app: App, caller: Caller) -> Pairing:
    return {"shared": app.network.shared, "qr": app.network.qr_rows(app.network.pairing_link())}


@for_host
async def new_pairing_code(app: App, caller: Caller) -> PairingCode:
    """A code that works once, in place of any earlier one."""
    offer = _Offer(new_code(CODE_LENGTH), app.platform.now() + 60 * CODE_MINUTES)
    app.service(_Offers).current = offer
    return {"code": offer.code, "minutes": CODE_MINUTES}


@for_anyone
async def use_pairing_code(app: App, caller: Caller, code: str) -> PairingLink:
    offers = app.service(_Offers)
    if offers.wrong_codes.wait(caller.address):
        raise Busy(worded("pair.guesses"))
    if not offers.take(as_typed(code), app.platform.now()):
        offers.wrong_codes.spend(caller.address)
        raise BadOption(worded("pair.code"))
    return {"link": app.network.pairing_link()}
