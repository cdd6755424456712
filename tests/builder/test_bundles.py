import shutil

import pytest

from site_src.builder import bundles
from site_src.builder.workspace import Workspace


@pytest.fixture
def own_cache(workspace, tmp_path):
    for name in ("node_modules", "package-lock.json", "tsconfig.json"):
        (tmp_path / name).symlink_to(workspace.root / name)
    cast = bundles.cast_styles(workspace)
    shutil.copytree(cast, tmp_path / ".cache" / cast.name)
    return Workspace(tmp_path)


def test_a_bundle_is_made_once_and_again_when_an_import_changes(own_cache, tmp_path, monkeypatch):
    scripts = tmp_path / "scripts"
    scripts.mkdir()
    monkeypatch.setattr(bundles, "SCRIPTS", scripts)
    (scripts / "entry.ts").write_text('import "./part";')

    for word in (b"first", b"first", b"second"):
        (scripts / "part.ts").write_bytes(b'alert("%s");' % word)
        assert word in bundles.bundle(own_cache, [scripts / "entry.ts"])["entry.js"]

    assert len(list(own_cache.cache.glob("bundle-*/json"))) == 2
