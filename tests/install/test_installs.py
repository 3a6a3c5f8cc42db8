"""Playhall as its users get it: a wheel, and a git address, each installed afresh outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness.clients import User, until
from tests.harness.process import ServerProcess

ROOT = Path(__file__).parents[2]
GAMES = ("wars", "vip", "arena", "fishing", "toad")
MAX_FIRST_VISIT_BYTES = 1_500_000
pytestmark = [pytest.mark.install, pytest.mark.browser, pytest.mark.timeout(1800)]


def run(*command, **options):
    ran = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8", **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


class Environment:
    def __init__(self, folder):
        run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
        self.folder = folder
        self.scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def install(self, *requirements):
        pip = (sys.executable, "-m", "pip", "--python", self.scripts.parent, "install", "--no-compile")
        run(*pip, "--constraint", ROOT / "constraints.txt", *requirements, cwd=self.folder)

    def run(self, program, *arguments):
        return run(self.scripts / program, *arguments, cwd=self.folder)

    def package_files(self):
        """Each file of the package, with its hash."""
        (record,) = self.scripts.parent.glob("**/site-packages/playhall-*.dist-info/RECORD")
        return {
            line for line in record.read_text(encoding="utf-8").splitlines() if line.startswith("playhall/")
        }

    def serve(self, *flags, data="data"):
        """With nothing else on its PATH: an installed Playhall needs no Node."""
        command, variables = [self.scripts / "playhall"], {"PATH": str(self.scripts), "PYTHONPATH": ""}
        return ServerProcess(self.folder / data, *flags, command=command, env=variables, cwd=self.folder)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit of its own, with nothing built."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Test")):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("wheel"))
    run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", environment.folder, repository
    )
    (wheel,) = environment.folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {f"playhall/games/{game}/static/built/game.js" for game in GAMES} <= set(archive.namelist())
    environment.install(wheel, "pytest")
    return environment


@pytest.fixture(scope="module")
def wheel_server(from_wheel):
    with from_wheel.serve() as server:
        yield server


def check_wars_is_playable(server, tabs):
    ann, bob = server.user("ann"), server.user("bob")
    assert {game["id"] for game in ann.get("/games")} >= set(GAMES)
    match = ann.create("wars")
    bob.join(match)
    page = tabs.play(server, match, ann)
    expect(page.locator("#game canvas").first).to_be_visible()
    ann.act(match, next(action for action in ann.get(f"/matches/{match}/legal") if action["type"] == "build"))
    page.get_by_role("button", name="End turn").first.click()
    confirmation = page.get_by_role("dialog").get_by_role("button", name="End turn")
    until(lambda: (confirmation.is_visible() and confirmation.click()) or bob.match(match)["to_move"] == [1])
    page.close()


def test_the_wheel_serves_a_playable_game(wheel_server, tabs):
    check_wars_is_playable(wheel_server, tabs)


def test_the_git_address_installs_the_same_files_and_serves_a_playable_game(
    repository, from_wheel, tmp_path, tabs
):
    environment = Environment(tmp_path)
    environment.install(f"git+{repository.as_uri()}")
    assert environment.package_files() == from_wheel.package_files()
    with environment.serve("--max-rooms", "0") as server:
        check_wars_is_playable(server, tabs)


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_reaches_play_in_two_clicks_and_loads_one_game(wheel_server, tabs, game):
    title = next(one["title"] for one in wheel_server.guest().get("/games") if one["id"] == game)
    page, requests = tabs.open(wheel_server, None, size=(640, 360)), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto("/")
    if game == "wars":
        page.get_by_role("link", name="Play Wars").click()
        page.get_by_role("button", name="Play the computer").click()
    else:
        page.get_by_role("button", name=f"Play now {title}").click()
    expect(page.locator("#play-cover progress")).to_be_attached()
    expect(page.locator("#play-cover")).to_be_hidden()
    expect(page.locator("#game canvas").first).to_be_visible()

    loaded = list(requests)
    assert {found[1] for one in loaded if (found := re.search(r"/games/(\w+)/.*\.js", one.url))} == {game}
    assert sum(one.sizes()["responseBodySize"] for one in loaded) < MAX_FIRST_VISIT_BYTES
    (cookie,) = (one for one in page.context.cookies() if one["name"] == "playhall_session")
    match = page.url.split("/")[-2]
    tabs.close()
    if game != "wars":
        User(wheel_server.url, cookie["value"]).post(f"/matches/{match}/leave")


def test_both_kinds_of_new_game_install_beside_the_wheel_and_play_in_a_browser(from_wheel, tabs):
    for name, kind in (("gem-dig", "turn"), ("chests", "tick")):
        from_wheel.run("playhall", "new", name, "--kind", kind)
    from_wheel.install("./gem-dig", "./chests")
    for name, package in (("gem-dig", "gem_dig"), ("chests", "chests")):
        assert "2 passed" in from_wheel.run("pytest", name)
        assert json.loads(from_wheel.run("playhall", "simulate", package, "--json"))["finished"]
    run(sys.executable, "-m", "mypy", "--strict", "gem-dig/src", "chests/src", cwd=from_wheel.folder)

    with from_wheel.serve(data="with-new-games") as server:
        players = [server.user("cleo"), server.user("dev")]
        for player in players:
            player.post("/queues/gem_dig")
        match = until(lambda: players[0].get("/queues/gem_dig")["match"])
        pages = {player.match(match)["seat"]: tabs.play(server, match, player) for player in players}
        while (state := players[0].match(match))["status"] == "active":
            pages[state["to_move"][0]].locator(".grass:enabled").first.click()
            for page in pages.values():
                expect(page.locator(".gem, .hole")).to_have_count(state["version"] + 1)
        expect(pages[0].locator("#game h2")).to_contain_text("wins")
        assert len(players[0].get("/leaderboards/gem_dig")) == 2
        expect(tabs.play(server, match, page="replay").locator(".grass", has_text="◆")).to_have_count(9)
        tabs.close()

        match = players[0].create("chests", {"seconds": 8})
        page = tabs.play(server, match, players[0])
        page.keyboard.down("d")
        until(
            lambda: (view := players[0].match(match)["view"]) and view["runners"][str(view["seat"])]["x"] > 10
        )
        expect(page.locator("#game h2")).to_contain_text("won")
        tabs.close()
