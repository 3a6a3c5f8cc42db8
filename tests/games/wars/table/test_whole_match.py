import re
from collections import deque

import pytest
from playwright.sync_api import expect

from playhall.games.wars.tables import TERRAIN_IDS
from tests.games.wars.table.player import sit
from tests.harness.clients import PASSWORD
from tests.harness.process import playhall

pytestmark = pytest.mark.browser

BARRED = {"sea", "reef", "pipe", "pipe_seam"}


def register(tabs, server, name):
    player = sit(tabs, server, "/")
    page = player.page
    page.get_by_role("link", name="Register").first.click()
    page.get_by_label("Email").fill(f"{name}@example.com")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("link", name="My games").first.wait_for()
    return player


def test_two_people_register_and_play_to_a_win_by_clicks(tabs, server):
    ann, bob = register(tabs, server, "ann"), register(tabs, server, "bob")
    assert not ann.page.evaluate("isSecureContext")

    ann.page.get_by_role("link", name="Play Wars").click()
    ann.page.get_by_role("link", name="Create a game").first.click()
    ann.page.get_by_label("Map", exact=True).select_option("pocket-war")
    ann.page.locator('#map-section img[src*="pocket-war"]').wait_for()
    ann.page.get_by_role("button", name="Create game").click()
    ann.page.get_by_text("Waiting for a player").wait_for()

    bob.page.get_by_role("link", name="Play Wars").click()
    bob.page.get_by_role("link", name="Join", exact=True).click()
    bob.page.get_by_role("radio", name="Jess").check()
    bob.page.get_by_role("button", name="Join game").click()

    ann.await_turn(1)
    expect(bob.status).to_contain_text("ann's turn")
    expect(bob.panel(0)).to_contain_text("Sami")
    expect(bob.panel(1)).to_contain_text("Jess")
    ann.build((4, 1), "Infantry")
    ann.build((1, 3), "Infantry")
    expect(bob.stat(0, "Units")).to_have_text("2")
    expect(bob.stat(0, "Funds")).to_have_text("1,000")
    ann.end_turn()

    bob.await_turn(1)
    bob.order("Wait", (10, 6), (9, 6), (9, 5), (9, 4))
    bob.end_turn()

    ann.await_turn(2)
    ann.order("Capture", (4, 1), (4, 3))
    ann.build((4, 1), "Recon")
    ann.page.reload()
    ann.await_turn(2)
    expect(ann.stat(0, "Funds")).to_have_text("0")
    expect(ann.look((4, 3))).to_contain_text("5 to capture")
    ann.click((4, 3))
    ann.at_step("inspect")
    ann.order("Wait", (1, 3), (1, 4))
    ann.end_turn()
    bob.await_turn(2)
    bob.end_turn()

    ann.await_turn(3)
    ann.order("Capture", (4, 3))
    expect(bob.stat(0, "Income")).to_have_text("4,000")
    ann.select((4, 1))
    ann.hover((9, 4))
    expect(ann.forecast).to_contain_text(re.compile("Recon.*Infantry"))
    low, high = map(int, re.findall(r"\d+", ann.forecast.locator(".wars-attacker strong").inner_text()))
    ann.click((9, 4))
    ann.done()
    expect(bob.stat(1, "Value")).not_to_have_text("1,000")
    shown = int(re.search(r"(\d+) HP", bob.look((9, 4)).inner_text())[1])
    assert 100 - high <= 10 * shown < 110 - low
    ann.end_turn()
    bob.await_turn(3)
    bob.end_turn()

    ann.await_turn(4)
    ann.order("Fire", (8, 4), target=(9, 4))
    expect(ann.dialog).to_contain_text(re.compile("Victory.*ann wins.*Army routed on day 4"))
    expect(bob.dialog).to_contain_text("Defeat")
    expect(bob.dialog.locator("tbody tr").first.locator("td")).to_have_text(
        [re.compile(r"\d"), "3", "4", "4,000"]
    )

    finished = ann.page.url
    for player in (ann, bob):
        player.press("Rematch")
        player.page.wait_for_url(lambda url: url != finished)
    for player in (ann, bob):
        expect(player.status).to_contain_text("Day 1")
    assert ann.page.url == bob.page.url


def test_a_guest_is_shown_the_goal_and_each_units_use_and_steps_up_after_a_win(tabs, server):
    guest = sit(tabs, server, "/games/wars")
    page = guest.page
    page.get_by_label("The computer's strength").select_option("normal")
    page.get_by_role("button", name="Play the computer").click()
    guest.await_turn(1)
    expect(guest.panel(1)).to_contain_text("Computer (normal)")
    pin, (x, y) = page.get_by_text("Enemy HQ", exact=True).bounding_box(), guest.centre((15, 15))
    assert pin["x"] < x < pin["x"] + pin["width"]
    assert y - 60 < pin["y"] < y
    guest.click((5, 2))
    guest.items.filter(has_text="Artillery").hover()
    expect(page.locator(".wars-build-about")).to_contain_text("cannot move and shoot")
    guest.keys("Escape")

    referee = server.call(server.hall.referees.get, page.url.split("/")[-2])
    server.call(referee.forfeit, 1, "timeout")
    expect(guest.dialog).to_contain_text("Victory")
    guest.press("Try Hard")
    expect(guest.panel(1)).to_contain_text("Computer (hard)")


def steps_on_foot(terrain, goal):
    steps, queue = {goal: 0}, deque([goal])
    while queue:
        x, y = queue.popleft()
        for tile in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            inside = 0 <= tile[0] < len(terrain[0]) and 0 <= tile[1] < len(terrain)
            if inside and tile not in steps and TERRAIN_IDS[terrain[tile[1]][tile[0]]].kind not in BARRED:
                steps[tile] = steps[x, y] + 1
                queue.append(tile)
    return steps


def test_a_match_is_played_to_its_end_on_imported_caustic_finale(tabs, serve, shared, tmp_path):
    maps = shared / "wars" / "maps"
    command = ["wars", "map", "import", maps / "caustic-finale.txt", "--name", "Caustic Finale"]
    options = ["--units", maps / "index.json", "--data", tmp_path / "data"]
    playhall(*command, *options, check=True)
    server = serve(games=["wars"])
    users = [server.user("ann"), server.user("bob")]
    match = users[0].create("wars")
    users[1].join(match)
    view = users[0].match(match)["view"]
    assert (view["map"]["name"], list(view["units"])) == ("Caustic Finale", ["1,9"])

    def sites(kind):
        owned = (key for key, site in view["sites"].items() if (site["kind"], site["owner"]) == (kind, 0))
        return [tuple(map(int, key.split(","))) for key in owned]

    ann, bob = (sit(tabs, server, f"/matches/{match}/play", user) for user in users)
    [headquarters] = sites("hq")
    steps = steps_on_foot(view["map"]["terrain"], headquarters)
    ann.await_turn(1)
    ann.build(max(sites("base"), key=steps.get), "Infantry")
    at = (1, 9)
    for day in range(1, 20):
        ann.await_turn(day)
        ann.end_turn()
        bob.await_turn(day)
        moves = [
            action["path"] for action in users[1].get(f"/matches/{match}/legal") if action["type"] == "move"
        ]
        path = min(moves, key=lambda path: steps[tuple(path[-1])])
        assert tuple(path[0]) == at
        at = tuple(path[-1])
        bob.order("Capture" if at == headquarters else "Wait", *path)
        if users[1].match(match)["status"] == "finished":
            break
        bob.end_turn()
    expect(bob.dialog).to_contain_text(re.compile("Victory.*Headquarters captured"))
    expect(ann.dialog).to_contain_text("Defeat")
