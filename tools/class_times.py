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

FILL = """async (text) => {
  document.querySelector("textarea").value = text;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""

# Seconds from the press until the frame with the rows has been drawn.
TIMER = """async (rows) => {
  const body = document.querySelector("tbody");
  const started = performance.now();
  document.querySelector("[data-action=add-pupils]").click();
  await new Promise((done) => new MutationObserver(done).observe(body, { childList: true }));
  if (body.rows.length !== rows) throw new Error(`${body.rows.length} rows were drawn`);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - started) / 1000;
}"""


def pasted_rows(count: int) -> str:
    """As from a form, with no header to help. No two codes are alike, so no cache helps either."""
    chance = random.Random(count)
    codes = (code_of(chance.sample(CODE_PLACES, chance.randint(4, 30))) for _ in range(count))
    return "\n".join(
        f"3/12/2026 10:32:11\tpupil{at}@school.example\tAma Owusu {at}\t{code}"
        for at, code in enumerate(codes)
    )


def processor_time(browser: Browser) -> float:
    """Seconds, over all of the browser's processes. A busy machine changes this little."""
    answer = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return float(sum(process["cpuTime"] for process in answer["processInfo"]))


def timed(browser: Browser, address: str, rows: int) -> tuple[float, float]:
    """A first paste into a new browser profile, by the clock and by the processor."""
    page = browser.new_page(service_workers="block")
    page.goto(f"{address}#do={','.join(CODE_PLACES[:6])}")
    page.locator("thead .thing").first.wait_for(timeout=120_000)
    page.evaluate(FILL, pasted_rows(rows))
    before = processor_time(browser)
    times = page.evaluate(TIMER, rows), processor_time(browser) - before
    page.close()
    return times


def main() -> None:
    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    print("| rows | by the clock | processor time | of that, a row |\n|---|---|---|---|")
    with Host({"/": site}, cache_control="max-age=600") as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for rows in SIZES:
            runs = [timed(browser, f"{host.url}teachers/class.html", rows) for _ in range(RUNS)]
            clock, processor = map(median, zip(*runs, strict=True))
            cells = [f"{clock:.1f} s", f"{processor:.1f} s", f"{processor / rows * 1000:.1f} ms"]
            print(f"| {rows:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
