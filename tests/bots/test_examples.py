"""Each example bot finishes a match against a real server, whose rooms the test steps faster than life."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.clients import until

EXAMPLES = Path(__file__).parents[2] / "examples"
FRAIL = "health: {full: 5}\nwaves: {first-rest-s: 0}\n"
SHORT = {
    "wars": '{"day_limit": 4}',
    "vip": '{"teams": 2, "team-size": 2, "target": 1, "minutes": 1, "sudden-death-minutes": 0}',
    "arena": "{}",
    "fishing": '{"game": {"default-duration": 0.5, "countdown-seconds": 1}}',
    "toad": '{"level": "shallows", "carry_on": false}',
}


@pytest.mark.parametrize("game", SHORT)
def test_the_example_bot_finishes_a_match(serve, game):
    server = serve(games=[game], rate_scale=100)
    (server.hall.config.data / "arena.yaml").write_text(FRAIL, encoding="utf-8")
    command = [sys.executable, EXAMPLES / f"{game}_bot.py", server.url, "--settings", SHORT[game]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            match = bot.stdout.readline().strip().rpartition("/")[2]
            if server.room(match):
                step_with(server, server.room(match), bot)
            assert "The match ended by" in bot.communicate()[0]
        finally:
            bot.kill()


def step_with(server, room, bot):
    """Four ticks for each answer of the bot's."""
    server.call(room.pause)
    (occupant,) = room.occupants.values()
    until(lambda: occupant.viewer)
    while bot.poll() is None and not room.over:
        received = occupant.commands.received
        server.call(lambda: [room.step() for _ in range(4)])
        until(
            lambda received=received: (
                occupant.commands.received > received or room.over or bot.poll() is not None
            )
        )
