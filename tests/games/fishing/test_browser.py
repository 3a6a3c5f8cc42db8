import math

import pytest
from playwright.sync_api import expect

from tests.harness.clients import until

pytestmark = pytest.mark.browser

JOIN_SIGN = -2.6, 1.7, 36
WATER = 13, -0.5, 10
DEVICES = {
    "mouse": {"size": (720, 405)},
    "phone": {"size": (360, 640), "has_touch": True, "is_mobile": True},
}
PATIENT = """\
game: {min-players: 1, countdown-seconds: 600}
bots: {fill-to: 0}
golden-time: {enabled: no}
combo: {timeout-seconds: 600}
bite: {min-wait-seconds: 0.5, max-wait-seconds: 0.5, strike-seconds: 600}
"""
"""Nothing times out, however slowly the page is drawn."""


def pixel(page, feet, point):
    """Where a point appears to a player whose camera is at rest, as camera.ts places it, facing north."""
    width, height = page.viewport_size.values()
    sine, cosine = math.sin(-0.36), math.cos(-0.36)
    right, up, ahead = point[0] - feet[0], point[1] - 2.7, feet[2] - point[2]
    half_lens = (
        math.atan(math.tan(math.radians(50)) * 9 / 16) * 0.8 * min(1.55, max(1, 1.25 * height / width))
    )
    scale = height / 2 / math.tan(half_lens) / (8.5 + ahead * cosine + up * sine)
    return width / 2 + right * scale, height / 2 - (up * cosine - ahead * sine) * scale


@pytest.mark.parametrize("device", DEVICES)
def test_a_player_joins_by_sign_uses_an_item_casts_catches_and_is_paid(serve, tabs, tmp_path, device):
    server = serve(games=["fishing"])
    (tmp_path / "data" / "fishing.yaml").write_text(PATIENT, encoding="utf-8")
    ann = server.user("ann")
    match_id = ann.create("fishing")
    page, room = tabs.play(server, match_id, ann, **DEVICES[device]), server.room(match_id).match.room

    def press(point):
        at = pixel(page, room.seating.world.position(0), point)
        page.touchscreen.tap(*at) if device == "phone" else page.mouse.click(*at)

    expect(page.locator(".lobby-state")).to_contain_text("Waiting · 0 of 1 joined")
    press(JOIN_SIGN)
    expect(page.get_by_role("timer")).to_contain_text("Starts in")
    server.call(setattr, room, "starts_at", 1)

    bait = page.get_by_role("button", name="Lucky Bait")
    expect(bait).to_be_visible()
    bait.tap() if device == "phone" else page.keyboard.press("1")
    expect(page.locator(".effects")).to_have_text("Lucky Bait")

    press(WATER)
    line = until(lambda: room.contest.anglers[0].line)
    assert (line.x, line.z) == pytest.approx(WATER[::2], abs=0.3)
    expect(page.locator(".marker.bite.own")).to_have_text("STRIKE!")
    press(WATER)
    expect(page.locator(".catch.rare")).to_contain_text("15 points")
    expect(page.locator(".standings .own")).to_have_text("1stYou15.0")
    expect(page.locator(".combo")).to_contain_text("Combo 1")
    assert int(page.get_attribute("canvas.stage", "data-draw-calls")) <= 150

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Leave the contest").click()
    expect(page.get_by_role("heading", name="Leave and lose your points?")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()

    server.call(setattr, room.contest, "until", 1)
    dialog = page.locator(".hud-dialog")
    expect(dialog.get_by_role("heading")).to_have_text("You won!")

    bob = server.guest()
    bob.join(match_id)
    bob.socket(match_id).ask("say", text="/fpb join")
    server.call(setattr, room, "starts_at", 1)
    expect(page.locator(".standings")).to_be_visible()
    expect(dialog.locator(".own"), "the results outlast a friend's new contest").to_contain_text("15.0")
    dialog.get_by_role("button", name="Tackle shop 3 emeralds").click()
    coral = dialog.locator('[data-tackle="rod coral"]')
    coral.click()
    expect(coral).to_have_attribute("aria-pressed", "true")
    expect(dialog.locator(".shop > p").get_by_role("img")).to_have_text("1")
