"""The command: a fresh browser profile for each seed, until enough has been done."""

import argparse
import sys
from collections import Counter
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import monkey as package
from tools.browser import IN_ONE_PROCESS, launch_light
from tools.host import read_site
from tools.monkey.faults import Fault
from tools.monkey.monkey import PHONE, TABLET, Monkey
from tools.monkey.quick_site import host_of, quick_host_of

ACTIONS_A_SEED = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=package.__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"), help="a built site (dist)")
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1, help="the first; each has 1,000 actions")
    parser.add_argument(
        "--cold", action="store_true", help="start Python in every page, and go offline at times"
    )
    options = parser.parse_args()
    totals: dict[str, Counter[str]] = {}
    faults = 0
    hosting = (host_of if options.cold else quick_host_of)(read_site(options.site))
    with sync_playwright() as playwright, hosting as host:
        for seed, done in zip(count(options.seed), range(0, options.actions, ACTIONS_A_SEED)):
            with launch_light(playwright, IN_ONE_PROCESS) as browser:
                profile = browser.new_context(
                    reduced_motion="reduce",
                    viewport=PHONE if seed % 2 else TABLET,
                    service_workers="allow" if options.cold else "block",
                )
                monkey = Monkey(profile, host.url, seed, goes_offline=options.cold)
                try:
                    monkey.roam(min(ACTIONS_A_SEED, options.actions - done))
                except Fault as fault:
                    faults += 1
                    print(repr(fault), *fault.__notes__, sep="\n", flush=True)
            print(f"Seed {seed}: {monkey.screens.total()} actions", flush=True)
            counts = {"Screens": monkey.screens, "Deeds": monkey.deeds}
            for title, each in (counts | {"Records judged": monkey.ledger.gains}).items():
                totals.setdefault(title, Counter()).update(each)
    for title, total in totals.items():
        print(f"\n{title}", *(f"{n:7} {name}" for name, n in sorted(total.items())), sep="\n")
    print(f"\n{totals['Screens'].total()} actions, {faults} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
