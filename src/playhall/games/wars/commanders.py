"""The COs. Each is data: what its army is like day to day, and under each power."""

from typing import Any, Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from playhall.games.wars.tables import NAMES, TERRAIN, UNITS, Weather, read_table

Tier: TypeAlias = Literal["T0", "T1", "T2", "T3", "T4", "TL"]
PowerLevel: TypeAlias = Literal["cop", "scop"]

TIERS: Final[tuple[Tier, ...]] = ("T0", "T1", "T2", "T3", "T4", "TL")


class Stats(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A power's stats replace the day-to-day ones. The file's groups are spread over their members."""

    attack: dict[str, int]
    """This and the next four are additions, by unit type."""
    defense: dict[str, int]
    move: dict[str, int]
    max_range: dict[str, int]
    daily_fuel: dict[str, int]
    attack_on_terrain: dict[str, int]
    luck_good: int
    luck_bad: int
    cost_percent: int
    capture_percent: int
    repair_hp: int
    attack_per_tower: int
    defense_per_tower: int
    star_multiplier: int
    attack_per_star: int = 0
    attack_per_property: int = 0
    attack_per_1000_funds: int = 0
    defense_vs_indirect: int = 0
    counter_attack: int = 0
    strikes_first: bool = False
    instant_capture: bool = False
    income_bonus: int = 0
    funds_from_damage_percent: int = 0
    moves_as: dict[Weather, Weather] = {}
    move_cost_one: bool = False
    vision: int = 0
    sees_into_cover: bool = False
    hides_hp: bool = False
    cities_build_ground: bool = False


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """What a power does at once. Each kind reads only its own fields."""

    effect: Literal[
        "heal_own",
        "damage_enemies",
        "damage_enemies_on_properties",
        "halve_enemy_fuel",
        "resupply_own",
        "refresh_non_foot",
        "multiply_funds",
        "drain_enemy_meters",
        "spawn_on_cities",
        "weather",
        "missile",
    ]
    hp: int = 0
    reaches_cargo: bool = False
    percent: int = 100
    funds_for_full_meter: int = 1
    unit: str = ""
    weather: Weather = "clear"
    radius: int = 0
    damage: int = 0
    aim: Literal["hp", "value", "foot_hp", "value_centred_on_enemy"] = "hp"
    stun: bool = False


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    description: str
    stars: int
    stats: Stats
    effects: tuple[Effect, ...]


class Commander(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    id: str
    name: str
    description: str
    awbw_id: int
    tier: Tier
    day_to_day: Stats
    cop: Power | None
    scop: Power

    def power(self, level: PowerLevel) -> Power | None:
        return self.cop if level == "cop" else self.scop

    def stats(self, level: PowerLevel | None) -> Stats:
        power = self.power(level) if level else None
        return power.stats if power else self.day_to_day


class _File(Struct):
    defaults: dict[str, int]
    groups: dict[str, list[str]]
    commanders: dict[str, dict[str, Any]]


_TERRAIN_GROUPS: Final = {
    "plain": ["plain", "pipe_rubble"],
    "road": ["road"],
    "property": [kind for kind, terrain in TERRAIN.items() if terrain.capturable],
}


def _spread(amounts: dict[str, int], groups: dict[str, list[str]], members: list[str]) -> dict[str, int]:
    totals = dict.fromkeys(members, 0)
    for group, amount in amounts.items():
        for member in groups[group]:
            totals[member] += amount
    return totals


def _full_stats(file: _File, given: dict[str, Any]) -> dict[str, Any]:
    stats: dict[str, Any] = {**file.defaults, **given}
    for key in ("attack", "defense", "move", "max_range", "daily_fuel"):
        stats[key] = _spread(given.get(key, {}), file.groups, list(UNITS))
    stats["attack_on_terrain"] = _spread(given.get("attack_on_terrain", {}), _TERRAIN_GROUPS, list(TERRAIN))
    return stats


def _commander(file: _File, key: str) -> Commander:
    row, text = file.commanders[key], NAMES["commanders"][key]
    whole = {"id": key, **text, **row, "day_to_day": _full_stats(file, row["day_to_day"])}
    for level in ("cop", "scop"):
        if power := row[level]:
            whole[level] = {**text[level], **power, "stats": _full_stats(file, power["stats"])}
    return msgspec.convert(whole, Commander)


_FILE: Final = read_table("commanders", _File)
COS: Final = {key: _commander(_FILE, key) for key in _FILE.commanders}
