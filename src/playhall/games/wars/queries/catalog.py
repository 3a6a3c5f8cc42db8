"""The tables, for the client's menus and detail panes."""

from functools import cache
from typing import get_args

import msgspec

from playhall.games.wars.commanders import COS, Power
from playhall.games.wars.tables import COUNTRIES, TERRAIN, TERRAIN_IDS, UNITS, MoveType, Terrain
from playhall.kit.game import Json


@cache
def catalog() -> Json:
    tables = {
        "units": UNITS,
        "terrain": {kind: _terrain(terrain) for kind, terrain in TERRAIN.items()},
        "terrain_ids": TERRAIN_IDS,
        "countries": {key: {"name": country.name} for key, country in COUNTRIES.items()},
        "cos": {
            key: {
                "name": co.name,
                "tier": co.tier,
                "description": co.description,
                "cop": co.cop and _power(co.cop),
                "scop": _power(co.scop),
            }
            for key, co in COS.items()
        },
    }
    plain: Json = msgspec.json.decode(msgspec.json.encode(tables))
    return plain


def _terrain(terrain: Terrain) -> Json:
    costs = {weather: dict.fromkeys(get_args(MoveType)) | listed for weather, listed in terrain.cost.items()}
    return msgspec.structs.asdict(terrain) | {"cost": costs}


def _power(power: Power) -> Json:
    return {"name": power.name, "stars": power.stars, "description": power.description}
