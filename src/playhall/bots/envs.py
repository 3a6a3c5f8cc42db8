"""Any game as a PettingZoo environment: headless, seeded, and showing each agent only its seat's view."""

import secrets
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playhall.kit import BadInput, Dice, Game, Json, Result, TickGame, TurnGame, find_game, load_settings
from playhall.kit.simulation import begin
from playhall.kit.table import TickTable

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv
    from pettingzoo.utils.conversions import parallel_to_aec
except ImportError as error:
    raise ImportError('The training environments need the "envs" extra: pip install ".[envs]"') from error

__all__ = ["env", "parallel_env"]

Numbers: TypeAlias = NDArray[np.float32]


def env(
    game_id: str, settings: Json | None = None, *, players: int | None = None, max_steps: int = 10_000
) -> AECEnv[str, Any, Any]:
    """Agents act one at a time. In a tick game, the match steps when all have."""
    game = find_game(game_id)
    if isinstance(game, TurnGame):
        return TurnEnv(game, settings, players, max_steps)
    return parallel_to_aec(parallel_env(game_id, settings, players=players, max_steps=max_steps))


def parallel_env(
    game_id: str,
    settings: Json | None = None,
    *,
    players: int | None = None,
    max_steps: int = 10_000,
    ticks_per_step: int = 6,
) -> ParallelEnv[str, Any, Any]:
    """A tick game. By default there are two agents in a versus game and one in the others."""
    game = find_game(game_id)
    if not isinstance(game, TickGame):
        raise BadInput(f"{game.about.title} is played in turns: use env()")
    return TickEnv(game, settings, players or (2 if game.versus else 1), max_steps, ticks_per_step)


class _Seats:
    """What both kinds of environment have: agents, their spaces, and dice for each episode."""

    render_mode = None

    def _seat(self, game: Game[Any], players: int, observation: Any, action: Any) -> None:
        if not game.observation_size:
            raise BadInput(f"{game.about.title} declares no observations")
        self.metadata = {"name": f"playhall_{game.id}_v1", "render_modes": []}
        self.possible_agents = [f"player_{number}" for number in range(players)]
        self._spaces = {agent: (observation(), action()) for agent in self.possible_agents}
        self._seeds = Dice(secrets.token_hex(16))

    def observation_space(self, agent: str) -> Any:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> Any:
        return self._spaces[agent][1]

    def _episode_dice(self, seed: int | None) -> Dice:
        if seed is not None:
            self._seeds = Dice(seed)
        return Dice(self._seeds.below(2**64))


def _numbers(game: Game[Any]) -> spaces.Box:
    return spaces.Box(-1, 1, (game.observation_size,), np.float32)


def _prize(result: Result | None, seat: int) -> float:
    return 0 if result is None or not result.winners else 1 if seat in result.winners else -1


class TurnEnv(_Seats, AECEnv[str, Any, Any]):
    def __init__(
        self, game: TurnGame[Any, Any, Any], settings: Json | None, players: int | None, max_steps: int
    ) -> None:
        self._game = game
        self._max_steps = max_steps
        self._settings = load_settings(game, None, settings)
        if players is not None:
            self._settings = game.exhibition(self._settings, players, Dice(0))

        def observation() -> spaces.Dict:
            return spaces.Dict(
                observation=_numbers(game), action_mask=spaces.Box(0, 1, (game.action_count,), np.int8)
            )

        self._seat(game, game.seats(self._settings), observation, lambda: spaces.Discrete(game.action_count))

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        self._dice = self._episode_dice(seed)
        self._state = begin(self._game, self._settings, self._dice)
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._look()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(self._game.action_count, np.int8)
        if agent == self.agent_selection:
            mask[list(self._choices)] = 1
        view = self._views[self.possible_agents.index(agent)]
        return {"observation": np.asarray(self._game.observe(view), np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent, game = self.agent_selection, self._game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if int(action) not in self._choices:
            raise BadInput(f"Action {action} is not in {agent}'s mask")
        game.apply(self._state, self.possible_agents.index(agent), self._choices[int(action)], self._dice)
        self._steps += 1
        before, result = self._views, game.result(self._state)
        self._look()
        self._cumulative_rewards[agent] = 0
        for seat, each in enumerate(self.possible_agents):
            self.rewards[each] = game.reward(before[seat], self._views[seat]) + _prize(result, seat)
            self.terminations[each] = result is not None
            self.truncations[each] = result is None and self._steps >= self._max_steps
        self._accumulate_rewards()

    def _look(self) -> None:
        game, state = self._game, self._state
        self._views = [game.view(state, seat) for seat in range(len(self.possible_agents))]
        if game.result(state):
            self._choices = {}
        else:
            seat = game.to_move(state)[0]
            self.agent_selection = self.possible_agents[seat]
            self._choices = dict(game.number_actions(self._views[seat], game.legal(state, seat)))


class TickEnv(_Seats, ParallelEnv[str, Any, Any]):
    def __init__(
        self,
        game: TickGame[Any, Any],
        settings: Json | None,
        players: int,
        max_steps: int,
        ticks_per_step: int,
    ) -> None:
        self._game = game
        self._settings = load_settings(game, None, settings)
        self._max_ticks = max_steps * ticks_per_step
        self._ticks_per_step = ticks_per_step
        self._seat(
            game, players, lambda: _numbers(game), lambda: spaces.MultiDiscrete(list(game.control_sizes))
        )
        game.warm(self._settings)

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[dict[str, Numbers], dict[str, Json]]:
        self.agents = list(self.possible_agents)
        self._table = TickTable(self._game, self._settings, self._episode_dice(seed), len(self.agents))
        self._seats = dict(zip(self.agents, self._table.seats, strict=True))
        return self._look(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Numbers], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Json]]:
        """Each agent's command is held for `ticks_per_step` ticks."""
        game, table, agents, before = self._game, self._table, self.agents, self._views
        commands = {
            self._seats[agent]: table.submit(
                self._seats[agent], game.control(before[agent], [*map(int, controls)])
            )
            for agent, controls in actions.items()
        }
        for _ in range(self._ticks_per_step):
            if table.result is None:
                table.step(commands)
        observations = self._look()
        rewards = {
            a: game.reward(before[a], self._views[a]) + _prize(table.result, self._seats[a]) for a in agents
        }
        ended = table.result is not None
        cut_short = not ended and table.ticks >= self._max_ticks
        if ended or cut_short:
            self.agents = []
        return (
            observations,
            rewards,
            dict.fromkeys(agents, ended),
            dict.fromkeys(agents, cut_short),
            {a: {} for a in agents},
        )

    def _look(self) -> dict[str, Numbers]:
        self._views = {agent: self._table.match.view(seat) for agent, seat in self._seats.items()}
        return {
            agent: np.asarray(self._game.observe(view), np.float32) for agent, view in self._views.items()
        }
