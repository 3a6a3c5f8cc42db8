"""Playing without a mouse, and the board at its extremes."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SKIRMISH = """
    player country=os funds=1000
    player country=bm
    h@r p03100rf p p        p p p p p p p p p p p p
    b@r p        p p00100bf p p p p p p p p p p p p
    p   p00100rf c p        p p p p p p p p p p p h@b
"""

# The board uses WebGL only on a graphics card, which it knows by name.
AS_IF_A_CARD = """
    const real = WebGLRenderingContext.prototype.getParameter;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      const value = real.call(this, name);
      return typeof value === "string" ? value.replace(/swiftshader|llvmpipe|software/gi, "card") : value;
    };
"""
NO_WEBGL = """
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? real.call(this, kind, options) : null;
    };
"""


def test_a_turn_is_played_by_keyboard_alone_and_a_key_can_be_rebound(stage):
    match = stage(SKIRMISH)
    ann = match.sit(match.ann)
    ann.keys("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter")
    expect(ann.items).to_have_text(["Fire", "Wait", "Cancel"])
    ann.keys("Escape")
    ann.at_step("move")
    ann.keys("Space", "Enter")
    expect(ann.forecast).to_contain_text("Infantry")
    ann.keys("Enter", "n", "d", "z", "z", "n", "z", "e")
    expect(ann.status).to_contain_text("bob's turn")
    assert match.unit(3, 1)["hp"] < 10
    assert match.view()["sites"]["2,2"]["points"] < 20
    assert match.unit(0, 1)["type"] == "infantry"

    ann.ready().keys("Escape")
    ann.dialog.get_by_text("Keys", exact=True).press("Enter")
    ann.dialog.get_by_role("button", name="Threats").press("Enter")
    ann.keys("g", "Escape")
    expect(ann.dialog).to_have_count(0)
    ann.keys("g")
    expect(ann.table.get_by_role("button", name="Threats", pressed=True)).to_have_text("ThreatsG")


def test_a_turn_is_played_by_touch_at_360_px(stage):
    match = stage(SKIRMISH)
    ann = match.sit(match.ann, size=(360, 640), has_touch=True, is_mobile=True, device_scale_factor=2)
    board = ann.page.locator(".wars-board")
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(board).to_have_attribute("data-tile-px", "32")
    expect(ann.table.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)

    ann.select((1, 0))
    ann.click((3, 1))
    expect(ann.forecast).to_be_in_viewport(ratio=1)
    assert match.unit(3, 1)["hp"] == 10
    ann.press("Fire")
    ann.done()
    assert match.unit(3, 1)["hp"] < 10

    ann.lead((1, 2), (1, 1))
    for waypoint in ((2, 1), (2, 2)):
        ann.click(waypoint)
    ann.choose("Capture")
    ann.done()
    assert match.unit(2, 2)["fuel"] == 99 - 3

    ann.click((0, 1))
    expect(ann.page.get_by_role("menu", name="Build")).to_be_in_viewport(ratio=1)
    ann.choose("Infantry")
    ann.done()

    touch = ann.page.context.new_cdp_session(ann.page)
    y = ann.centre((0, 1))[1]

    def swipe(*fingers):
        for kind, step in (("touchStart", 0), ("touchMove", 1)):
            points = [{"x": finger[step], "y": y, "id": i} for i, finger in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe((300, 200))
    expect(board).to_have_attribute("data-left", "-100")
    swipe((150, 100), (250, 300))
    expect(board).to_have_attribute("data-tile-px", "64")
    ann.end_turn()
    assert match.view()["seat"] == 1


def test_a_small_screen_follows_the_enemys_turn_and_then_comes_back(stage):
    match = stage(SKIRMISH.replace("h@b", "h@b03100bf"))
    match.act(match.ann, "end_turn")
    ann = match.sit(match.ann, speed="fast", size=(360, 640), has_touch=True, is_mobile=True)
    board = ann.page.locator(".wars-board")
    expect(board).to_have_attribute("data-left", "0")
    match.act(match.bob, "move", path=[[15, 2], [14, 2]])
    expect(board).to_have_attribute("data-left", str(360 - 16 * 32))
    match.act(match.bob, "end_turn")
    expect(board).to_have_attribute("data-left", "0")


@pytest.mark.parametrize("script", [AS_IF_A_CARD, NO_WEBGL], ids=["webgl", "canvas"])
def test_the_largest_map_is_drawn_panned_and_zoomed(stage, script):
    rows = [["p"] * 100 for _ in range(100)]
    rows[0][0], rows[99][99], rows[97][97], rows[96][99] = "h@r", "h@b", "r03100rf", "s"
    match = stage("\n".join(map(" ".join, rows)))
    ann = match.sit(match.ann, size=(800, 500), script=script)
    board = ann.page.locator(".wars-board")
    uses_webgl = board.locator("canvas").evaluate("canvas => canvas.getContext('2d') === null")
    assert uses_webgl == (script == AS_IF_A_CARD)

    ann.hover((10, 10))
    ann.page.mouse.wheel(0, -100)
    expect(board).to_have_attribute("data-tile-px", "32")
    left = float(board.get_attribute("data-left"))
    ann.page.mouse.down()
    ann.hover((7, 10))
    ann.page.mouse.up()
    assert float(board.get_attribute("data-left")) == left - 3 * 32

    ann.keys("n")
    ann.at_step("move")
    red, green, blue = ann.colour((95, 97))
    assert blue > green > red, "a tile in reach is blue"
    red, green, blue = ann.colour((88, 97))
    assert green > red > blue, "a plain beyond it is green"
    ann.click((95, 97))
    ann.choose("Wait")
    ann.done()
    assert match.unit(95, 97)["type"] == "tank"

    if uses_webgl:
        lose = "c => (window.gpu = c.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
        board.locator("canvas").evaluate(lose)
        expect(board.get_by_role("alert")).to_contain_text("reset its graphics")
