"""The exact odds of several units attacking one in a row."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from playhall.games.wars.commanders import COS, PowerLevel
from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.rules.damage import Duel, Side, duel_of
from playhall.games.wars.settings import MAX_FUNDS
from playhall.games.wars.tables import FULL_HP, TERRAIN, UNITS, shown
from playhall.kit.game import Json

_Holdings: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]


class Combatant(Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    hp: Annotated[int, Meta(ge=1, le=FULL_HP)] = FULL_HP
    ammo: bool = True
    terrain: str = "road"
    co: str = "andy"
    power: PowerLevel | None = None
    towers: _Holdings = 0
    properties: _Holdings = 0
    funds: Annotated[int, Meta(ge=0, le=MAX_FUNDS)] = 0

    def side(self) -> Side:
        for table, name, key in (
            (UNITS, self.type, "unit"),
            (TERRAIN, self.terrain, "kind"),
            (COS, self.co, "co"),
        ):
            if name not in table:
                raise bad_input(f"unknown_{key}", name=quoted(name))
        co = COS[self.co]
        if self.power and co.power(self.power) is None:
            raise bad_input("position_power", co=co.name)
        side = Side(
            UNITS[self.type], TERRAIN[self.terrain], co.stats(self.power), self.power is not None, self.ammo
        )
        return replace(side, towers=self.towers, properties=self.properties, funds=self.funds)


class Calculation(Struct, frozen=True, forbid_unknown_fields=True):
    attackers: Annotated[list[Combatant], Meta(min_length=1, max_length=12)]
    defender: Combatant


def calculate(calculation: Calculation) -> list[Json]:
    """The defender is taken to have ammo for every counter, or for none."""
    defender = calculation.defender.side()
    health = {calculation.defender.hp: 1.0}
    strikes = []
    for attacker in calculation.attackers:
        duel = duel_of(attacker.side(), defender)
        after: dict[int, float] = defaultdict(float)
        own: dict[int, float] = defaultdict(float)
        damages: set[int] = set()
        counters: set[int] = set()
        for hp, share in health.items():
            if duel is None or not hp:
                after[hp] += share
                own[attacker.hp] += share
                continue
            for dealt, taken in _branches(duel, attacker.hp, hp):
                for damage, chance in dealt.items():
                    after[max(0, hp - damage)] += share * chance
                for damage, chance in taken.items():
                    own[max(0, attacker.hp - damage)] += share * chance
                damages.update(dealt)
                counters.update(taken)
        health = after
        strikes.append(
            {
                "damage": [min(damages, default=0), max(damages, default=0)] if duel else None,
                "counter": [min(counters, default=0), max(counters, default=0)]
                if duel and duel.counter
                else None,
                "defender_hp": [min(after), max(after)],
                "attacker_hp": [min(own), max(own)],
                "destroy_chance": round(after.get(0, 0.0), 6),
                "loss_chance": round(own.get(0, 0.0), 6),
            }
        )
    return strikes


def _branches(
    duel: Duel, attacker_hp: int, defender_hp: int
) -> Iterator[tuple[dict[int, float], dict[int, float]]]:
    """The odds of damage dealt and of damage taken, for each shown HP that the first shot may leave."""
    first, second = (
        (duel.counter, duel.attack) if duel.defender_first and duel.counter else (duel.attack, duel.counter)
    )
    striker_hp, target_hp = (defender_hp, attacker_hp) if duel.defender_first else (attacker_hp, defender_hp)
    by_left: dict[int, dict[int, float]] = defaultdict(dict)
    for damage, chance in first.odds(shown(striker_hp), shown(target_hp)).items():
        by_left[shown(max(0, target_hp - damage))][damage] = chance
    for left, opening in by_left.items():
        share = sum(opening.values())
        odds = second.odds(left, shown(striker_hp)) if second else {0: 1.0}
        reply = {damage: share * chance for damage, chance in odds.items()}
        yield (reply, opening) if duel.defender_first else (opening, reply)
