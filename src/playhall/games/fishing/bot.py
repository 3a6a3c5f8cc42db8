"""A bot: it looks at its seat's view six times a second, and presses the same buttons as a person."""

from collections.abc import Sequence
from typing import Final

from playhall.games.fishing import tactics
from playhall.games.fishing.outlook import Outlook, afloat, survey
from playhall.games.fishing.route import step_toward
from playhall.games.fishing.rules.lake import Spot
from playhall.games.fishing.settings import ticks
from playhall.games.fishing.skills import SKILLS
from playhall.kit import Dice, Json
from playhall.world.command import FIRE, STICK, USE, WalkCommand
from playhall.world.level_file import Vec

THINK_TICKS: Final = 10
_FASTEST_S: Final = 0.18
_ITEM_PAUSE_S: Final = 1.0, 0.25
_ARRIVED_M: Final = 1.0
_GIVE_UP_S: Final = 15.0
_ROAMING: Final = 0.5
"""The chance of starting a contest with a walk to other water, so that bots do not fish in a heap."""


class AnglerBot:
    def __init__(self, level: str, dice: Dice) -> None:
        self._skill, self._dice = SKILLS[level], dice
        self._thought_at = -THINK_TICKS
        self._contest_until = -1
        self._reset()

    def _reset(self) -> None:
        self._look = 0, 0
        self._walking = self._settled = False
        self._stand: Spot | None = None
        self._give_up_at = self._item_at = 0
        self._noticed: tuple[str, int] | None = None
        self._cast_at: int | None = None
        self._strike_at: int | None = None
        self._press: tuple[int, int] | None = None
        """A button and a slot, for the next command."""

    def act(self, view: Json) -> tuple[WalkCommand, Sequence[Json]]:
        """As a player from outside the match, who has to join each contest."""
        orders = []
        if view["tick"] >= self._thought_at + THINK_TICKS:
            self._thought_at = view["tick"]
            self.think(view)
            if not view["people"][str(view["seat"])]["joined"]:
                orders.append({"type": "join"})
        return self.command(view["tick"]), orders

    def command(self, tick: int) -> WalkCommand:
        (buttons, slot), self._press = self._press or (0, 0), None
        if self._strike_at is not None and tick >= self._strike_at:
            buttons, self._strike_at = buttons | FIRE, None
        return WalkCommand(STICK if self._walking else 0, 0, *self._look, buttons, slot)

    def think(self, view: Json) -> None:
        if view["until"] != self._contest_until or view["angler"] is None:
            self._contest_until = view["until"]
            self._reset()
        if view["angler"] is None:
            return
        outlook = Outlook(view)
        if not self._settled:
            self._settled = True
            if self._dice.chance(_ROAMING):
                self._head_for(outlook, self._dice.choice(survey(outlook.area)[0]))
        self._walking = False
        if outlook.is_helpless:
            self._noticed = self._strike_at = None
            return
        if outlook.line:
            self._watch(outlook, outlook.line)
        elif self._stand is None:
            self._cast(outlook)
        if self._press is None:
            self._use_item(outlook)
        if self._press is None:
            self._walk(outlook)

    def _delay(self, seconds: tuple[float, float]) -> int:
        return ticks(max(_FASTEST_S, self._dice.bell(*seconds)))

    def _watch(self, outlook: Outlook, line: Json) -> None:
        skill, dice, sight = self._skill, self._dice, (line["phase"], line["since"])
        self._cast_at = None
        if sight == self._noticed:
            return
        # A bite that began while it could not see or move is noticed only now.
        began = line["since"] if self._noticed else outlook.tick
        self._noticed = sight
        if line["phase"] == "bite" or (line["phase"] == "approach" and dice.chance(skill.jumpiness)):
            self._strike_at = began + self._delay(skill.reaction_s)
        elif line["phase"] == "waiting":
            if skill.cunning:
                self._head_for(outlook, tactics.best_water(outlook, dice, within_reach=False))
            if self._stand is None and outlook.is_taken(outlook.here):
                self._move_to_fish(outlook, (line["x"], line["z"]))

    def _head_for(self, outlook: Outlook, water: Spot | None) -> None:
        if water is not None and outlook.away_m(water) > outlook.reach_m:
            self._move_to_fish(outlook, water)

    def _move_to_fish(self, outlook: Outlook, water: Spot) -> None:
        self._stand = tactics.stand_for(outlook, water, self._dice)
        self._give_up_at = outlook.tick + ticks(_GIVE_UP_S)

    def _cast(self, outlook: Outlook) -> None:
        skill, dice = self._skill, self._dice
        self._strike_at = None
        if self._cast_at is None:
            self._cast_at = max(outlook.tick, outlook.own["ready_at"]) + self._delay(skill.recast_s)
        if outlook.tick < self._cast_at:
            return
        stay = outlook.standing["combo"] >= 2
        water = tactics.best_water(outlook, dice, within_reach=stay) if dice.chance(skill.attention) else None
        water = water or tactics.any_water(outlook, dice)
        self._head_for(outlook, water)
        if self._stand is None:
            self._cast_at = None
            self._aim(outlook, afloat(water), FIRE, 0, skill.aim_error_m)

    def _use_item(self, outlook: Outlook) -> None:
        if outlook.tick < self._item_at:
            return
        self._item_at = outlook.tick + self._delay(_ITEM_PAUSE_S)
        for slot, item in enumerate(outlook.own["items"]):
            if item and (target := tactics.use_for(outlook, item, cunning=self._skill.cunning)):
                self._aim(outlook, target, USE, slot, self._skill.aim_error_m / 2)
                return

    def _aim(self, outlook: Outlook, target: Vec, button: int, slot: int, error_m: float) -> None:
        x, y, z = target
        self._look = outlook.toward((self._dice.bell(x, error_m), y, self._dice.bell(z, error_m)))
        self._press = button, slot

    def _walk(self, outlook: Outlook) -> None:
        if self._stand is None:
            return
        line = outlook.line
        taut = (
            line is not None
            and outlook.away_m((line["x"], line["z"])) > outlook.settings["cast"]["line-metres"] - 2
        )
        keeping_combo = line is None and outlook.standing["combo"] >= 2
        if (
            taut
            or keeping_combo
            or outlook.away_m(self._stand) < _ARRIVED_M
            or outlook.tick > self._give_up_at
        ):
            self._stand = None
            return
        self._look = outlook.toward(step_toward((outlook.x, outlook.y, outlook.z), self._stand))
        self._walking = True
