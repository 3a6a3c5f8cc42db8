import pytest
from playwright.sync_api import expect

from playhall.games.toad.course import Boss
from playhall.games.toad.enemy import Act, Kind
from playhall.games.toad.game import GAME
from playhall.games.toad.motion.modes import Mode
from playhall.kit.settings import load_settings
from tests.games.toad.lockstep import Lockstep
from tests.games.toad.scene import put

pytestmark = pytest.mark.browser


def start(serve, tabs, level, **options):
    server = serve(games=["toad"])
    ann = server.user("ann")
    return Lockstep(tabs, server, ann.create("toad", {"level": level}), ann, **options), ann


def launch(game):
    game.hold("forward")
    game.until(lambda: game.player.at[2] - game.match.run.course.islands[0].at[1] < 3)
    game.hold("forward", False)
    game.tap("tongue")
    game.until(lambda: game.player.mode == Mode.FALL)


def bring(game, kind):
    """Leaves one peaceful enemy in the sky, below the frog."""

    def alone():
        (x, y, z), fight = game.player.at, game.match.fight
        fight.sky.enemies.clear()
        if kind == Kind.HERON:
            return fight.sky.heron(Boss((x, y - 15, z), 2, True, 1), fight.settings.combat)
        return fight.sky.hatch(kind, (x + 4, y - 28, z - 8), fight.settings.combat)

    enemy = game.change(alone)
    enemy.peaceful = True
    return enemy


def grapple(game, kind, mode):
    enemy = bring(game, kind)
    game.tap("lock")
    game.tap("tongue")
    game.until(lambda: game.player.mode == mode)
    game.run(20, paint=True)
    return enemy


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
def test_a_player_hops_launches_croaks_locks_on_lashes_grapples_and_lands(serve, tabs, gamepad):
    game, _ = start(serve, tabs, "shallows", gamepad=gamepad)
    page = game.page
    launch(game)
    midge = bring(game, Kind.MIDGE)
    game.tap("croak")
    game.run(30, paint=True)
    expect(page.locator(".toad-tag.names .toad-words")).to_have_text("Midge 20Belly slam it")
    expect(page.locator(".toad-moves")).to_contain_text("LTLock on" if gamepad else "FLock on")
    assert 0 < int(page.get_attribute("canvas.stage", "data-draw-calls")) <= 150

    game.tap("lock")
    assert game.player.target == midge.id
    game.hold("lash")
    game.until(lambda: game.player.kills == 1)
    game.hold("lash", False)
    game.run(20)
    expect(page.locator(".toad-score")).to_have_text("50")
    expect(page.locator(".toad-points")).to_have_text("+50")

    grapple(game, Kind.DRAGONFLY, Mode.RIDE)
    game.tap("dash")
    game.run(20)
    expect(page.locator(".toad-chain")).to_contain_text("×2")

    game.change(lambda: put(game.player, (-90, 40, 100)))
    game.hold("dive")
    game.until(lambda: game.player.mode == Mode.STAND)
    game.run(20, paint=True)
    expect(page.locator(".shell")).to_have_attribute("data-mode", "stand")
    assert {Mode.LEAP, Mode.LAUNCH, Mode.HOVER, Mode.LASH, Mode.REEL, Mode.RIDE, Mode.DIVE} <= game.modes
    # The one correction is the test's own move of the frog to above the island.
    assert game.corrections() == 1


def test_every_move_shows_at_once_and_needs_no_correction_a_sixth_of_a_second_ahead(serve, tabs):
    game, _ = start(serve, tabs, "shallows")
    launch(game)
    game.hold("dash")
    assert game.run_ahead(2) == "dash"
    assert game.player.mode == Mode.FALL
    game.hold("dash", False)
    game.run(20)

    bring(game, Kind.BEETLE)
    for action in ("lock", "dash"):
        game.tap(action)
    game.run(20)
    game.tap("dive")
    game.until(lambda: game.player.mode == Mode.BOUNCE)
    for kind, mode in ((Kind.BEETLE, Mode.CLING), (Kind.WASP, Mode.SWING)):
        grapple(game, kind, mode)
        game.tap("dash")
    heron = grapple(game, Kind.HERON, Mode.CLIMB)
    game.hold("left")
    game.until(lambda: heron.act == Act.BRACE)
    game.hold("tongue")
    game.until(lambda: heron.act == Act.ROLL)
    game.run(40)
    assert game.player.mode == Mode.CLIMB
    game.hold("tongue", False)
    game.run(30)
    assert {Mode.DASH, Mode.LUNGE, Mode.SLAM, Mode.BOUNCE} <= game.modes
    assert (game.player.health, game.corrections()) == (90, 0)


def test_the_host_chooses_practice_tunes_it_live_and_exports_a_file_that_loads(serve, tabs, tmp_path):
    game, _ = start(serve, tabs, "next", size=(900, 540))
    page = game.page
    game.run(10)
    expect(page.locator(".toad-lesson")).to_contain_text("W A S D to hop")
    page.keyboard.press("Escape")
    page.click("[data-level=practice]")
    expect(page.locator(".hud-menu")).to_have_count(0)
    game.run(20)
    game.tap("tune")
    page.fill("[name='motion.leap_distance_m']", "4")
    page.uncheck("[name='motion.breath_limited']")
    game.until(lambda: not game.match.fight.settings.motion.breath_limited, limit_s=120)
    game.run(20)
    with page.expect_download() as download:
        page.click("text=Export toad.yaml")
    download.value.save_as(tmp_path / "toad.yaml")
    exported = load_settings(GAME, tmp_path / "toad.yaml")
    assert (exported.motion, exported.motion.leap_distance_m) == (game.match.fight.settings.motion, 4)

    page.click(".toad-tuner .primary")
    z = game.player.at[2]
    game.hold("forward")
    game.run(22)
    game.hold("forward", False)
    game.run(2)
    assert z - game.player.at[2] == pytest.approx(4, abs=0.1)


def test_a_finished_level_shows_its_score_and_the_best_is_there_in_the_next_room(serve, tabs):
    game, ann = start(serve, tabs, "shallows", stride=14)
    launch(game)

    def win(island):
        for enemy in list(game.match.fight.sky.enemies.values()):
            game.match.fight.kill(game.player, enemy, "lash")
        put(game.player, game.match.run.course.checkpoint(island))
        game.player.body["y"] += 0.5

    for island in (1, 2, 3):
        game.change(lambda island=island: win(island))
    game.run(90)
    expect(game.page.locator(".hud-ending")).to_contain_text("The Shallows completeA new personal best!")
    expect(game.page.locator("[data-level=shallows]").last).to_contain_text(f"Best {game.player.score:,}")
    expect(game.page.locator(".toad-stars .warn")).to_have_text(
        ["★Finish", "★Within 3:00", "★8 kills in one fall"]
    )
    game.server.settle()
    view = game.server.room(ann.create("toad", {})).match.view(0)
    assert (view["level"], view["bests"]["shallows"]["score"]) == ("reeds", game.player.score)
