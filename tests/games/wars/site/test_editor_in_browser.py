import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from playhall.games.wars.art.pictures import Scene, draw
from playhall.games.wars.maps import read_map
from tests.games.wars.site.visitors import DUEL, get, stored, tile_point

pytestmark = pytest.mark.browser


class Editor:
    def __init__(self, page):
        self.page, self.board = page, page.locator("#editor-board")
        expect(page.locator("#editor-balance")).not_to_be_empty()

    def draw(self, brush, *tiles):
        self.page.get_by_role("radio", name=brush, exact=True).check()
        self.board.hover(position=tile_point(self.board, *tiles[0]))
        self.page.mouse.down()
        for tile in tiles[1:]:
            self.board.hover(position=tile_point(self.board, *tile))
        self.page.mouse.up()

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def load(self, text):
        self.page.get_by_label("Import AWBW").set_input_files(
            {"name": "m.txt", "mimeType": "text/plain", "buffer": text.encode()}
        )

    def exported(self, button="Export text"):
        with self.page.expect_download() as download:
            self.press(button)
        return read_map(download.value.path().read_bytes())


def test_a_map_is_drawn_with_symmetry_undone_kept_over_a_reload_and_saved(wars, ada, tabs):
    editor = Editor(page := tabs.open(wars, "/games/wars/editor", ada, size=(1100, 900)))
    for label, value in (("Name", "Drawn Ford"), ("Width", "6"), ("Height", "4")):
        page.get_by_label(label, exact=True).fill(value)
        page.keyboard.press("Tab")
    editor.draw("HQ", (0, 0))
    editor.draw("Base", (0, 1))
    editor.draw("Road", (1, 0), (3, 0), (3, 1))
    editor.draw("Mountain", (5, 0))
    editor.press("Undo")
    page.get_by_label("Symmetry").select_option("none")
    page.get_by_label("Army", exact=True).select_option("bm")
    editor.draw("Infantry", (4, 2))
    expect(page.locator("#editor-balance")).to_contain_text("Every army holds")

    page.reload()
    drawn = Editor(page).exported("Export JSON")
    assert drawn.terrain == (
        (42, 15, 15, 19, 1, 1),
        (39, 1, 1, 16, 1, 1),
        (1, 1, 16, 1, 1, 44),
        (1, 1, 21, 15, 15, 47),
    )
    assert [(unit.type, unit.x, unit.y, unit.country) for unit in drawn.units] == [("infantry", 4, 2, "bm")]
    editor.press("Save as a new map")
    page.wait_for_url("**/maps/drawn-ford")
    saved = read_map(get(ada, "games/wars/maps/drawn-ford/awbw.json").content)
    assert (saved.terrain, saved.units, saved.author) == (drawn.terrain, drawn.units, ada.name)


def test_a_map_is_imported_filled_by_keyboard_and_tried_out(wars, ada, tabs):
    editor = Editor(page := tabs.open(wars, "/games/wars/editor", ada))
    editor.press("Play the computer")
    expect(page.get_by_role("alert")).to_contain_text("armies")
    assert "400" in tabs.errors.pop()
    editor.load(DUEL)
    expect(page.get_by_label("Width")).to_have_value("5")
    page.get_by_label("Symmetry").select_option("none")
    page.get_by_role("radio", name="Fill").check()
    for key in ("ArrowDown", "Enter", "z", "y"):
        editor.board.press(key)
    assert editor.exported().terrain == ((42, 39, 1, 1, 34), (3, 3, 3, 1, 1), (34, 3, 3, 44, 47))

    editor.press("Try in the planner")
    page.wait_for_url("**/planner")
    expect(page.get_by_text("Day 1").first).to_be_visible()
    page.goto("/games/wars/editor")
    Editor(page).press("Play the computer")
    page.wait_for_url("**/play")
    match = stored(wars, page.url.split("/")[-2])
    assert (match.private, match.settings["map"]["terrain"][1]) == (True, [3, 3, 3, 1, 1])


def test_the_browser_and_the_server_draw_the_same_pixels(wars, tabs):
    still = "1,15,19,101,1,2,1\n1,42,16,103,113,108,1\n1,3,24,15,43,15,1\n1,17,17,111,146,15,1"
    editor = Editor(page := tabs.open(wars, "/games/wars/editor", size=(1100, 900)))
    editor.load(still)
    expect(page.get_by_label("Width")).to_have_value("7")
    left, top, size = (
        round(float(editor.board.get_attribute(f"data-{name}"))) for name in ("left", "top", "tile-px")
    )
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    shot = Image.open(io.BytesIO(editor.board.locator("canvas").first.screenshot())).convert("RGB")
    seen = shot.crop((left, top, left + 7 * size, top + 4 * size)).resize((112, 64), Image.Resampling.NEAREST)
    clear_of_the_cursors = (16, 0, 96, 64)
    difference = ImageChops.difference(seen, draw(Scene(read_map(still).terrain)))
    assert difference.crop(clear_of_the_cursors).getbbox() is None
