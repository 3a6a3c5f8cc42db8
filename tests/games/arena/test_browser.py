import contextlib
import math
import threading

import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed

from playhall.games.arena.match import Pause
from playhall.games.arena.run import Drop
from playhall.games.arena.settings import BREEDS
from playhall.games.arena.waves import begin_wave
from playhall.games.arena.wounds import hurt_player
from tests.games.arena.drill import START
from tests.harness.clients import until

pytestmark = pytest.mark.browser
SIZE = (640, 360)
SETTINGS = """
waves: {first-rest-s: 9999, rest-s: 9999, spawn-s: 0.1}
gates: {yard: 600}
enemies:
  grunt: {speed-m-s: 0, reach-m: 0, drop-chance: 0}
  melee_grunt: {speed-m-s: 0, reach-m: 0, drop-chance: 0}
"""


class Table:
    """One player's page, and the run behind it."""

    def __init__(self, server, tabs, user, **options):
        self.server, self.id = server, user.create("arena")
        self.page = tabs.play(server, self.id, user, **{"size": SIZE} | options)
        self.match = server.room(self.id).match
        self.run = self.match.run

    def start(self):
        self.page.mouse.click(SIZE[0] / 2, SIZE[1] / 2)
        expect(self.page.locator(".hud-invitation")).to_be_hidden()
        until(lambda: not self.match.paused)

    def stand(self, at):
        self.server.call(self.run.world.place, 0, at)

    def at(self):
        return self.run.world.position(0)


def stay_connected(socket):
    """Reading answers the server's heartbeat."""
    with contextlib.suppress(ConnectionClosed):
        while True:
            socket.next()


@pytest.fixture
def server(serve, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "arena.yaml").write_text(SETTINGS, encoding="utf-8")
    return serve(games=["arena"])


def test_fight_a_wave_pick_up_a_weapon_buy_a_gate_and_keep_the_best(server, tabs):
    ann = server.user("ann")
    table = Table(server, tabs, ann)
    page, run = table.page, table.run
    expect(page.locator(".arena-wave")).to_contain_text("Paused")
    expect(page.locator(".arena-advice")).to_contain_text("Melee grunt: Step back")
    table.start()
    table.stand(START)
    server.call(begin_wave, run, 1)
    expect(page.locator(".arena-wave")).to_contain_text("6 left")
    expect(page.locator(".arena-advice")).to_be_hidden()
    until(lambda: run.horde.count == 6)
    expect(page.locator(".arena-straggler"), "none is in sight, so the nearest are marked").to_have_count(3)

    def line_up():
        for rank, enemy in enumerate(run.horde.foes["alive"].nonzero()[0]):
            run.world.positions[enemy] = START[0], 0, START[2] - 4 - 2 * rank

    server.call(line_up)
    page.locator(".arena-awards").evaluate(
        """list => new MutationObserver(() => { list.dataset.shown += list.textContent; })
            .observe(list, {childList: true})"""
    )
    page.mouse.down()
    expect(page.locator(".arena-wave")).to_contain_text("Wave 2 in")
    page.mouse.up()
    assert "Headshot" in page.get_attribute(".arena-awards", "data-shown")
    score = run.fighters[0].tally.score
    assert score >= 600
    expect(page.locator(".arena-score strong")).to_have_text(f"{score:,}")
    expect(page.locator(".arena-points .hud-bar")).to_have_text("✓ Open the Loading Yard")

    rifle = Drop("assault_rifle", 77, (START[0], 0, START[2] - 3), None)
    server.call(lambda: run.drops.append(rifle))  # The list is made anew in each tick.
    page.keyboard.down("w")
    expect(page.locator(".arena-gun.in-hand")).to_have_text("Assault rifle77")
    page.keyboard.up("w")

    table.stand((0, 0, -21))
    expect(page.locator(".arena-gate.affordable")).to_contain_text("Loading Yard")
    expect(page.locator(".hud-prompt")).to_have_text("EOpen the Loading Yard · ◆ 600")
    page.keyboard.press("e")
    expect(page.locator(".arena-purse strong")).to_have_text(f"◆ {score - 600:,}")
    expect(page.locator(".arena-score strong")).to_have_text(f"{score:,}")
    assert run.is_open("yard")

    server.call(hurt_player, run, 0, 1000, START, "grunt")
    figures = page.locator(".hud-figures dd")
    expect(figures).to_have_text(["1", f"{score:,}", str(run.fighters[0].tally.best_chain), f"{score:,}"])
    expect(page.locator(".hud-ending")).to_contain_text("Brought down by: Grunt")
    server.settle()
    page.get_by_role("button", name="Run again").click()
    page.wait_for_url(lambda url: table.id not in url, wait_until="commit")
    again = page.url.split("/matches/")[1].split("/")[0]
    assert server.room(again).match.view(0)["me"]["best"]["score"] == score


def test_the_menu_pauses_rebinds_and_remembers_and_chat_does_not_move_the_player(server, tabs):
    table = Table(server, tabs, server.guest())
    page = table.page
    table.start()
    page.evaluate("document.exitPointerLock()")
    expect(page.locator(".hud-menu")).to_be_visible()
    until(lambda: table.match.paused)
    forward = page.locator(".hud-menu [data-action=forward]")
    forward.click()
    page.keyboard.press("Control")
    expect(page.locator(".hud-menu [role=alert]")).to_contain_text("belongs to the browser")
    forward.click()
    page.keyboard.press("i")
    page.get_by_label("Colour-blind palette").check()
    page.get_by_label("Mute").check()

    page.reload()
    expect(page.locator(".hud-invitation")).to_contain_text("I A S D")
    assert page.locator(".shell").evaluate("shell => shell.style.getPropertyValue('--good')") == "#45b5ff"
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_label("Mute")).to_be_checked()
    page.get_by_role("button", name="Resume").click()
    table.start()
    start = table.at()
    page.keyboard.press("Enter")
    page.keyboard.down("i")
    clock = table.run.clock
    until(lambda: table.run.clock > clock + 90)
    page.keyboard.up("i")
    assert table.at() == start
    page.keyboard.press("Escape")
    page.keyboard.down("i")
    until(lambda: table.at()[2] < start[2] - 1)
    page.evaluate("dispatchEvent(new Event('blur'))")
    until(lambda: not table.run.world.velocities[0].any())
    table.stand(START)
    clock = table.run.clock
    until(lambda: table.run.clock > clock + 60)
    assert table.at()[2] == START[2], "the key is still down, but moves nobody"

    page.evaluate("document.exitPointerLock()")
    until(lambda: table.match.paused)
    server.call(hurt_player, table.run, 0, 1000, START, "grunt")
    server.call(table.match.order, 0, Pause(False))
    expect(page.locator(".hud-ending")).to_be_visible()
    expect(page.locator(".hud-menu"), "the result closes it").to_have_count(0)


def test_a_gamepad_plays_and_300_enemies_take_few_draw_calls(serve, tabs, tmp_path):
    (tmp_path / "data").mkdir()
    crowd = "waves: {first-rest-s: 9999, most-alive: 300}\nhealth: {full: 100000}"
    (tmp_path / "data" / "arena.yaml").write_text(crowd, encoding="utf-8")
    server = serve(games=["arena"])
    table = Table(server, tabs, server.guest())
    page, run = table.page, table.run
    start = table.at()
    page.evaluate(
        """() => {
          const buttons = Array.from({length: 16}, (_, index) => ({pressed: index === 7}));
          navigator.getGamepads = () => [{mapping: "standard", axes: [1, 0, 0, 0], buttons}];
        }"""
    )
    until(lambda: table.at()[0] > start[0] + 1 and run.fighters[0].hands.gun.ammo < 120)
    page.evaluate("navigator.getGamepads = () => []")
    table.stand(START)
    spots = [(6 + 2 * math.sin(number), 0, 10 - number / 12) for number in range(300)]
    breeds = ["giant_spider", *BREEDS[:5] * 60]
    server.call(lambda: [run.horde.add(breed, spot, 100) for breed, spot in zip(breeds, spots, strict=False)])
    expect(page.locator(".arena-boss")).to_be_visible()
    assert 10 < int(page.get_attribute("canvas.stage", "data-draw-calls")) <= 150


def test_a_spectator_sees_a_run_and_its_replay_ends_as_it_did(server, tabs):
    ann = server.user("ann")
    match_id = ann.create("arena")
    socket, run = ann.socket(match_id), server.room(match_id).match.run
    threading.Thread(target=stay_connected, args=[socket], daemon=True).start()
    page = tabs.play(server, match_id, size=SIZE)
    expect(page.locator(".hud-spectator strong")).to_have_text("ann")
    page.get_by_role("button", name="First person").click()
    expect(page.locator(".markers")).not_to_contain_text("ann")
    server.call(hurt_player, run, 0, 1000, START, "grunt")
    expect(page.locator(".hud-ending tbody td")).to_have_text(["ann", "0", "0", "0"])
    socket.close()
    server.settle()

    page.goto(f"/matches/{match_id}/replay")
    expect(page.locator(".arena-mates")).to_contain_text("ann")
    page.get_by_label("Speed").select_option("8")
    expect(page.locator(".hud-ending tbody td")).to_have_text(["ann", "0", "0", "0"])


def test_reduced_motion_is_obeyed_and_no_webgl_and_a_lost_context_each_get_a_message(server, tabs):
    ann = server.guest()
    table = Table(server, tabs, ann, reduced_motion="reduce")
    expect(table.page.locator(".shell.still")).to_be_visible()
    canvas = table.page.locator("canvas.stage")
    switch = canvas.evaluate_handle(
        "canvas => canvas.getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    switch.evaluate("context => context.loseContext()")
    expect(table.page.locator(".stage-notice")).to_contain_text("took the graphics away")
    expect(canvas).to_have_attribute("data-draw-calls", "0")
    switch.evaluate("context => context.restoreContext()")
    expect(table.page.locator(".stage-notice")).to_have_count(0)
    expect(canvas).not_to_have_attribute("data-draw-calls", "0")
    table.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    table.page.reload()
    expect(table.page.locator(".stage-notice")).to_contain_text("needs WebGL")
