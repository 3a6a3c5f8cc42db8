"""What every Wars template is given."""

from functools import cache
from typing import Any, Final, TypeAlias

from litestar import Response

from playhall.ext import Panel, Visit
from playhall.games.wars.art.figures import read_figure
from playhall.games.wars.commanders import COS, TIERS
from playhall.games.wars.game import GAME
from playhall.games.wars.site.forms import AnyRequest
from playhall.games.wars.site.words import WORDS
from playhall.games.wars.tables import COUNTRIES, UNITS
from playhall.kit import Json
from playhall.kit.errors import BadInput, Refused

Page: TypeAlias = Response[Any]

HOME: Final = "games/wars"


@cache
def _tables() -> Json:
    return {
        "cos": COS,
        "mottos": {co: read_figure(co).about for co in COS},
        "tiers": {tier: [co for co in COS.values() if co.tier == tier] for tier in TIERS},
        "countries": COUNTRIES,
        "units": UNITS,
        "levels": GAME.bot_levels,
        "words": WORDS,
    }


def panel(name: str, /, **context: Any) -> Panel:
    return Panel(f"wars/{name}.html", _tables() | context)


def page(visit: Visit, name: str, refusal: BadInput | Refused | None = None, /, **context: Any) -> Page:
    """With a refusal, the page is shown again under the reason."""
    if refusal:
        context |= {"error": str(refusal), "status": 400 if isinstance(refusal, BadInput) else 422}
    return visit.render(f"wars/{name}.html", **_tables(), **context)


def turn_back(
    request: AnyRequest, visit: Visit, name: str, refusal: BadInput | Refused, /, **context: Any
) -> Page:
    """A form sent by htmx gets only the reason and stays as it is: a page cannot refill a file field."""
    if "hx-request" in request.headers:
        return page(visit, "refusal", reason=str(refusal))
    return page(visit, name, refusal, **context)
