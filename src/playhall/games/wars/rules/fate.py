"""All that the rules leave to chance. The planner and the record checker make their own choices."""

from playhall.games.wars.commanders import Effect
from playhall.games.wars.rules.damage import Strike
from playhall.games.wars.rules.missiles import aim
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS, Weather, shown
from playhall.kit.dice import Dice


class Fate:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def luck(self, strike: Strike, striker: Unit) -> int:
        good = self.dice.below(strike.luck_good + 1)
        return good - self.dice.below(strike.luck_bad + 1) if strike.luck_bad else good

    def damage(self, strike: Strike, striker: Unit, target: Unit) -> int:
        return strike.damage(shown(striker.hp), shown(target.hp), self.luck(strike, striker))

    def weather(self, today: Weather, new_day: bool) -> Weather:
        """Random weather as a turn starts. It is drawn once a day, so that it falls on every seat alike."""
        odds = CONSTANTS.random_weather
        return self.dice.weighted(list(odds), list(odds.values())) if new_day else today

    def missile_targets(self, state: State, missiles: list[Effect]) -> list[int | None]:
        return [aim(state, missile) for missile in missiles]
