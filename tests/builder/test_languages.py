"""Each catalogue is whole and sound, and adding a language is adding one."""

import io
import json
import re
from html.parser import HTMLParser

import pytest
from babel.messages.pofile import read_po, write_po

from py_engine import RULE_SETS
from site_src.builder import catalogue
from site_src.builder.catalogue import LOCALES, all_languages, load_language, to_do
from site_src.builder.proofreading import faults, forms_of, read_catalogue
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import BuildError
from site_src.content.cast import CASTS
from site_src.content.site_map import pages

SHIPPED = sorted(LOCALES.glob("*.po"))
UNKNOWN_TO_BABEL = "qzz"
SEEDS = 'msgid "%(n)s seed for %(who)s"\nmsgid_plural "%(n)s seeds for %(who)s"\n'
HELLO = 'msgid "Hello, <b>%(name)s</b>"\n'


@pytest.fixture(scope="module")
def template():
    return catalogue.extract()


def messages(template):
    return [message for message in read_po(io.BytesIO(template)) if message.id]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_no_message_is_missing_fuzzy_or_mismatched(template, path):
    found = faults(read_po(io.BytesIO(template)), read_catalogue(path))
    assert [f"{message.id} {fault}" for message, fault in found] == []


def test_spanish_and_french_keep_their_own_punctuation():
    for message in filter(lambda message: message.id, load_language("es").catalog):
        for form in forms_of(message.string):
            assert form.count("¡") == form.count("!"), form
            assert form.count("¿") == len(re.findall(r"\S\?", form)), form
    for message in filter(lambda message: message.id, load_language("fr").catalog):
        for form in forms_of(message.string):
            assert not re.search(r"[^\xa0][!?;»]|[^\xa0]:(?!//)|«[^\xa0]|'", form), form


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("", "is missing"),
        (f'{HELLO}msgstr " "', "is not translated"),
        (f'#, fuzzy\n{HELLO}msgstr "Lumela, <b>%(name)s</b>"', "fuzzy"),
        (f'{HELLO}msgstr "Lumela, <b>%(lebitso)s</b>"', "must keep %(name)s"),
        (f'{HELLO}msgstr "%(x)s, <b>%(name)s</b>"', "has %(x)s"),
        (f'{HELLO}msgstr "100% <b>%(name)s</b>"', "lone %"),
        (f'{HELLO}msgstr "Lumela, <b>%(name)s"', "same <tags>"),
        (f'{SEEDS}msgstr[0] "%(n)s %(who)s"\nmsgstr[1] ""', "all 2 plural forms"),
        (f'{SEEDS}msgstr[0] "%(n)s"\nmsgstr[1] "%(n)s %(who)s"', "must keep %(who)s"),
        (f'{SEEDS}msgstr[0] "%(who)s"\nmsgstr[1] "%(who)s"', "must keep %(n)s"),
    ],
)
def test_a_faulty_message_is_listed_for_its_translator_and_stays_english(tmp_path, entry, fault):
    wanted = f'{SEEDS}msgstr[0] ""\nmsgstr[1] ""' if SEEDS in entry else f'{HELLO}msgstr ""'
    (tmp_path / "messages.pot").write_text(wanted)
    (tmp_path / "st.po").write_text(entry)
    (line,) = to_do(tmp_path)["st.po"]
    assert fault in line
    assert "Hello" in line or "seed" in line
    assert len(load_language("st", tmp_path).catalog) == 0


def test_a_plural_form_may_say_its_number_in_words(tmp_path):
    (tmp_path / "st.po").write_text(f'{SEEDS}msgstr[0] "A %(who)s"\nmsgstr[1] "%(n)s %(who)s"')
    assert len(load_language("st", tmp_path).catalog) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_catalogue_reads_the_same_however_notepad_saved_it(tmp_path, encoding):
    (tmp_path / "tw.po").write_bytes('msgid "Play"\r\nmsgstr "Di agorɔ"\r\n'.encode(encoding))
    assert load_language("tw", tmp_path).gettext("Play") == "Di agorɔ"


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("st.po", 'msgid "Play"\nmsgstr "Bapala é"'.encode("cp1252"), "not saved as UTF-8"),
        ("st.po", 'msgid "Play"\nmsgstr “Bapala”'.encode(), "st.po, line 2"),
        ("st.po", b'msgid "Play"\nmsgstr "Say "go" now"', "st.po, line 2"),
        ("st.po", b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;\\n"', "Plural-Forms"),
        ("st.po", b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=go();\\n"', "Plural-Forms"),
        ("Sesotho.po", b"", "language's code"),
        ("en.po", b"", "cannot be en"),
    ],
)
def test_a_catalogue_that_cannot_be_read_is_refused_with_the_cause(tmp_path, name, saved, cause):
    (tmp_path / name).write_bytes(saved)
    with pytest.raises(BuildError, match=cause):
        all_languages(tmp_path)


def test_a_language_of_one_country_has_its_own_folder_and_lang(tmp_path):
    (tmp_path / "pt_BR.po").touch()
    _, brazil = all_languages(tmp_path)
    assert (brazil.code, brazil.folder, brazil.name) == ("pt-BR", "pt-br/", "pt-BR")


def made_up(text):
    """Every word is ɛɔ", with a straight quotation mark. Tags and placeholders stay."""
    return re.sub(r"(<[^<> ][^<>]*>|%\(\w+\)[sd])|[A-Za-z]+", lambda word: word[1] or 'ɛɔ"', text)


@pytest.fixture(scope="module")
def made_up_site(workspace, template, tmp_path_factory):
    locales = tmp_path_factory.mktemp("locales")
    words = read_po(io.BytesIO(template))
    for message in filter(lambda message: message.id, words):
        forms = [made_up(form) for form in forms_of(message.id)]
        message.string = forms if message.pluralizable else forms[0]
    with (locales / f"{UNKNOWN_TO_BABEL}.po").open("wb") as file:
        write_po(file, words, omit_header=True)
    return build_site(workspace, build_runtime(workspace), languages=all_languages(locales))


class Words(HTMLParser):
    """All that a page shows or speaks in its own language."""

    SPOKEN = frozenset(["aria-label", "alt", "title", "placeholder", "label", "data-line"])
    SILENT = frozenset(["script", "style", "code", "kbd"])

    def __init__(self, html):
        super().__init__()
        self.found, self.skipping = [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if not self.skipping and (tag in self.SILENT or ("lang", "en") in attrs):
            self.skipping = tag
        self.found += [value for name, value in attrs if value and name in self.SPOKEN]

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, data):
        if not self.skipping:
            self.found.append(data)


def _words_in(text):
    return set(re.findall(r"[A-Za-z][a-z-]{2,}", text))


def test_one_catalogue_adds_a_whole_language_and_no_english_escapes_it(made_up_site):
    names = {word for cast in CASTS.values() for each in cast for word in _words_in(each.name)}
    codes = {
        *(name.rstrip("0123456789") for name in RULE_SETS),
        "off",
        "whiteboard",
        "seeds-and-stones",
    }
    for page in pages():
        html = made_up_site[f"{UNKNOWN_TO_BABEL}/{page.path}"].decode()
        assert f'<html lang="{UNKNOWN_TO_BABEL}">' in html
        assert f'hreflang="{UNKNOWN_TO_BABEL}"' in made_up_site[page.path].decode()
        for late in re.findall(r'data-markup="[./]*(.*?)"', html):
            html += json.loads(made_up_site[late])
        assert 'ɛɔ"' not in html, "A quotation mark could end an attribute."
        text = " ".join(Words(html).found).replace(page.path, "")
        assert _words_in(text) <= names | codes, page.path


def test_no_english_sentence_stays_in_a_language_s_scripts(made_up_site, template):
    html = b"".join(made_up_site[f"{UNKNOWN_TO_BABEL}/{page.path}"] for page in pages()).decode()
    paths = set(re.findall(r'(assets/[\w-]+\.js)"', html))
    scripts = b"".join(made_up_site[path] for path in paths).decode()
    english = [form for message in messages(template) for form in forms_of(message.id)]
    assert "ɛɔ" in scripts
    sentences = [text for text in english if " " in text and made_up(text) != text]
    assert [text for text in sentences if f'"{text}"' in scripts] == []


def test_only_a_language_that_needs_more_letters_gets_more_of_the_font(made_up_site, dist):
    (sheet,) = re.findall(
        r"assets/letters-\w+\.css", made_up_site[f"{UNKNOWN_TO_BABEL}/index.html"].decode()
    )
    fonts = re.findall(r"url\((.*?)\)", made_up_site[sheet].decode())
    assert [name.split("-normal")[0][:16] for name in fonts] == ["andika-latin-ext"] * 2
    assert all(f"assets/{name}" in made_up_site for name in fonts)
    for home in ("index.html", "es/index.html", "fr/index.html"):
        assert "assets/letters-" not in (dist / home).read_text("utf-8")


@pytest.mark.parametrize(("code", "note"), [("es", "automática"), ("fr", "automatique")])
def test_a_language_s_pages_say_how_they_were_made_and_lead_to_each_other(dist, code, note):
    for page in pages():
        file = dist / code / page.path
        html = file.read_text("utf-8")
        assert f'<html lang="{code}">' in html
        assert note in re.search('class="translation-note">(.*?)<', html)[1]
        for address in re.findall(r'<a (?![^>]*hreflang)[^>]*href="([^"#:]+\.html)', html):
            assert (file.parent / address).resolve().is_relative_to(dist / code), (file, address)
    manifest = json.loads((dist / code / "app/manifest.json").read_bytes())
    assert (manifest["lang"], manifest["start_url"]) == (code, "../index.html")
    assert all((dist / code / "app" / icon["src"]).is_file() for icon in manifest["icons"])
