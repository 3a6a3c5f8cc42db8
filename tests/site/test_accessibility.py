"""axe finds no serious fault on any of the hall's pages, and none is wider than a phone."""

import re
from pathlib import Path

import pytest

from tests.site.staging import GAMES, admin, bot, community, duel, finish, id_of
from tests.site.surfer import Surfer

pytestmark = pytest.mark.browser
AXE = Path(__file__).parents[2] / "client" / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const found = await axe.run({ resultTypes: ["violations"] });
  return found.violations
    .filter((fault) => ["serious", "critical"].includes(fault.impact))
    .map((fault) => `${fault.id}: ${fault.nodes[0].html}`);
}"""


def faults_on(page, paths):
    faults = {}
    for path in paths:
        page.goto(path)
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate(RUN_AXE)
        if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
            found.append("wider than the window")
        if found:
            faults[path] = found
    return faults


def test_every_page_of_a_busy_hall(serve, discord, tabs):
    site = serve(games=GAMES, **discord.settings)
    root, wide = admin(site), site.user("W" * 32)
    bot(root)
    finished = finish(site, [[wide], [root]])
    finish(site, [[wide]], game="climb", scores=[70], table="Hill")
    active, replayed, waiting = (
        duel(root, wide),
        duel(root, wide),
        root.create("dash", title="W" * 80, wait=True),
    )
    wide.act(replayed, {"type": "resign"})
    wide.join(waiting)
    wide.post("/reports", player=id_of(root), reason="W" * 200)
    root.post("/queues/race")
    browser = Surfer(site, root)
    browser.submit("/party")
    party = re.search(r"/parties/[\w-]+", browser.get("/party").text)[0]
    Surfer(site, wide).submit(party)
    reset = site.call(community(site).resets.link, site.call(community(site).accounts.get, id_of(wide)))

    public = [
        "/",
        "/register",
        "/sign-in",
        "/forgot",
        reset.removeprefix(site.url),
        "/faq",
        "/credits",
        party,
    ]
    public += ["/games/dash", "/host/dash", f"/matches/{waiting}", "/leaderboards/climb", "/nowhere"]
    own = ["/my-games", "/settings", "/party", "/queue/race", "/leaderboards/race", f"/players/{wide.name}"]
    own += [f"/admin?player={wide.name}", f"/matches/{waiting}", f"/matches/{finished}", "/host/race"]
    own += [f"/matches/{active}/play", f"/matches/{replayed}/replay"]
    assert faults_on(tabs.open(site, None, size=(360, 640)), public) == {}
    assert faults_on(tabs.open(site, None, root, size=(360, 640)), own) == {}
    tabs.errors[:] = [error for error in tabs.errors if not error.endswith("/nowhere")]


def test_the_pages_that_installed_games_fill_in(server, tabs):
    paths = [f"/{part}/{game.id}" for game in server.hall.catalog for part in ("games", "host")]
    page = tabs.open(server, None, server.user("ann"), size=(1280, 800))
    assert faults_on(page, ["/", "/games", "/credits", *paths]) == {}
