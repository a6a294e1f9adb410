"""Tokens open seats. Only their digests are stored, so a copy of the database opens none."""

import hashlib
import secrets

ONLOOKER = -1
"""The seat of a token that may only watch."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
