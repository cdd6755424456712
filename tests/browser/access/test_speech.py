"""The speaker button, which turns reading aloud on and off."""

from playwright.sync_api import expect

from tests.browser.access.voices import LOCAL_ENGLISH, give_voices, spoken, still_to_say

REMOTE_ENGLISH = {"name": "Remote", "lang": "en-US", "localService": False, "default": True}
LOCAL_ZULU = {"name": "Zulu", "lang": "zu-ZA", "localService": True}
ADD_VOICE = """voice => {
    speechSynthesis.voices.push(voice);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def test_only_a_local_voice_of_the_pages_language_is_offered_or_used(game):
    page = game.page
    give_voices(page, [REMOTE_ENGLISH, LOCAL_ZULU])
    game.open("morris", "opponent=friend&speak=on").play("d6")
    page.locator("[data-action=speak]").wait_for(state="attached")
    expect(game.button("Read aloud")).to_be_hidden()
    assert spoken(page) == ""

    page.evaluate(ADD_VOICE, LOCAL_ENGLISH | {"lang": "en_GB"})
    expect(game.button("Read aloud")).to_be_visible()
    assert page.evaluate("() => speechSynthesis.spoken.map(each => each.voice.name)") == ["Local"]


def test_the_speaker_turns_reading_on_and_off_and_each_thing_is_read_once(game):
    page, speaker = game.page, game.button("Read aloud")
    give_voices(page)
    game.open("morris", "opponent=relaxed&position=a7d7/b2f4/5/5/1").press("Read aloud")
    assert spoken(page) == "Your turn. Tap a spot to place a piece."
    expect(speaker).to_have_attribute("aria-pressed", "true")
    speaker.click()
    assert still_to_say(page) == ""
    expect(speaker).to_have_attribute("aria-pressed", "false")

    game.press("Hint").expect_status("Hint:")
    assert spoken(page) == ""
    speaker.click()
    assert spoken(page).startswith("Hint:")

    game.reload()
    expect(speaker).to_have_attribute("aria-pressed", "true")
    spoken(page)
    game.play("g7xb2")
    assert spoken(page) == (
        "A mill! Take a piece with a red ring. You took a piece! The computer is thinking… "
        "The computer placed a piece. Your turn. Tap a spot to place a piece."
    )
    game.click("a7")
    assert still_to_say(page) == "That spot is taken."


def test_a_teachers_link_reads_the_lessons_for_as_long_as_its_tab_lasts(game, site_url):
    page, learn = game.page, f"{site_url}oware/learn.html"
    give_voices(page.context)
    page.goto(f"{learn}#step=sow&speak=on")
    game.wait()
    expect(game.notices).to_be_hidden()
    assert spoken(page).endswith("Tap a pit in your row to sow its seeds.")
    game.play("A")
    assert spoken(page) == "Well done! You drop one seed in each pit along the way."

    page.evaluate("() => { speechSynthesis.refuses = true }")
    page.get_by_role("link", name="Next").click()
    expect(game.button("Read aloud")).to_have_attribute("data-blocked", "")
    page.evaluate("() => { speechSynthesis.refuses = false }")
    expect(game.press("Read aloud").button("Read aloud")).not_to_have_attribute("data-blocked", "")

    page.goto(f"{site_url}morris/learn.html#step=place")
    expect(game.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    other_tab = page.context.new_page()
    other_tab.goto(f"{learn}#step=sow")
    expect(other_tab.get_by_label("Read aloud")).to_have_attribute("aria-pressed", "false")


def test_an_ipad_speaks_from_the_first_tap_on_and_never_in_a_joke_voice(game):
    page, speaker = game.page, game.button("Read aloud")
    apples = ("speech.synthesis.voice.Bahh", "eloquence.en-US.Eddy", "voice.compact.en-US.Samantha")
    each = {"lang": "en-US", "localService": True, "default": True}
    give_voices(page, [each | {"voiceURI": f"com.apple.{name}"} for name in apples])
    page.add_init_script("speechSynthesis.waitsForTap = true")
    game.open("oware", "opponent=relaxed&speak=on")
    expect(speaker).to_have_attribute("data-blocked", "")

    game.play("A")

    expect(speaker).not_to_have_attribute("data-blocked", "")
    used = page.evaluate("() => speechSynthesis.spoken.map(each => each.voice.voiceURI)")
    assert set(used) == {f"com.apple.{apples[-1]}"}
    assert spoken(page).endswith("Tap a pit to sow.")


def test_the_link_maker_can_turn_reading_on(page, site_url):
    page.goto(site_url + "teachers/embed.html")
    page.get_by_role("group", name="Read aloud").get_by_label("Always").check()
    assert page.get_by_label("Link", exact=True).input_value().endswith("&speak=on")
