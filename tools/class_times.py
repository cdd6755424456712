"""Time pastes of up to 5,000 rows on the class page, in Chromium: python -m tools.class_times"""

import random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from py_engine.progress.code import code_of
from py_engine.progress.content_index import CODE_PLACES
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.browser import launch
from tools.host import Host

SIZES = (400, 1000, 2500, 5000)
RUNS = 3

# Milliseconds from the press, or else from the start of the page's load, until the rows are drawn.
TIMER = """async ([text, rows]) => {
  const frame = () => new Promise(requestAnimationFrame);
  document.querySelector("textarea").value = text;
  await frame();
  await frame();
  const started = text ? performance.now() : 0;
  if (text) document.querySelector("[data-action=add-pupils]").click();
  while (document.querySelector("tbody").rows.length < rows) await frame();
  await frame();
  await frame();
  return performance.now() - started;
}"""


def pasted_rows(count: int) -> str:
    """As from a form, with no header to help. No two codes are alike, so no cache helps either."""
    chance = random.Random(count)
    codes = (code_of(chance.sample(CODE_PLACES, chance.randint(4, 30))) for _ in range(count))
    return "\n".join(
        f"3/12/2026 10:32:11\tpupil{at}@school.example\tAma Owusu {at}\t{code}"
        for at, code in enumerate(codes)
    )


def timed(browser: Browser, address: str, rows: int) -> tuple[float, float]:
    """A first paste into a new browser profile, and then a reload."""
    page = browser.new_page(service_workers="block")
    page.goto(f"{address}#do={','.join(CODE_PLACES[:6])}")
    page.get_by_text("The task was added.").wait_for(timeout=120_000)
    paste = page.evaluate(TIMER, [pasted_rows(rows), rows])
    page.reload()
    reload = page.evaluate(TIMER, ["", rows])
    page.close()
    return paste, reload


def main() -> None:
    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    print("| rows | paste and draw | a row | reload |\n|---|---|---|---|")
    with Host({"/": site}, cache_control="max-age=600") as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for rows in SIZES:
            runs = [timed(browser, f"{host.url}teachers/class.html", rows) for _ in range(RUNS)]
            paste, reload = map(median, zip(*runs, strict=True))
            cells = [f"{paste / 1000:.2f} s", f"{paste / rows:.1f} ms", f"{reload / 1000:.1f} s"]
            print(f"| {rows:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
