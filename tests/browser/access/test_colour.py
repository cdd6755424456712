"""Nothing rests on hue. Contrast is worked out from screenshots, as four kinds of eye see them."""

import base64

import numpy as np
import pytest
from playwright.sync_api import expect

from site_src.content.cast import CASTS

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear light.
EYES = {
    "typical, or in greyscale": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
LEAST = 3

LIGHT, DARK = "d6", "d2"
TWO_PIECES = f"position={LIGHT}/{DARK}/5/5"
# Distances from a piece's middle, in piece widths, as boards/pieces.html draws it.
COW_RIM, STONE_EDGE, FACE = 0.43, 0.46, 0.38

# A first game has one, which would lie over the ground that is measured.
NO_POINTING_HAND = """if (location.host) for (const game of ["morabaraba", "morris"])
    localStorage[`seeds-and-stones/player-1/notes/first-game:${game}`] = "over";"""

DECODE = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return [image.height, image.width, new Uint8Array(data.buffer).toBase64()];
}"""


pytestmark = pytest.mark.painted


@pytest.fixture
def page(new_context):
    context = new_context()
    context.add_init_script(NO_POINTING_HAND)
    return context.new_page()


def photograph(part):
    """Its pixels, in linear light."""
    return photograph_box(part.page, part.bounding_box())


def photograph_together(parts):
    """The same for each part, cut from one screenshot."""
    boxes = [part.bounding_box() for part in parts]
    spans = [(round(b["x"]), round(b["y"]), int(b["width"]), int(b["height"])) for b in boxes]
    left, top = (min(span[axis] for span in spans) for axis in (0, 1))
    right, bottom = (max(span[axis] + span[axis + 2] for span in spans) for axis in (0, 1))
    around = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    pixels = photograph_box(parts[0].page, around)
    return [pixels[y - top :, x - left :][:height, :width] for x, y, width, height in spans]


def photograph_box(page, box):
    png = base64.b64encode(page.screenshot(clip=box)).decode()
    height, width, data = page.evaluate(DECODE, png)
    pixels = np.frombuffer(base64.b64decode(data), np.uint8).reshape(height, width, 4)
    values = pixels[..., :3] / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    """WCAG's ratio, for the eye that does worst."""
    seen = [
        sorted(LUMINANCE @ np.clip(np.dot(eye, colour), 0, 1) for colour in (one, other))
        for eye in EYES.values()
    ]
    return min((light + 0.05) / (dark + 0.05) for dark, light in seen)


def both_pieces(game, edge):
    """The colours of their edges, and then of their faces."""
    pieces = photograph_together([game.point(at).locator("svg") for at in (LIGHT, DARK)])
    return zip(*(piece_colours(pixels, edge) for pixels in pieces), strict=True)


def piece_colours(pixels, edge):
    """The middling colour of a piece's edge, and the mean of its face."""
    across = [(np.arange(size) + 0.5) / size - 0.5 for size in pixels.shape[:2]]
    distance = np.hypot(*np.meshgrid(*across, indexing="ij"))
    return np.median(pixels[abs(distance - edge) < 0.01], 0), pixels[distance < FACE].mean(0)


def ground_colours(game):
    """The mean colour of a patch in each gap between the board's points."""
    pixels = photograph(game.board)
    spots = [round(len(pixels) * (20 + 100 * step) / 740) for step in range(1, 7)]
    return [pixels[y - 6 : y + 6, x - 6 : x + 6].mean((0, 1)) for x in spots for y in spots]


def measure(game, name, links, edge):
    """For each link, the worst contrast of an edge with the ground, and that of the two faces."""
    ground = None
    for link in links:
        game.open(name, link)
        game.expect_position(link.split("position=")[1])
        ground = ground or ground_colours(game)
        edges, faces = both_pieces(game, edge)
        yield link, min(contrast(e, patch) for e in edges for patch in ground), contrast(*faces)


def test_contrast_is_judged_by_the_eye_that_does_worst():
    black, white, red = np.zeros(3), np.ones(3), np.array([1, 0, 0])
    assert contrast(black, white) == pytest.approx(21, abs=0.01)
    assert contrast(black, red) == pytest.approx(3.3, abs=0.1)  # 5.25 to a typical eye


@pytest.mark.parametrize(("name", "edge"), [("morabaraba", COW_RIM), ("morris", STONE_EDGE)])
def test_every_tint_stands_out_from_the_board_and_keeps_the_sides_apart(game, name, edge):
    opponents = ["friend", *(each.opponent for each in CASTS[name])]
    game.page.set_viewport_size({"width": 1500, "height": 1100})
    links = [f"opponent={each}&{TWO_PIECES}/{side}" for each in opponents for side in (1, 2)]
    figures = list(measure(game, name, links, edge))
    print(*(f"{link}: board {a:.2f}, sides {b:.2f}" for link, a, b in figures), sep="\n")
    assert [each for each in figures if min(each[1:]) < LEAST] == []


@pytest.mark.parametrize(("name", "edge"), [("morabaraba", COW_RIM), ("morris", STONE_EDGE)])
def test_a_browser_that_darkens_pages_keeps_the_sides_apart(game, name, edge):
    browser = game.page.context.new_cdp_session(game.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    game.open(name, f"opponent=friend&{TWO_PIECES}/1")
    game.page.locator("[data-extras]").wait_for(state="detached")
    # It recolours a small drawing in one way, and a large one in another.
    for width, height in (390, 750), (1366, 650):
        game.page.set_viewport_size({"width": width, "height": height})
        _, (light, dark) = both_pieces(game, edge)
        assert contrast(light, dark) >= LEAST, width


def test_a_browser_that_darkens_pages_leaves_the_mover_s_name_readable(game):
    browser = game.page.context.new_cdp_session(game.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    game.open("oware", "opponent=friend").press("Face to face")
    game.page.get_by_role("dialog").get_by_role("button", name="Play").click()
    pixels = photograph(game.page.locator("[data-facing] [data-to-move] .seat-name"))
    assert contrast(pixels.min((0, 1)), pixels.max((0, 1))) >= 4.5


def test_a_character_s_painted_row_parts_from_the_bare_wood(game):
    for character in CASTS["oware"]:
        game.open("oware", f"opponent={character.opponent}")
        expect(game.page.locator("[data-flavour]")).to_contain_text(character.name)
        # Beside each pit's numeral, which is above a far pit and below a near one.
        far = photograph(game.point("c"))[6:16, 4:14]
        near = photograph(game.point("C"))[-16:-6, 4:14]
        assert contrast(far.mean((0, 1)), near.mean((0, 1))) > 2, character.name


def test_a_contrast_theme_keeps_the_marks_and_shows_whose_turn_it_is(game):
    game.open("morris", "opponent=friend&position=a1d1g4g7/b4c3e5f6/0/0/1").click("g4")
    game.page.mouse.move(0, 0)
    game.page.emulate_media(color_scheme="dark")
    usual = [photograph(game.point(point)) for point in ("g4", "g1", "a1")]
    game.page.emulate_media(forced_colors="active")
    for point, pixels in zip(("g4", "g1", "a1"), usual, strict=True):
        assert np.abs(photograph(game.point(point)) - pixels).mean() < 0.01, point
    borders = "seats => seats.map(seat => getComputedStyle(seat).borderStyle)"
    assert game.page.locator(".seat").evaluate_all(borders) == ["solid", "double"]


def test_the_page_is_dark_on_a_dark_screen_and_light_on_paper(page, site_url):
    def ink():
        colour = page.locator("h1").evaluate("title => getComputedStyle(title).color")
        return max(map(int, colour.strip("rgb()").split(",")))

    page.goto(site_url + "oware/rules.html")
    page.emulate_media(color_scheme="dark")
    assert ink() > 200
    page.emulate_media(media="print")
    assert ink() < 60
