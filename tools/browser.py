"""Finds or installs the Chromium that the tests and the benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_INSTALLED = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
    os.path.expandvars(r"%LocalAppData%\Google\Chrome\Application\chrome.exe"),
)

# A name for 127.0.0.1 that the browser does not trust as it trusts localhost: plain HTTP.
PLAIN_HOST = "school.test"
# Chromium draws its own address bar in each new profile, unseen, for about what a game costs.
_ADDRESS_BAR = "PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup"
# Only the last --disable-features counts, so ours has to repeat Playwright's.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning"
)
ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={_ADDRESS_BAR},{_OFF_IN_PLAYWRIGHT}",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
]
# Optimising the interpreter costs a second, which a page that lives for three never earns back.
# Benchmarks must not use this.
SHORT_LIVED = "--js-flags=--wasm-tiering-budget=1000000000"
# With no memory for tiles, a page is laid out as ever, but never painted.
_UNPAINTED = ["--force-gpu-mem-available-mb=0", "--log-level=3"]  # or each frame complains
# Nothing passes between processes, and a new tab finds fonts and scripts ready. Such a browser
# can have only one profile.
IN_ONE_PROCESS = "--single-process"
# The same engine without the browser around it, in which a new profile costs a third as much.
_HEADLESS_SHELL = "chromium-headless-shell"


def installed_browser() -> str | None:
    """The program named by SEEDS_BROWSER, or else an installed Chromium or Chrome."""
    return os.environ.get("SEEDS_BROWSER") or next(
        filter(None, map(shutil.which, _INSTALLED)), None
    )


def launch(playwright: Playwright, *more: str) -> Browser:
    return playwright.chromium.launch(executable_path=installed_browser(), args=[*ARGUMENTS, *more])


def launch_light(playwright: Playwright, *more: str) -> Browser:
    """The cheapest browser for a test. Its screenshots are blank."""
    shell = None if os.environ.get("SEEDS_BROWSER") else shutil.which(_HEADLESS_SHELL)
    return playwright.chromium.launch(
        executable_path=shell or installed_browser(),
        args=[*ARGUMENTS, SHORT_LIVED, *_UNPAINTED, *more],
    )


def ensure_browser() -> None:
    """Use an installed browser; else Debian's package, when root; else Playwright's download."""
    if not installed_browser():
        install_debian_packages("chromium")
    if not os.environ.get("SEEDS_BROWSER") and not shutil.which(_HEADLESS_SHELL):
        install_debian_packages(_HEADLESS_SHELL)
    if installed_browser():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Downloading Playwright's Chromium ...", flush=True)
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(download, check=False).returncode:
        sys.exit(
            "No browser to test with. Install Chromium or Chrome, or set SEEDS_BROWSER to one."
        )


def install_debian_packages(*packages: str) -> None:
    """Does nothing unless run as root on Debian."""
    if sys.platform == "linux" and os.geteuid() == 0 and _is_debian():
        print(f"Installing Debian's {', '.join(packages)} ...", flush=True)
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *step], env=quietly, check=False)


def _is_debian() -> bool:
    # Ubuntu has apt too, but its chromium package only points at a snap.
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split()
