"""A person at the Wars table, who has only a mouse, a finger or keys, and sees only the page."""

import io
import json

from PIL import Image, ImageStat
from playwright.sync_api import expect

_CENTRE = """([x, y]) => {
  const board = document.querySelector(".wars-board");
  const box = board.getBoundingClientRect();
  const [left, top, size] = ["left", "top", "tilePx"].map((name) => Number(board.dataset[name]));
  const [dx, dy] = [left + (x + 0.5) * size, top + (y + 0.5) * size];
  return [box.left + dx, box.top + dy, dx > 0 && dy > 0 && dx < box.width && dy < box.height];
}"""


def sit(tabs, server, path, user=None, speed="instant", size=(960, 600), script="", **options):
    """Opens a page with the animation speed already chosen. `script` runs before the page's own."""
    page = tabs.open(server, None, user, size, **options)
    stored = json.dumps(json.dumps({"speed": speed}))
    page.add_init_script(f"localStorage['playhall.wars.preferences'] ??= {stored}; {script}")
    page.goto(path)
    return Player(page, touch=options.get("has_touch", False))


class Player:
    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.table = page.locator(".wars")
        self.status = page.locator(".wars-status")
        self.details = page.get_by_role("region", name="Tile details")
        self.forecast = page.get_by_role("status", name="Forecast")
        self.dialog = page.get_by_role("dialog")
        self.items = page.get_by_role("menuitem")

    def ready(self):
        """Waits until the last order has been answered and acted out."""
        self.page.locator('.wars[aria-busy="false"]:not([data-step="sent"])').wait_for()
        return self

    def at_step(self, *names):
        self.page.locator(", ".join(f'.wars[data-step="{name}"]' for name in names)).wait_for()

    def centre(self, tile):
        x, y, on_screen = self.page.evaluate(_CENTRE, list(tile))
        assert on_screen, f"{tile} is off the screen"
        return x, y

    def colour(self, tile):
        """The mean red, green and blue of the tile's middle, as drawn."""
        x, y = self.centre(tile)
        picture = self.page.screenshot(clip={"x": x - 6, "y": y - 6, "width": 12, "height": 12})
        return ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("RGB")).mean

    def hover(self, *tiles):
        for tile in tiles:
            self.page.mouse.move(*self.centre(tile))

    def click(self, tile, button="left"):
        if self.touch:
            self.page.touchscreen.tap(*self.centre(tile))
        else:
            self.page.mouse.click(*self.centre(tile), button=button)

    def hit(self, locator):
        (locator.tap if self.touch else locator.click)()

    def press(self, name):
        """A button of the open dialog, or else of the table."""
        within = self.dialog if self.dialog.count() else self.table
        self.hit(within.get_by_role("button", name=name, exact=True))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, label):
        self.hit(self.items.filter(has=self.page.get_by_text(label, exact=True)))

    def select(self, tile):
        self.ready().click(tile)
        self.at_step("move")

    def lead(self, *path):
        """Selects the unit on the first tile, points along the rest and opens the menu on the last."""
        self.select(path[0])
        self.hover(*([] if self.touch else path[1:]))
        self.click(path[-1])
        self.at_step("menu")

    def order(self, label, *path, target=None):
        self.lead(*path)
        self.choose(label)
        if target:
            self.at_step("aim")
            self.click(target)
        self.done()

    def build(self, tile, name):
        self.ready().click(tile)
        self.choose(name)
        self.done()

    def done(self):
        self.at_step("idle")
        self.ready()
        expect(self.page.locator(".wars-toast-error")).to_have_count(0, timeout=1000)

    def end_turn(self):
        """Past the warning of idle bases, if there is one."""
        before = self.ready().status.inner_text()
        self.press("End turn")
        ended = self.status.filter(has_not_text="".join(before.split("\n")))
        self.dialog.or_(ended).first.wait_for()
        if self.dialog.filter(has_text="End your turn?").count():
            self.press("End turn")
        ended.wait_for()

    def await_turn(self, day):
        expect(self.status).to_contain_text(f"Day {day}Your turn")
        self.ready()

    def panel(self, seat):
        return self.page.locator(".wars-player").nth(seat)

    def stat(self, seat, label):
        return self.panel(seat).locator(f'dt:text-is("{label}") + dd')

    def look(self, tile):
        """The details of a tile, once the pointer rests on it."""
        self.hover(tile)
        return self.details.filter(has_text=f"({tile[0]}, {tile[1]})")
