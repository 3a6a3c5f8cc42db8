"""A frog as the rules know it. Where it is and what it is doing are the controller's."""

from collections import Counter
from dataclasses import dataclass, field

from playhall.games.toad.motion.modes import Mode
from playhall.games.toad.motion.state import CENTRE_M
from playhall.world.kernels import Record
from playhall.world.level_file import Vec

_MODES = tuple(Mode)


@dataclass(slots=True)
class Player:
    seat: int
    health: int
    body: Record = field(repr=False)
    frog: Record = field(repr=False)
    """The controller's state."""
    score: int = 0
    kills: int = 0
    chain: int = 0
    """Kills since it last touched down."""
    best_chain: int = 0
    mercy_ticks: int = 0
    attack_wait_ticks: int = 0
    pulled_beat: int = 0
    rammed: list[int] = field(default_factory=list)
    lesson: int = 0
    deeds: Counter[str] = field(default_factory=Counter)
    """What it has done since its lesson began."""

    @property
    def mode(self) -> Mode:
        return _MODES[int(self.frog["mode"])]

    @property
    def target(self) -> int:
        return int(self.frog["target"])

    @property
    def at(self) -> Vec:
        """Its middle."""
        return float(self.body["x"]), float(self.body["y"]) + CENTRE_M, float(self.body["z"])

    @property
    def velocity(self) -> Vec:
        return float(self.body["vx"]), float(self.body["vy"]), float(self.body["vz"])

    def force(self, mode: Mode, up_mps: float = 0.0) -> None:
        """A change of mode that the rules impose and that no browser could have predicted."""
        self.frog["mode"], self.frog["ticks"], self.frog["target"] = mode, 0, 0
        self.body["vx"], self.body["vy"], self.body["vz"] = 0, up_mps, 0
