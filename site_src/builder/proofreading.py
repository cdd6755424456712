"""Reads a translator's catalogue, and says what is wrong with it in a translator's words."""

import gettext
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from charset_normalizer import from_bytes

from site_src.builder.workspace import BuildError

TAG = re.compile(r"</?[a-zA-Z][^<>]*>?")
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
# "One seed" says its number in words, so a plural form may leave the count out.
_COUNTS = {"%(n)s", "%(num)s", "%(num)d"}
_ENTRY_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)?\s*"(?:[^"\\]|\\.)*"')


def read_catalogue(path: Path) -> Catalog:
    decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16"], threshold=math.inf)
    if not decoded:
        raise BuildError(f"{path.name} is not saved as UTF-8. Save it again as UTF-8.")
    text = str(decoded.best()).replace("\r\n", "\n")
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        # Babel would drop a letter from each end of a line that has lost its quotation marks.
        if line and not line.startswith("#") and not _ENTRY_LINE.fullmatch(line):
            raise BuildError(
                f"{path.name}, line {number}: put the words between two straight quotation "
                f'marks ("), and write \\" or “ ” for any inside them: {line}'
            )
    try:
        # The header may name the language. Until it does, the file's name gives the plural rule.
        catalog = read_po(io.StringIO(text), locale=path.stem.replace("-", "_"), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from None
    _check_plural_rule(path, catalog)
    return catalog


def _check_plural_rule(path: Path, catalog: Catalog) -> None:
    try:
        form_of = gettext.c2py(catalog.plural_expr)
        is_sound = all(0 <= form_of(n) < catalog.num_plurals for n in range(200))
    except (ValueError, ZeroDivisionError):
        is_sound = False
    if not is_sound:
        raise BuildError(
            f"{path.name}: its Plural-Forms line is not a rule for {catalog.num_plurals} forms. "
            "English has: nplurals=2; plural=(n != 1);"
        )


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def fault_of(message: Message, plural_forms: int) -> str | None:
    """Why this translation cannot be shown, if it cannot."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if not any(form.strip() for form in forms):
        return "is not translated"
    if message.fuzzy:
        return 'is marked "fuzzy" (needs work)'
    if message.pluralizable and sum(bool(form.strip()) for form in forms) != plural_forms:
        return f"needs all {plural_forms} plural forms"
    wanted = set(_PLACEHOLDER.findall(" ".join(english)))
    optional = _COUNTS if message.pluralizable else set()
    for form in forms:
        found = set(_PLACEHOLDER.findall(form))
        if lost := wanted - found - optional:
            return f"must keep {' and '.join(sorted(lost))}"
        if strange := found - wanted:
            return f"has {' and '.join(sorted(strange))}, which the English does not"
        if "%" in _PLACEHOLDER.sub("", form.replace("%%", "")):
            return "has a lone %: write %% for a percent sign"
        if sorted(TAG.findall(form)) != sorted(TAG.findall(english[-1])):
            return "must have the same <tags> as the English"
    if message.pluralizable and (lost := wanted - set(_PLACEHOLDER.findall(" ".join(forms)))):
        return f"must keep {' and '.join(sorted(lost))}"
    return None


def faults(template: Catalog, catalog: Catalog) -> Iterator[tuple[Message, str]]:
    """Each of the site's messages that will be shown in English, and why."""
    for wanted in template:
        if not wanted.id:
            continue
        given = catalog.get(wanted.id, wanted.context)
        if given is None or given.pluralizable != wanted.pluralizable:
            yield wanted, "is missing"
        elif fault := fault_of(given, catalog.num_plurals):
            yield wanted, fault
