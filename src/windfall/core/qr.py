"""QR codes, for a page to draw."""

from functools import lru_cache


@lru_cache(maxsize=512)
def qr_rows(link: str) -> list[str]:
    """Rows of 0 and 1."""
    # The site has only this part of the library: the rest would bring an HTTP client with it.
    from segno.encoder import encode

    code = encode(link, micro=False)  # type: ignore[no-untyped-call]
    return ["".join(map(str, row)) for row in code.matrix]
