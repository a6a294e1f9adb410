"""Access tokens open seats. Only their digests are stored, so a copy of the database opens none."""

import hashlib
import secrets

from windfall.tables.store import Store

ONLOOKER = -1
"""The seat of a token that may only watch."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def grant(store: Store, table_id: str, token_digest: str, seat: int) -> None:
    store.rows(
        "INSERT OR REPLACE INTO access_tokens VALUES (?, ?, ?)", token_digest, table_id, seat
    )


def revoke_all(store: Store, table_id: str) -> None:
    store.rows("DELETE FROM access_tokens WHERE game_id = ?", table_id)
    store.changed.add(table_id)


def seat_opened(store: Store, table_id: str, token: str) -> int | None:
    query = "SELECT seat FROM access_tokens WHERE game_id = ? AND digest = ?"
    return next((seat for (seat,) in store.rows(query, table_id, digest(token))), None)
