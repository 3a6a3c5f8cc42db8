"""The damage formula. Fights, forecasts, the calculator and the computer opponent all use it."""

from collections import Counter
from functools import cache

from msgspec import Struct

from playhall.games.wars.commanders import Stats
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS, Terrain, UnitType


class Side(Struct, frozen=True):
    """Everything but health that bears on one unit's part in a fight."""

    kind: UnitType
    terrain: Terrain
    stats: Stats
    powered: bool = False
    loaded: bool = True
    hidden: bool = False
    towers: int = 0
    properties: int = 0
    funds: int = 0

    @property
    def stars(self) -> int:
        return 0 if self.kind.domain == "air" else self.terrain.stars * self.stats.star_multiplier

    @property
    def attack(self) -> int:
        stats = self.stats
        return (
            100
            + stats.attack[self.kind.id]
            + stats.attack_on_terrain[self.terrain.id]
            + stats.attack_per_star * self.stars
            + stats.attack_per_tower * self.towers
            + stats.attack_per_property * self.properties
            + stats.attack_per_1000_funds * self.funds // 1000
            + CONSTANTS.power_bonus * self.powered
        )

    @property
    def defense(self) -> int:
        bonus = self.stats.defense[self.kind.id] + self.stats.defense_per_tower * self.towers
        return 100 + bonus + CONSTANTS.power_bonus * self.powered

    def weapon(self, target: str) -> tuple[int, bool] | None:
        """The base damage against a unit type, and whether the shot spends ammo."""
        if self.loaded and target in self.kind.primary:
            return self.kind.primary[target], True
        return (self.kind.secondary[target], False) if target in self.kind.secondary else None

    def can_hit(self, target: "Side") -> bool:
        return not target.hidden or self.kind.id in target.kind.hit_hidden_by


class Strike(Struct, frozen=True):
    """One unit's shot at another, short of their health and the luck."""

    offence: int
    defense: int
    stars: int
    luck_good: int
    luck_bad: int
    spends_ammo: bool

    def damage(self, striker_shown: int, target_shown: int, luck: int) -> int:
        offence = max(0, self.offence + 100 * luck)
        cover = max(0, 200 - self.defense - self.stars * target_shown)
        # Rounds down, except that a fraction of .95 or more goes up.
        return (offence * striker_shown * cover + 5000) // 100_000

    @property
    def lucks(self) -> range:
        return range(-self.luck_bad, self.luck_good + 1)

    def odds(self, striker_shown: int, target_shown: int) -> dict[int, float]:
        """The chance of each amount of damage."""
        chances: dict[int, float] = {}
        for luck, chance in _luck_odds(self.luck_good, self.luck_bad):
            damage = self.damage(striker_shown, target_shown, luck)
            chances[damage] = chances.get(damage, 0) + chance
        return chances


class Duel(Struct, frozen=True):
    attack: Strike
    counter: Strike | None
    defender_first: bool


@cache
def _luck_odds(good: int, bad: int) -> list[tuple[int, float]]:
    ways = Counter(up - down for up in range(good + 1) for down in range(bad + 1))
    return [(luck, count / ways.total()) for luck, count in sorted(ways.items())]


def side_of(state: State, unit: Unit, tile: int) -> Side:
    player = state.players[unit.seat]
    return Side(
        unit.kind,
        state.ground[tile],
        player.stats,
        player.power is not None,
        unit.ammo > 0,
        unit.hidden,
        player.kinds["com_tower"],
        len(player.tiles),
        player.funds,
    )


def strike_of(striker: Side, target: Side, bonus: int = 0) -> Strike | None:
    """None without a weapon for the target. A shot at a unit hidden from it is fired, and does nothing."""
    weapon = striker.weapon(target.kind.id)
    if weapon is None:
        return None
    base, spends_ammo = weapon
    if not striker.can_hit(target):
        return Strike(0, 0, 0, 0, 0, spends_ammo)
    defense = target.defense + (target.stats.defense_vs_indirect if striker.kind.indirect else 0)
    luck = striker.stats
    return Strike(
        base * (striker.attack + bonus), defense, target.stars, luck.luck_good, luck.luck_bad, spends_ammo
    )


def seam_strike(striker: Side) -> Strike | None:
    weapon = striker.weapon(CONSTANTS.seam_armour)
    return Strike(weapon[0] * striker.attack, 100, 0, 0, 0, weapon[1]) if weapon else None


def duel_of(attacker: Side, defender: Side) -> Duel | None:
    """None if the attack is not allowed. The caller has seen to it that the defender is in range."""
    attack = strike_of(attacker, defender)
    if attack is None or not attacker.can_hit(defender):
        return None
    if attacker.kind.indirect or defender.kind.indirect:
        return Duel(attack, None, False)
    first = defender.stats.strikes_first
    counter = strike_of(defender, attacker, 0 if first else defender.stats.counter_attack)
    return Duel(attack, counter, first and counter is not None)


def firing_range(state: State, unit: Unit) -> tuple[int, int] | None:
    if unit.kind.range is None:
        return None
    least, most = unit.kind.range
    return least, most + state.players[unit.seat].stats.max_range[unit.kind.id]
