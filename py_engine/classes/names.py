"""A name as it is shown, and as it is compared."""

import re
import unicodedata

LONGEST_NAME = 80

# What cannot be seen, or would turn the words around it back to front. Joiners are part of names.
_UNSEEN = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_TYPED_ALIKE = str.maketrans(",.\u2018\u2019\u02bc\u2010\u2011\u2013", "  '''---")


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def tidy(name: str) -> str:
    return _SPACES.sub(" ", visible(name)).strip()[:LONGEST_NAME].strip()


def name_key(name: str) -> str:
    """The same for one name, whatever its case, spacing, commas and full stops.

    Accents and the order of the words count: René is not Rene, and Li Wei is not Wei Li.
    """
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_TYPED_ALIKE)
    return re.sub(" ?- ?", "-", " ".join(folded.split())) or name


def plain_words(text: str) -> list[str]:
    """In lower case and without accents, to be looked up in the vocabulary."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return _WORD.findall(_ACCENT.sub("", letters))
