"""The computer opponent. It is given one seat's view and nothing else."""

from playhall.games.wars.ai.levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
