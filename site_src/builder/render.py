"""Renders pages with Jinja."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from site_src.builder.catalogue import Language
from site_src.builder.icons import icon_shapes
from site_src.builder.workspace import SOURCE, Workspace, digest
from site_src.content.page import Page

TEMPLATES = SOURCE / "pages"
MANIFEST = "app/manifest.json"


def _compiled_templates(workspace: Workspace) -> FileSystemBytecodeCache:
    """Compiling costs more than rendering. Jinja notices a changed template, but not a setting."""
    name = f"templates-{digest(jinja2.__version__, Path(__file__).read_bytes())}"
    return FileSystemBytecodeCache(str(workspace.cached(name, lambda _: None)))


class _Unindented(Extension):
    """A template's indentation is for its reader, and many hosts would send it uncompressed."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Renderer:
    """Renders one page at a time, so that `url` is a true global, which macros can call too."""

    def __init__(
        self, workspace: Workspace, language: Language, shared: Mapping[str, object]
    ) -> None:
        self._workspace = workspace
        self.language = language
        self._folder = "."
        self._icon_prefix = "icon"
        self._icons_used: dict[str, str] = {}
        self.environment = Environment(
            loader=FileSystemLoader(TEMPLATES),
            bytecode_cache=_compiled_templates(workspace),
            auto_reload=False,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            extensions=["jinja2.ext.i18n", _Unindented],
        )
        self.environment.policies["ext.i18n.trimmed"] = True
        self.environment.policies["json.dumps_kwargs"] = {
            "separators": (",", ":"),
            "ensure_ascii": False,
        }
        self.environment.install_gettext_translations(  # type: ignore[attr-defined]
            language.translations, newstyle=True
        )
        self.environment.globals.update(
            shared,
            url=self.url,
            icon=self.icon,
            language=language.code,
        )

    def render(self, page: Page) -> bytes:
        html = self._fill(page.template, page, icon_prefix="icon")
        return html.replace("</body>", f"{self._icon_sprite()}</body>").encode()

    def render_extras(self, page: Page) -> str:
        assert page.extras is not None
        return self._fill(page.extras, page, icon_prefix="extra-icon") + self._icon_sprite()

    def _fill(self, template: str, page: Page, icon_prefix: str) -> str:
        self._folder = posixpath.dirname(self.language.folder + page.path) or "."
        self._icon_prefix = icon_prefix
        self._icons_used.clear()
        return self.environment.get_template(template).render({**page.context, "this_page": page})

    def url(self, address: str, language: Language | None = None) -> str:
        """An address in the site, as seen from the page being rendered, and in its language."""
        path, mark, fragment = address.partition("#")
        if path.endswith(".html") or path == MANIFEST:
            path = (language or self.language).folder + path
        return posixpath.relpath(f"/{path}", f"/{self._folder}") + mark + fragment

    def icon(self, name: str) -> Markup:
        """A Lucide icon. It is decoration: a word always stands beside it."""
        symbol = f"{self._icon_prefix}-{name}"
        self._icons_used[symbol] = icon_shapes(self._workspace, name)
        return Markup(
            f'<svg class="icon" aria-hidden="true" fill="none"><use href="#{symbol}"/></svg>'
        )

    def _icon_sprite(self) -> str:
        """Each of the page's icons, drawn once: some appear dozens of times."""
        symbols = "".join(
            f'<symbol id="{symbol}" viewBox="0 0 24 24">{shapes}</symbol>'
            for symbol, shapes in self._icons_used.items()
        )
        return symbols and f'<svg display="none">{symbols}</svg>\n'
