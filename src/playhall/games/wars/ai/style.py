"""The weights that make one strength of opponent differ from another. They are in `data/opponents.json`."""

from typing import Final

from msgspec import Struct

from playhall.games.wars.tables import read_table


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    """Every option is scored in funds; these say what things other than money are worth."""

    caution: float
    """The weight of the damage that a unit may take in the enemy's next turn."""
    daring: float
    """The share of that caution which is left when the move is an attack."""
    advance: float
    """The share of a unit's worth that a full move toward its goal earns."""
    focus: float
    """The share of a target's price that destroying it earns, beyond the damage."""
    shielding: float
    """The share of an exposed indirect unit's worth that standing in front of it earns."""
    property_worth: float
    foot_worth: float
    """What a foot soldier is worth beyond its price, for the captures ahead of it."""
    retreat_hp: int
    """Units with this exact HP or less go for repairs."""
    countering: float
    """How far purchases answer the enemy's army, from 0 to 1."""
    saving: float
    """What a fund is worth unspent, when spent well it is worth about 1."""
    foot_share: float
    """The share of its units that it wants to be foot soldiers."""
    times_powers: bool
    noise: float
    """Scores are off by up to this many funds."""
    taste: dict[str, float]
    """How much it likes to buy each unit type, before it looks at the enemy. It buys no others to fight."""


STYLES: Final = read_table("opponents", dict[str, Style])
