"""Puts the whole site together, as a mapping from each file's address to its contents."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from site_src.builder.assets import asset_path, bundle_scripts, bundle_styles, page_files
from site_src.builder.catalogue import Language, all_languages
from site_src.builder.fonts import extra_letters
from site_src.builder.notices import notices
from site_src.builder.offline import offline_files
from site_src.builder.packing import CheckedFile
from site_src.builder.picture_sheet import PICTURE_SHEET, picture_sheet
from site_src.builder.render import MANIFEST, Renderer
from site_src.builder.runtime import page_settings
from site_src.builder.workspace import BUILDER, Workspace
from site_src.content.pictures import PICTURES
from site_src.content.site_map import data_files, pages

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "connect-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'"
)


def build_site(
    workspace: Workspace,
    runtime: Mapping[str, CheckedFile],
    *,
    contact: str | None = None,
    languages: Sequence[Language] | None = None,
) -> dict[str, bytes]:
    languages = languages or all_languages()
    with ThreadPoolExecutor() as pool:  # Each bundle is another program's work.
        scripts = pool.map(lambda language: bundle_scripts(workspace, language), languages)
        wordless = bundle_styles(workspace) | {PICTURE_SHEET: picture_sheet(workspace)}
        site_pages = pages()
    common = {f"app/{file.name}": file.read_bytes() for file in (BUILDER / "app").iterdir()}
    manifest = common.pop(MANIFEST)
    common |= {data.path: data.text.encode() for data in data_files()}
    common["NOTICES.txt"] = notices(workspace).encode()
    shared = {
        "contact": contact,
        "content_policy": CONTENT_POLICY,
        "languages": languages,
        "pictures": PICTURES,
        "runtime": page_settings(runtime),
    }

    editions = {}  # All that one language needs, by its folder.
    for language, its_scripts in zip(languages, scripts, strict=True):
        bundles = wordless | its_scripts | extra_letters(workspace, language)
        assets = {name: asset_path(name, contents) for name, contents in bundles.items()}
        renderer = Renderer(workspace, language, {**shared, "assets": assets})
        files = common | {assets[name]: contents for name, contents in bundles.items()}
        files[language.folder + MANIFEST] = _translate_manifest(manifest, language)
        for page in site_pages:
            files |= page_files(renderer, page)
        editions[language.folder] = files

    site = {path: contents for files in editions.values() for path, contents in files.items()}
    site |= offline_files(workspace, editions, site_pages, runtime)
    return site | {path: data for file in runtime.values() for path, data in file.hosted().items()}


def _translate_manifest(english: bytes, language: Language) -> bytes:
    """The installed app opens in this language, and may go on to any other."""
    manifest = json.loads(english)
    to_root = "../" * (language.folder.count("/") + 1)
    name = language.gettext(manifest["name"])
    manifest |= {"name": name, "short_name": name, "lang": language.code, "scope": to_root}
    for icon in manifest["icons"]:
        icon["src"] = f"{to_root}app/{icon['src']}"
    return json.dumps(manifest, ensure_ascii=False).encode()
