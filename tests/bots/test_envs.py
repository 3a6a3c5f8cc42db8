import re
import subprocess
import sys
from pathlib import Path

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from playhall.bots.envs import env, parallel_env
from playhall.kit import BadInput

TICK_GAMES = ["vip", "arena", "fishing", "toad"]
# PettingZoo warns of masked observations in any game but its own.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("game", ["wars", *TICK_GAMES])
def test_each_game_passes_pettingzoos_api_and_seed_tests(game):
    api_test(env(game, max_steps=30), num_cycles=40)
    seed_test(lambda: env(game, max_steps=20), num_cycles=30)


@pytest.mark.parametrize("game", TICK_GAMES)
def test_each_tick_game_passes_the_parallel_tests(game):
    parallel_api_test(parallel_env(game, max_steps=30), num_cycles=40)
    parallel_seed_test(lambda: parallel_env(game, max_steps=20), num_cycles=30)


def test_an_action_outside_the_mask_is_refused():
    wars = env("wars")
    wars.reset(seed=1)
    mask = wars.observe(wars.agent_selection)["action_mask"]
    with pytest.raises(BadInput, match="mask"):
        wars.step(mask.argmin())
    assert not wars.observe("player_1")["action_mask"].any()
    with pytest.raises(BadInput, match="in turns"):
        parallel_env("wars")


def test_the_fishing_example_learns_to_beat_random_play():
    script = Path(__file__).parents[2] / "examples" / "train_fishing.py"
    printed = subprocess.check_output([sys.executable, script, "30"], text=True)
    untrained, trained = map(float, re.findall(r"(-?[\d.]+) points", printed))
    assert trained > max(0, untrained) + 3
