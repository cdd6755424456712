"""Turns a file's bytes into text."""

import math

ENCODINGS = [
    *("utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be"),
]

_DOCUMENT_SIGNATURES = (b"{\\rtf", b"%PDF", b"PK\x03\x04")


def text_of(data: bytes) -> str | None:
    """None for what is not plain text."""
    # Imported here, since the browser fetches it only for this. Writing a game needs none of it.
    from charset_normalizer import from_bytes

    # Moves look like noise beside prose, so no reading is ruled out for that.
    decoded = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    text = str(decoded).rstrip("\0")
    if decoded is None or "\0" in text or data.startswith(_DOCUMENT_SIGNATURES):
        return None
    return text
