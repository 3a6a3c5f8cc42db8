"""What a room keeps through a real server: emeralds, colours, the set-up and the settings file."""

import msgspec
import pytest

from playhall.games.fishing.game import GAME
from playhall.kit import BadInput, load_settings
from tests.harness.clients import until

DOCUMENTED = """\
game:
  default-duration: 5   # minutes
  min-players: 2
  countdown-seconds: 5
combo:
  timeout-seconds: 10
  multipliers: {3: 1.2, 5: 1.5, 7: 1.8, 10: 2.0}
golden-time:
  enabled: true
  duration-seconds: 30
  multiplier: 2.0
"""


class Visit:
    def __init__(self, server, user):
        self.server, self.id = server, user.create("fishing", {"game": {"countdown-seconds": 0}})
        self.socket, self.seat = user.socket(self.id), user.match(self.id)["seat"]
        server.pause(self.id)
        self.match = server.room(self.id).match

    def view(self):
        self.server.step(self.id)
        self.server.settle()
        return self.server.call(self.match.view, self.seat)

    def say(self, line):
        reply = self.socket.ask("say", text=line)
        self.view()
        return reply


def test_the_minigames_own_settings_file_is_the_defaults(tmp_path):
    (tmp_path / "fishing.yaml").write_text(DOCUMENTED, encoding="utf-8")
    assert load_settings(GAME, tmp_path / "fishing.yaml") == load_settings(GAME)
    assert msgspec.to_builtins(load_settings(GAME))["golden-time"]["duration-seconds"] == 30


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("bite:\n  min-wait-seconds: 10", "min-wait-seconds is above max-wait-seconds"),
        ("game:\n  max-players: 1", "no contest could start"),
        ("catches:\n  junk-chance: 0.99", "add up to more than 1"),
        ("catches:\n  points: {samon: 3}", "Did you mean 'salmon'"),
        ("combo:\n  multipliers: {0: 2}", "from 1 to 1000"),
        ("cast:\n  range-metres: 30", "reel itself in"),
    ],
)
def test_settings_that_could_not_be_played_are_refused(tmp_path, written, cause):
    (tmp_path / "fishing.yaml").write_text(written, encoding="utf-8")
    with pytest.raises(BadInput, match=f"fishing.yaml, line 2: .*{cause}"):
        load_settings(GAME, tmp_path / "fishing.yaml")


def test_emeralds_colours_and_the_set_up_survive_a_restart(serve):
    server = serve(games=["fishing"])
    ann = server.user("ann")
    visit = Visit(server, ann)
    room = visit.match.room
    server.call(room.seating.world.place, visit.seat, (-8, 0, 40))
    visit.say("/fpb setup lobby")
    visit.say("/fpb start 0.01")
    room.contest.anglers[visit.seat].tenths = 10
    until(lambda: visit.view()["purse"]["emeralds"] == 3)
    visit.socket.ask("order", order={"type": "wear", "part": "float", "colour": "lime"})
    until(lambda: visit.view()["purse"]["emeralds"] == 1)
    server.stop()

    server = serve(games=["fishing"])
    view = Visit(server, ann.at(server.url)).view()
    assert view["purse"] == {"emeralds": 1, "owned": {"rod": ["plain"], "float": ["plain", "lime"]}}
    assert view["people"][str(view["seat"])]["float"] == "lime"
    assert view["venue"]["lobby"][:2] == [-8, 40]
    assert Visit(server, server.user("bob")).view()["venue"]["lobby"][:2] == [0, 41]


def test_a_failed_reload_keeps_the_old_settings_and_says_why(serve, tmp_path):
    server = serve(games=["fishing"])
    visit, file = Visit(server, server.user("ann")), tmp_path / "data" / "fishing.yaml"
    file.write_text("combo:\n  timeout-seconds: 12", encoding="utf-16")
    visit.say("/fpb reload")
    until(lambda: visit.view()["settings"]["combo"]["timeout-seconds"] == 12)
    file.write_text("combo:\ntimeout-seconds: 14", encoding="utf-8")
    visit.say("/fpb reload")
    visit.socket.ask("say", text="/fpb status")
    assert any("line 2: 'timeout-seconds' belongs under" in str(message) for message in visit.socket.received)
    settings = visit.view()["settings"]
    assert (settings["combo"]["timeout-seconds"], settings["game"]["countdown-seconds"]) == (12, 0)
