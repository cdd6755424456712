import os
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from site_src.builder.cli import main
from site_src.builder.workspace import digest
from tools.host import read_site

ROOT = Path(__file__).parents[2]


def test_serve_prints_an_address_where_the_site_is(tmp_path):
    command = [sys.executable, "-m", "site_src.builder", "serve", "--port=0", "--zip"]
    command += ["--single-file", "--contact", "<b>help</b>@school.example"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stdout if "http://" in line)
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            home = build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
    assert b"&lt;b&gt;help&lt;/b&gt;@school.example" in home
    with zipfile.ZipFile(tmp_path / "seeds-and-stones.zip") as archive:
        assert archive.read("index.html") == home
    assert b"help&lt;/b&gt;" in (tmp_path / "seeds-and-stones.html").read_bytes()


def test_a_busy_port_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use. Choose another with --port"):
            main(["serve", f"--port={port}", f"--out={tmp_path}"])


def test_a_missing_node_is_named_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"node was not found\. Install Node\.js 20"):
        main(["build", f"--out={tmp_path}"])


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache with XDG_CACHE_HOME")
def test_an_installed_wheel_builds_the_same_site_outside_the_checkout(dist, workspace, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    # A warm cache, so that the test needs no network.
    cache = tmp_path / "seeds-and-stones" / digest((ROOT / "package-lock.json").read_bytes())
    cache.mkdir(parents=True)
    (cache / "node_modules").symlink_to(workspace.node_modules)
    (cache / ".cache").symlink_to(workspace.cache)
    for name in ("tsconfig.json", "package-lock.json"):
        (cache / name).symlink_to(tmp_path / "installed/site_src/npm" / name)

    environment = {"PYTHONPATH": str(tmp_path / "installed"), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run(
        [sys.executable, "-m", "site_src.builder", "build"],
        cwd=tmp_path,
        env=os.environ | environment,
        check=True,
    )
    assert read_site(tmp_path / "dist") == read_site(dist)
