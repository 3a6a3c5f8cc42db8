import math
import re

import pytest
from playwright.sync_api import expect

from playhall.games.vip import contest
from playhall.games.vip.bot import Bot
from playhall.games.vip.wounds import wound
from playhall.world.command import WalkCommand
from tests.games.vip.party import YARD
from tests.harness.clients import until
from tests.harness.lag import LaggyLink

pytestmark = pytest.mark.browser
SIZE = (640, 400)
KEEP_PASSING_TEXT = """
window.passed = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.matches?.(".hud-log > p, .vip-rules")) passed.push(node.textContent);
}).observe(document, {childList: true, subtree: true});
"""
RULES = "Kill the other teams' VIPs and protect your own. The first team to 10 VIP kills wins."


class Dummy(Bot):
    """Deploys, and stands where it is put."""

    def think(self, view):
        return [{"type": "deploy"} for _ in super().think(view)]

    def command(self):
        return WalkCommand()


class Table:
    """One player's page, and the match behind it."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        self.id = re.search(r"matches/([^/]+)", page.url)[1]
        self.room = server.room(self.id)
        self.fiesta = self.room.match.fiesta
        self.me = self.fiesta.players[list(self.room.occupants.values())[-1].seat]
        page.evaluate(KEEP_PASSING_TEXT)

    def deploy(self):
        self.page.locator(".vip-deploy .primary").click()
        expect(self.page.locator(".vip-vitals")).to_be_visible()
        until(lambda: all(team.vip is not None for team in self.fiesta.teams))

    def stand(self, player, at, yaw_rad=None):
        def place():
            self.fiesta.world.place(player.seat, at, side=player.team)
            if yaw_rad is not None:  # The browser takes its bearing from a deploy.
                player.spawn_yaw, player.deploys = yaw_rad, player.deploys + 1

        self.server.call(place)

    def crown(self, player):
        self.server.call(setattr, self.fiesta.teams[player.team], "vip", player.seat)

    def name(self, player):
        return self.fiesta.roster.seats[player.seat].name

    def at(self):
        return self.fiesta.world.position(self.me.seat)

    def logged(self, line):
        until(lambda: line in self.page.evaluate("passed"))


@pytest.fixture
def server(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("playhall.games.vip.match.Bot", Dummy)
    (tmp_path / "data").mkdir()
    timing = "timing: {start-s: 600, protection-s: 0, respawn-s: 2, new-vip-s: 1, loud-s: 0, ping-s: 600}"
    (tmp_path / "data" / "vip.yaml").write_text(timing, encoding="utf-8")
    return serve(games=["wars", "vip"], spectator_delay_s=0)


@pytest.fixture
def yard(monkeypatch):
    """An empty level, which a machine without a graphics card draws quickly."""
    monkeypatch.setattr("playhall.games.vip.state.level", lambda _: YARD)
    monkeypatch.setattr("playhall.games.vip.bot.level", lambda _: YARD)


def test_from_the_home_page_deploy_move_kill_a_vip_and_see_each_element(server, tabs, yard):
    page = tabs.open(server, "/", size=SIZE)
    page.get_by_role("button", name="Play now VIP Fiesta").click()
    expect(page.locator(".vip-card strong")).to_have_text(
        ["Assault rifle", "Heavy pistol", "Grenade launcher"]
    )
    expect(page.locator(".vip-primer")).to_contain_text("Protect your VIPKill their VIPsW A S DMove")
    table = Table(server, page)
    fiesta, me = table.fiesta, table.me
    table.deploy()
    expect(page.locator(".vip-primer")).to_be_hidden()
    table.logged(RULES)
    start = table.at()
    page.keyboard.down("w")
    until(lambda: math.dist(table.at(), start) > 1)
    page.keyboard.up("w")
    until(lambda: not fiesta.world.velocities[me.seat].any())

    ours, prey, guard = fiesta.members(0)[0], fiesta.members(1)[0], fiesta.members(2)[0]
    table.crown(me)
    expect(page.locator(".vip-line.you")).to_have_text("YOU are the VIP! - Stay alive!")
    for vip in (ours, prey, fiesta.members(2)[1]):
        table.crown(vip)
    expect(page.locator(".vip-line:not(.you)")).to_have_text(f"Your VIP: {table.name(ours)}")

    # Looking west: our VIP is in the open, and theirs behind the wall.
    for player, at in ((ours, (-12, 0, 4)), (prey, (-30, 0, -5)), (guard, (-8, 0, 0))):
        table.stand(player, at)
    table.stand(me, (0, 0, 0), math.pi / 2)
    friend, skull = page.locator(".vip-marker.friend"), page.locator(".vip-marker.enemy", has_text="30 m")
    expect(friend).to_have_text("13 m")
    expect(skull).to_be_visible()
    expect(page.locator(".vip-sighted")).to_have_text(table.name(guard))
    assert friend.bounding_box()["x"] < SIZE[0] / 2 - 30 < skull.bounding_box()["x"]
    style = """marker => ["backgroundColor", "clipPath", "maskImage"]
      .map((key) => getComputedStyle(marker, "::after")[key])"""
    assert friend.evaluate(style)[:2] == ["rgb(61, 220, 104)", "polygon(0px 0px, 100% 0px, 50% 100%)"]
    assert re.match(r"rgb\(255, 64, 64\) none .*skull", " ".join(skull.evaluate(style)))
    expect(page.locator(".marker:not(.floating)")).to_have_count(4)
    expect(page.locator(".vip-minimap .vip-crown")).to_have_count(4)
    expect(page.locator(".vip-minimap .spotted")).to_have_count(0)
    page.keyboard.press("f")
    expect(page.locator(".vip-minimap .spotted")).to_have_count(1)

    table.stand(guard, (20, 0, 20))
    table.stand(prey, (-8, 0, 0))
    expect(page.locator(".vip-sighted")).to_have_text(table.name(prey))
    page.mouse.down()
    table.logged("Your team killed an enemy VIP")
    page.mouse.up()
    server.call(setattr, me.hands.gun, "loaded", 3)
    expect(page.locator(".hud-prompt")).to_have_text("RReload")
    rows = page.locator(".vip-score-row")
    expect(page.locator(".vip-target")).to_have_text("First to 10")
    expect(rows).to_have_text(["1stBlueYOU1", "2ndYellow0", "2ndViolet0"])
    server.call(lambda: [contest.score(fiesta, team) for team in [1] * 2 + [2] * 5 + [3] * 3])
    expect(rows).to_have_text(["1stViolet5", "2ndOrange3", "4thBlueYOU1"])
    expect(rows.last).to_contain_class("own")
    expect(rows.first.locator(".bar i")).to_have_css("background-color", "rgb(155, 48, 245)")
    bar, fill = (rows.first.locator(part).evaluate("part => part.clientWidth") for part in (".bar", ".bar i"))
    assert fill == pytest.approx(bar / 2, abs=1)
    score = page.locator(".vip-score").bounding_box()
    assert score["x"] < 30 > SIZE[1] - score["y"] - score["height"]

    page.keyboard.down("Tab")
    board = page.locator(".vip-held-board")
    expect(board.locator("th")).to_have_text(["Team", "", "Player", "VIP kills", "Kills", "Deaths"])
    teams = [name for name in ("Violet", "Orange", "Yellow", "Blue") for _ in range(4)]
    expect(board.locator("td:first-child")).to_have_text(teams)
    expect(board.locator("tbody tr").nth(12)).to_have_text(f"Blue{table.name(me)}110")
    expect(board.locator(".vip-crown")).to_have_count(4)
    page.keyboard.up("Tab")

    for damage, line in ((1, "Your VIP is under attack"), (999, "Your VIP was killed")):
        server.call(wound, fiesta, guard, ours, damage, (0, 0, 0))
        table.logged(line)
    heir = fiesta.players[until(lambda: fiesta.teams[0].vip is not None and [fiesta.teams[0].vip])[0]]
    table.logged(f"Your new VIP is {table.name(heir)}")

    server.call(wound, fiesta, guard, me, 999, (0, 0, 0))
    expect(page.locator(".vip-cause")).to_have_text(f"Killed by {table.name(guard)} of Violet")
    page.get_by_role("button", name="Heavy pistol").click()
    table.deploy()
    expect(page.locator(".vip-vitals")).to_contain_text("Heavy pistol6/ 30")
    assert page.evaluate("passed").count(RULES) == 1
    expect(page.locator(".vip-rules")).to_have_count(0)

    def tie_at_time():
        fiesta.teams[0].score, fiesta.phase_ends_at = fiesta.teams[2].score, 0

    server.call(tie_at_time)
    table.logged("Overtime: the first team to lead alone wins")
    server.call(contest.score, fiesta, 0)
    table.logged("Team Blue wins")
    expect(page.locator(".hud-ending h2")).to_have_text("Victory!")
    expect(page.locator(".hud-figures dd")).to_have_text(["1", "1", "1"])
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".vip-deploy")).to_be_visible()
    assert table.id not in page.url


def test_a_friend_on_a_slow_link_joins_by_invitation_plays_by_gamepad_and_comes_back(server, tabs, yard):
    ann = server.guest()
    host = Table(server, tabs.play(server, ann.create("vip"), ann, size=SIZE))
    invitation = re.sub("^http://[^/]+", "", host.page.locator("#invitation input").input_value())
    with LaggyLink(server) as link:
        page = tabs.open(link, invitation, server.guest(), size=SIZE)
        page.locator("form[action$='/join'] button").click()
        expect(page.locator(".vip-deploy h2")).to_have_text("Team Blue")
        friend = Table(server, page)
        host.page.get_by_role("button", name="Arrange teams").click()
        host.page.get_by_label(f"Team of {friend.name(friend.me)}").select_option("Orange")
        expect(page.locator(".vip-deploy h2")).to_have_text("Team Orange")
        host.page.close()

        hold = """([axes, held]) => {
          const buttons = Array.from({length: 16}, (_, index) => ({pressed: index === held}));
          navigator.getGamepads = () => [{mapping: "standard", axes, buttons}];
        }"""
        page.evaluate(hold, [[0, 0, 0, 0], 0])
        expect(page.locator(".vip-vitals")).to_be_visible()
        friend.stand(friend.me, (0, 0, 0))
        page.evaluate(hold, [[0, -1, 0.6, 0], 7])
        until(lambda: math.hypot(*friend.at()) > 2 and friend.me.shots)
        page.evaluate(hold, [[0, 0, 0, 0], 9])
        page.get_by_label("Network overlay").check()
        page.get_by_role("button", name="Resume").click()
        slow = r"ping (1[3-9]\d|[2-9]\d\d|\d{4,}) ms · in [\d.]+ KB/s .* corrections \d+"
        expect(page.locator(".hud-network")).to_have_text(re.compile(slow))

        occupant = friend.room.occupant_at(friend.me.seat)
        dropped = occupant.viewer
        link.cut()
        until(lambda: occupant.viewer not in (None, dropped))
        friend.stand(friend.me, (0, 0, 0))
        page.evaluate(hold, [[1, 0, 0, 0], -1])
        until(lambda: math.hypot(*friend.at()) > 2)
        assert friend.me.deploys == 1
        page.close()


def test_64_players_in_the_old_town_are_watched_and_replayed_in_few_draw_calls(server, tabs):
    ann = server.guest()
    match_id = ann.create("vip", {"teams": 16, "target": 1})
    ann.socket(match_id).ask("order", order={"type": "deploy"})
    server.pause(match_id)
    server.step(match_id, 30)
    fiesta = server.room(match_id).match.fiesta
    page = tabs.play(server, match_id, size=(480, 300))
    expect(page.locator(".vip-minimap .vip-crown")).not_to_have_count(0)
    expect(page.locator(".vip-line")).to_contain_text("Blue's VIP: ")
    expect(page.locator(".vip-deploy")).to_have_count(0)
    server.call(contest.score, fiesta, 15)
    server.step(match_id)
    expect(page.locator(".hud-ending h2")).to_have_text("Team Plum wins")
    expect(page.locator(".hud-ending tbody tr")).to_have_count(64)
    assert 3 < int(page.get_attribute("canvas.stage", "data-draw-calls")) <= 150
    server.settle()
    page.goto(f"/matches/{match_id}/replay")
    expect(page.locator(".hud-ending h2")).to_have_text("Team Plum wins")
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
