"""A recorded board as a state, and how a state differs from one."""

from collections.abc import Iterator
from typing import Any

from playhall.games.wars.commanders import COS
from playhall.games.wars.messages import bad_input
from playhall.games.wars.positions.document import FORMAT
from playhall.games.wars.positions.reading import load
from playhall.games.wars.records.record import Record, RecordedPlayer, RecordedSite, RecordedUnit, Turn
from playhall.games.wars.rules.state import Co, State, Unit
from playhall.games.wars.settings import Rules
from playhall.games.wars.tables import CONSTANTS, TERRAIN, TERRAIN_IDS, terrain_id
from playhall.kit.game import Json

Roll = dict[int, Unit]
"""Units by their id in the record."""


def load_turn(record: Record, turn: Turn, before: State | None, before_roll: Roll) -> tuple[State, Roll]:
    """A board lacks whose power made the weather, stuns and a resting CO's price; `before` supplies them."""
    board = turn.board
    if len(board.players) != len(record.seats):
        raise bad_input("replay", problem=f"the board of day {turn.day} does not have a player for each seat")
    holds: dict[int | None, list[RecordedUnit]] = {}
    for unit in board.units:
        holds.setdefault(unit.transport, []).append(unit)
    random = record.settings.get("weather") == "random"
    weather_by = before.weather_by if before and before.weather == board.weather else None
    state = load(
        {
            "format": FORMAT,
            "map": {"name": record.map.name[:100], "terrain": _terrain(record, board.properties)},
            "rules": {key: value for key, value in record.settings.items() if key in Rules.__struct_fields__},
            "day": turn.day,
            "seat": turn.seat,
            "weather": board.weather,
            "day_weather": board.weather if random and weather_by is None else None,
            "weather_by": weather_by,
            "players": [_player(record, seat, player, before) for seat, player in enumerate(board.players)],
            "units": {
                f"{unit.x},{unit.y}": _unit(unit, holds, before_roll, 0) for unit in holds.get(None, [])
            },
            "sites": {f"{site.x},{site.y}": _site(site) for site in board.properties},
        }
    )
    roll: Roll = {}
    pairs = [
        (listed, state.occupants[state.grid.tile((listed.x or 0, listed.y or 0))])
        for listed in holds.get(None, [])
    ]
    for listed, placed in pairs:
        if placed:
            roll[listed.id] = placed
            pairs += zip(holds.get(listed.id, []), placed.cargo, strict=False)
    return state, roll


def _terrain(record: Record, sites: list[RecordedSite]) -> list[list[int]]:
    """The board has the last word on what each site is."""
    rows = [row.copy() for row in record.map.terrain]
    for site in sites:
        if site.kind in TERRAIN and 0 <= site.y < len(rows) and 0 <= site.x < len(rows[site.y]):
            drawn = TERRAIN_IDS.get(rows[site.y][site.x])
            if drawn and drawn.kind != site.kind and (drawn.kind, site.kind) not in _CHANGES:
                rows[site.y][site.x] = terrain_id(site.kind, drawn.variant)
    return rows


_CHANGES = {("hq", "city"), ("silo", "silo_empty"), ("pipe_seam", "pipe_rubble")}


def _site(site: RecordedSite) -> Json:
    counted = site.kind == "pipe_seam" or (site.kind in TERRAIN and TERRAIN[site.kind].capturable)
    return {"kind": site.kind, "owner": site.seat, "points": (site.points or 0) if counted else 0}


def _unit(unit: RecordedUnit, holds: dict[int | None, list[RecordedUnit]], before: Roll, depth: int) -> Json:
    cargo = holds.get(unit.id, [])[:3] if depth < 3 else []
    return {
        "type": unit.type,
        "seat": unit.seat,
        "hp": unit.hp,
        "fuel": unit.fuel,
        "ammo": unit.ammo,
        "hidden": unit.hidden,
        "stun": before[unit.id].stun if unit.id in before else None,
        "cargo": [_unit(carried, holds, before, depth + 1) for carried in cargo],
    }


def _player(record: Record, seat: int, player: RecordedPlayer, before: State | None) -> Json:
    first_price = COS[player.co].scop.stars * CONSTANTS.meter_per_star if player.co in COS else 1
    rises = round((player.scop_cost / first_price - 1) * 100 / CONSTANTS.price_rise_percent)
    earlier: list[Co | None] = [before.players[seat].co, before.players[seat].tag_co] if before else []
    tag_uses = next((co.powers_used for co in earlier if co and co.commander.id == player.tag_co), 0)
    return {
        "co": {"id": player.co, "meter": player.meter, "powers_used": max(0, rises)},
        "tag_co": player.tag_co
        and {"id": player.tag_co, "meter": player.tag_meter or 0, "powers_used": tag_uses},
        "country": record.seats[seat].country,
        "team": record.seats[seat].team,
        "funds": player.funds,
        "power": None if player.out else player.power,
        "out": int(player.out),
    }


def mismatches(subject: str, pairs: dict[str, tuple[Any, Any]]) -> Iterator[str]:
    """Each pair is what the rules gave, then what the record says."""
    for name, (ours, theirs) in pairs.items():
        if ours != theirs:
            yield f"{subject}: {name} is {ours}, and the record has {theirs}"


def board_differences(state: State, roll: Roll, turn: Turn) -> Iterator[str]:
    board = turn.board
    facts: dict[str, tuple[object, object]] = {
        "day": (state.day, turn.day),
        "seat": (state.seat, turn.seat),
        "weather": (state.weather, board.weather),
    }
    yield from mismatches("the next turn", facts)
    for seat, (player, listed) in enumerate(zip(state.players, board.players, strict=False)):
        facts = {"out": (player.out > 0, listed.out)}
        if not listed.out:
            co, cop = player.co, player.co.commander.cop
            facts |= {
                "co": (co.commander.id, listed.co),
                "funds": (player.funds, listed.funds),
                "meter": (co.meter, listed.meter),
                "power": (player.power, listed.power),
                "cop_cost": (co.price(cop), listed.cop_cost) if cop else (None, None),
                "scop_cost": (co.price(co.commander.scop), listed.scop_cost),
                "tag_co": (player.tag_co and player.tag_co.commander.id, listed.tag_co),
                "tag_meter": (player.tag_co.meter if player.tag_co else 0, listed.tag_meter or 0),
            }
        yield from mismatches(f"seat {seat}", facts)
    yield from _unit_differences(state, roll, board.units)
    sites = {state.grid.points[tile]: site for tile, site in state.sites.items()}
    for listed_site in board.properties:
        point, wanted = (listed_site.x, listed_site.y), _site(listed_site)
        site = sites.pop(point, None)
        yield from mismatches(
            f"tile {point}", {key: (site and getattr(site, key), wanted[key]) for key in wanted}
        )
    for point, site in sites.items():
        if site.kind not in ("silo_empty", "pipe_rubble"):
            yield f"tile {point}: the record has no {site.kind} there"


def _unit_differences(state: State, roll: Roll, listed_units: list[RecordedUnit]) -> Iterator[str]:
    ids = {unit: number for number, unit in roll.items()}
    alive = dict.fromkeys(unit for player in state.players for unit in player.all_units())
    carriers = {carried: ids.get(unit) for unit in alive for carried in unit.cargo}
    for listed in listed_units:
        subject, unit = f"unit {listed.id} ({listed.type})", roll.get(listed.id)
        if unit is None or unit not in alive:
            yield f"{subject}: it is gone, and the record has it at ({listed.x}, {listed.y})"
            continue
        del alive[unit]
        aboard = unit in carriers or listed.transport is not None
        yield from mismatches(
            subject,
            {
                "type": (unit.kind.id, listed.type),
                "seat": (unit.seat, listed.seat),
                "transport": (carriers.get(unit), listed.transport),
                "place": (None, None) if aboard else (state.grid.points[unit.tile], (listed.x, listed.y)),
                "hp": (unit.hp, listed.hp),
                "fuel": (unit.fuel, listed.fuel),
                "ammo": (unit.ammo, listed.ammo),
                "hidden": (unit.hidden, listed.hidden),
            },
        )
    for unit in alive:
        yield f"unit {ids.get(unit)} ({unit.kind.id}): it is alive, and the record has no such unit"
