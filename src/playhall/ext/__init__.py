"""What a game's own pages and commands may use."""

from playhall.ext.commands import DEFAULT_DATA, DataOption, JsonOption, Operator, StoreOption
from playhall.ext.matches import ClockRule, Match, Player, RecordedStep, Recording, Seat, Status
from playhall.ext.site import Panel, Site, Visit
from playhall.ext.venue import Documents, Forbidden, NotFound, Venue

__all__ = [
    "DEFAULT_DATA",
    "ClockRule",
    "DataOption",
    "Documents",
    "Forbidden",
    "JsonOption",
    "Match",
    "NotFound",
    "Operator",
    "Panel",
    "Player",
    "RecordedStep",
    "Recording",
    "Seat",
    "Site",
    "Status",
    "StoreOption",
    "Venue",
    "Visit",
]
