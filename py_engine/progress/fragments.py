"""The options of a link that a person has carried, perhaps inside a message."""

from urllib.parse import parse_qsl, quote

# A link in a sentence takes in what follows it.
_TRAILING = ".,;:!?)]>\"'\u201d\u2019\u00bb"


def options_in(text: str) -> dict[str, str]:
    """The first value of each. Text with no `#` is taken for a fragment itself."""
    fragment = next((word for word in text.split() if "#" in word and "=" in word), text.strip())
    fragment = fragment.split("#", 1)[-1].rstrip(_TRAILING).replace("&amp;", "&")
    return {name.lower(): value for name, value in reversed(parse_qsl(fragment))}


def escaped(text: str) -> str:
    """Nothing is left that could be taken for the end of a sentence."""
    return quote(text, safe="").replace(".", "%2E")
