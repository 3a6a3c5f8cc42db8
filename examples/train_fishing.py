"""Trains a linear fishing policy by policy gradient, on one core, and compares it with random play.

Needs the "envs" extra. Run: python examples/train_fishing.py [EPISODES]
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playhall.bots.envs import parallel_env

Array = NDArray[Any]
SETTINGS = {"game": {"default-duration": 1, "min-players": 1, "countdown-seconds": 1}, "bots": {"fill-to": 0}}
AGENT = "player_0"
FEATURES = 5
"""The observation begins with the state of the line: reeled in, flying, waiting, approached or bitten."""
DISCOUNT = 0.9
LEARNING_RATE = 0.3


class Policy:
    """Each control has its own softmax over a linear function of the observation. It starts out random."""

    def __init__(self, sizes: Array) -> None:
        self.weights = [np.zeros((size, FEATURES)) for size in sizes]
        self._squares = [np.zeros_like(weights) for weights in self.weights]

    def odds(self, features: Array) -> list[Array]:
        scores = [np.exp(weights @ features) for weights in self.weights]
        return [score / score.sum(axis=0) for score in scores]

    def learn(self, features: Array, controls: Array, rewards: list[float]) -> None:
        returns = np.zeros(len(rewards) + 1)
        for step in reversed(range(len(rewards))):
            returns[step] = rewards[step] + DISCOUNT * returns[step + 1]
        expected = features @ np.linalg.lstsq(features, returns[:-1], rcond=None)[0]
        advantages = returns[:-1] - expected
        advantages /= advantages.std() + 1e-9
        for index, odds in enumerate(self.odds(features.T)):
            chosen = np.eye(len(odds))[controls[:, index]].T
            gradient = ((chosen - odds) * advantages) @ features
            self._squares[index] = 0.9 * self._squares[index] + 0.1 * gradient**2
            self.weights[index] += LEARNING_RATE * gradient / (np.sqrt(self._squares[index]) + 1e-3)


def episode(env: Any, policy: Policy, seed: int) -> tuple[Array, Array, list[float]]:
    chance = np.random.default_rng(seed)
    observations, _ = env.reset(seed=seed)
    seen, done, rewards = [], [], []
    while env.agents:
        seen.append(observations[AGENT][:FEATURES])
        done.append([int((odds.cumsum() < chance.random()).sum()) for odds in policy.odds(seen[-1])])
        observations, reward, ended, _, _ = env.step({AGENT: done[-1]})
        # The last reward is the prize for winning, which a lone angler gets for any catch at all.
        rewards.append(0 if ended[AGENT] else reward[AGENT])
    return np.array(seen), np.array(done), rewards


def main(episodes: int) -> None:
    env = parallel_env("fishing", SETTINGS, players=1, ticks_per_step=20)
    policy = Policy(env.action_space(AGENT).nvec)  # type: ignore[attr-defined]

    def points() -> float:
        return float(np.mean([10 * sum(episode(env, policy, 10_000 + seed)[2]) for seed in range(5)]))

    print(f"random: {points():.1f} points a minute")
    for seed in range(episodes):
        policy.learn(*episode(env, policy, seed))
    print(f"trained: {points():.1f} points a minute")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60)
