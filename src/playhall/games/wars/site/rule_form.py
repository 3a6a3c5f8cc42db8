"""A match's rules and clock as form fields."""

from collections.abc import Iterator
from typing import Final

from playhall.ext import ClockRule
from playhall.games.wars.commanders import TIERS
from playhall.games.wars.settings import WarsSettings
from playhall.games.wars.site.forms import Form
from playhall.games.wars.site.words import say
from playhall.kit import Json
from playhall.kit.errors import BadInput

_DAY_S: Final = 24 * 3600
_SWITCHES: Final = ("fog", "powers", "tags")
_LISTS: Final = ("banned_units", "lab_units")
_AMOUNTS: Final = {"funds_per_property": 100_000, "starting_funds": 1_000_000}
_LIMITS: Final = ("capture_limit", "day_limit", "unit_cap")
_LARGEST_LIMIT: Final = 10_000
CLOCK_FIELDS: Final = {"clock": "none", "minutes": 15, "increment_s": 60, "days": 5, "increment_days": 1}


def rule_fields(settings: WarsSettings) -> Iterator[tuple[str, object]]:
    yield from ((name, getattr(settings, name)) for name in ("weather", *_SWITCHES, *_AMOUNTS, *_LIMITS))
    yield from ((name, unit) for name in _LISTS for unit in getattr(settings, name))
    yield from (("tiers", tier) for tier in settings.tiers or TIERS)


def chosen_rules(form: Form) -> Json:
    tiers = form.all("tiers")
    if not tiers:
        raise BadInput(say("no_tiers"))
    return {
        "weather": form.text("weather"),
        "tiers": [] if set(tiers) == set(TIERS) else tiers,
        **{name: bool(form.text(name)) for name in _SWITCHES},
        **{name: form.all(name) for name in _LISTS},
        **{
            name: amount
            for name, most in _AMOUNTS.items()
            if (amount := form.number(name, 0, most)) is not None
        },
        **{name: form.number(name, 1, _LARGEST_LIMIT) for name in _LIMITS},
    }


def chosen_clock(form: Form) -> ClockRule | None:
    kind = form.choice("clock", ("", "none", "live", "days"))
    if kind == "live":
        minutes = form.number("minutes", 1, 600) or 15
        return ClockRule(minutes * 60, form.number("increment_s", 0, 3600) or 0)
    if kind == "days":
        days = form.number("days", 1, 100) or 5
        return ClockRule(days * _DAY_S, (form.number("increment_days", 0, 30) or 0) * _DAY_S)
    return None
