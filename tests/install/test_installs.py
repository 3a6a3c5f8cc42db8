"""Playhall as its users get it: a wheel, and a git address, each installed afresh outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness.clients import until
from tests.harness.process import ServerProcess

ROOT = Path(__file__).parents[2]
GAMES = ("wars", "vip", "arena", "fishing", "toad")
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

    def serve(self):
        """With nothing else on its PATH: an installed Playhall needs no Node."""
        command, variables = [self.scripts / "playhall"], {"PATH": str(self.scripts), "PYTHONPATH": ""}
        return ServerProcess(self.folder / "data", command=command, env=variables, cwd=self.folder)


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


def check_wars_is_playable(environment, tabs):
    with environment.serve() as server:
        ann, bob = server.user("ann"), server.user("bob")
        assert {game["id"] for game in ann.get("/games")} >= set(GAMES)
        match = ann.create("wars")
        bob.join(match)
        page = tabs.play(server, match, ann)
        expect(page.locator("#game canvas").first).to_be_visible()
        ann.act(
            match, next(action for action in ann.get(f"/matches/{match}/legal") if action["type"] == "build")
        )
        page.get_by_role("button", name="End turn").first.click()
        confirmation = page.get_by_role("dialog").get_by_role("button", name="End turn")
        until(
            lambda: (confirmation.is_visible() and confirmation.click()) or bob.match(match)["to_move"] == [1]
        )
        page.close()


def test_the_wheel_serves_a_playable_game(from_wheel, tabs):
    check_wars_is_playable(from_wheel, tabs)


def test_the_git_address_serves_a_playable_game(repository, tmp_path, tabs):
    environment = Environment(tmp_path)
    environment.install(f"git+{repository.as_uri()}")
    check_wars_is_playable(environment, tabs)


def test_both_kinds_of_new_game_install_beside_the_wheel_and_play_in_a_browser(from_wheel, tabs):
    for name, kind in (("gem-dig", "turn"), ("chests", "tick")):
        from_wheel.run("playhall", "new", name, "--kind", kind)
    from_wheel.install("./gem-dig", "./chests")
    for name, package in (("gem-dig", "gem_dig"), ("chests", "chests")):
        assert "2 passed" in from_wheel.run("pytest", name)
        assert json.loads(from_wheel.run("playhall", "simulate", package, "--json"))["finished"]
    run(sys.executable, "-m", "mypy", "--strict", "gem-dig/src", "chests/src", cwd=from_wheel.folder)

    with from_wheel.serve() as server:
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
