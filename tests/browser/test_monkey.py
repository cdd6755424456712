"""A short run of tools/monkey.py."""

import pytest

from tools.monkey import PHONE, Fault, Monkey

SEED = 2


@pytest.mark.cold  # as it goes offline
@pytest.mark.parametrize("rules", ["morabaraba-sesotho", "nam-nam"])
def test_random_input_raises_no_error_sticks_no_board_and_loses_no_save(
    new_context, site_url, rules
):
    monkey = Monkey(new_context(service_workers="allow", viewport=PHONE), site_url, seed=SEED)
    monkey.play(rules, actions=60, upsets=0.04)

    assert monkey.done.total() == 60


def test_the_monkey_notices_a_lost_save(new_context, site_url):
    profile = new_context(viewport=PHONE)
    profile.add_init_script("if (location.host) localStorage.clear()")
    with pytest.raises(Fault, match="and now has"):
        Monkey(profile, site_url, seed=SEED).play("oware", actions=3, upsets=0)
