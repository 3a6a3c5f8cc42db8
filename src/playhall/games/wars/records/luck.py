"""Finding luck that explains a recorded turn, whose fights give only shown HP."""

from typing import Any

from playhall.games.wars.commanders import Effect
from playhall.games.wars.rules.damage import Strike
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS, Weather, shown
from playhall.kit.dice import Dice

Rolls = dict[int, int]
"""The luck of each of a turn's strikes, by its number."""


class RecordedFate(Fate):
    """Takes weather and missile centres from the record of the action at hand, and luck from `rolls`."""

    def __init__(self, rolls: Rolls) -> None:
        super().__init__(Dice(0))
        self.rolls = rolls
        self.strikes = 0
        self.recorded: dict[str, Any] = {}

    def luck(self, strike: Strike, striker: Unit) -> int:
        self.strikes += 1
        return min(max(self.rolls.get(self.strikes - 1, 0), strike.lucks[0]), strike.lucks[-1])

    def weather(self, today: Weather, new_day: bool) -> Weather:
        logged = self.recorded.get("next", {}).get("weather")
        return next((weather for weather in CONSTANTS.random_weather if weather == logged), today)

    def missile_targets(self, state: State, missiles: list[Effect]) -> list[int | None]:
        """The site's aim is known only roughly, so its own centres are used."""
        if not missiles or not self.recorded.get("missiles"):
            return super().missile_targets(state, missiles)
        centres = [
            entry.get("at", entry) if isinstance(entry, dict) else entry
            for entry in self.recorded["missiles"]
        ]
        points = [(at["x"], at["y"]) if isinstance(at, dict) else (at[0], at[1]) for at in centres]
        return [state.grid.tile((int(x), int(y))) for x, y in points]


class LuckSearch(RecordedFate):
    """A trial run in which every fight comes out as logged, while all exact HPs that could be are tracked.

    Damage depends only on shown HP, so each unit's exact HP can be solved for alone. A unit that has been hit
    is held at the middle of its shown HP (75 for 8). Repairs and powers move HP by tens, and so move all its
    candidates alike; if the 5 is gone, HP was clamped or rounded and the earlier luck no longer matters.
    """

    def __init__(self, mover: int) -> None:
        super().__init__({})
        self._mover = mover
        self._ways: dict[Unit, tuple[int, dict[int, Rolls]]] = {}

    def damage(self, strike: Strike, striker: Unit, target: Unit) -> int:
        logged = self.recorded.get("attacker_hp" if target.seat == self._mover else "defender_hp")
        damages = {strike.damage(shown(striker.hp), shown(target.hp), luck): luck for luck in strike.lucks}
        ways = {
            max(0, hp - damage): rolls | {self.strikes: luck}
            for hp, rolls in self._candidates(target).items()
            for damage, luck in damages.items()
        }
        self.strikes += 1
        goal = logged if isinstance(logged, int) else shown(max(ways))
        result = min({shown(hp) for hp in ways}, key=lambda possible: (abs(possible - goal), possible))
        held = max(0, 10 * result - 5)
        self._ways[target] = (held, {hp: rolls for hp, rolls in ways.items() if shown(hp) == result})
        return target.hp - held

    def _candidates(self, unit: Unit) -> dict[int, Rolls]:
        held, ways = self._ways.get(unit, (unit.hp, {unit.hp: {}}))
        if (unit.hp - held) % 10:
            return {unit.hp: next(iter(ways.values()))}
        return {hp + unit.hp - held: rolls for hp, rolls in ways.items()}

    def solution(self, final_hp: dict[Unit, int]) -> Rolls:
        """The luck that brings each unit nearest to its exact HP on the next board."""
        rolls: Rolls = {}
        for unit in self._ways:
            ways, goal = self._candidates(unit), final_hp.get(unit, unit.hp)
            rolls |= ways[min((abs(hp - goal), hp) for hp in ways)[1]]
        return rolls
