"""What a viewer is shown, built from what it may see. client/src/games/wars/protocol has the shape."""

import msgspec

from playhall.games.wars.rules import fog
from playhall.games.wars.rules.sheets import Sheet, sheet_of
from playhall.games.wars.rules.state import Co, Site, State, Unit
from playhall.games.wars.settings import Rules
from playhall.games.wars.tables import shown
from playhall.kit.game import OMNISCIENT, Json, Viewer


def watching_team(state: State, viewer: Viewer) -> int:
    """Whose eyes the viewer has. Nothing stays hidden once the match is over."""
    return OMNISCIENT if state.outcome else state.team_of(viewer)


def view(state: State, viewer: Viewer) -> Json:
    team, grid, outcome = watching_team(state, viewer), state.grid, state.outcome
    sheet = sheet_of(state, team)
    if team in state.sight:
        sheet.stale |= _sightings(state, team, sheet)
    units = sheet.read(
        state, lambda unit: unit_json(state, team, unit) if fog.sees(state, team, unit) else None
    )
    return {
        "viewer": viewer,
        "map": {"name": state.name, "width": grid.width, "height": grid.height, "terrain": state.terrain},
        "rules": rules_json(state.rules),
        "day": state.day,
        "seat": state.seat,
        "weather": state.weather,
        "weather_by": state.weather_by,
        "players": [_player(state, team, seat, sheet) for seat in range(len(state.players))],
        "units": units,
        "sites": sites_json(state, team),
        "sight": _sight(state, team),
        "result": outcome and {"reason": outcome.reason, "winners": list(outcome.winners)},
    }


def rules_json(rules: Rules) -> Json:
    lists = {"banned_units": list(rules.banned_units), "lab_units": list(rules.lab_units)}
    return msgspec.structs.asdict(rules) | lists


def site_json(site: Site) -> Json:
    return {"kind": site.kind, "owner": site.owner, "points": site.points}


def sites_json(state: State, team: int) -> Json:
    """Kept between actions, and copied when it changes, so that what is unchanged compares at once."""
    team = team if team in state.remembered else OMNISCIENT
    stale = state.stale_sites.get(team, state.sites)
    if stale:
        known = (fog.known_site(state, team, tile) for tile in stale)
        fresh = {
            state.grid.keys[tile]: site and site_json(site) for tile, site in zip(stale, known, strict=True)
        }
        state.site_json[team] = state.site_json.get(team, {}) | fresh
        state.stale_sites[team] = set()
    return state.site_json.get(team, {})


def _sightings(state: State, team: int, sheet: Sheet) -> set[int]:
    """The tiles of enemies that have come into sight, or passed out of it, without moving."""
    listed = {tile for tile, entry in sheet.entries.items() if state.teams[entry["seat"]] != team}
    return listed.symmetric_difference(fog.seen_enemies(state, team))


def unit_json(state: State, team: int, unit: Unit) -> Json:
    open_hold = unit.cargo and fog.knows_books(state, team, unit.seat)
    data = {
        "type": unit.kind.id,
        "seat": unit.seat,
        "hp": shown(unit.hp) if fog.knows_hp(state, team, unit.seat) else None,
        "fuel": unit.fuel,
        "ammo": unit.ammo,
        "waited": unit.waited,
        "hidden": unit.hidden,
        "stunned": unit.stun is not None,
        "cargo": [unit_json(state, team, carried) for carried in unit.cargo] if open_hold else [],
    }
    if team == OMNISCIENT:
        data["exact_hp"] = unit.hp
    return data


def _player(state: State, team: int, seat: int, sheet: Sheet) -> Json:
    player, books = state.players[seat], fog.knows_books(state, team, seat)
    # With two teams, each takes part in every fight and so knows both meters. A third party does not.
    meters = books or (team >= 0 and len(set(state.teams)) == 2)
    value = sheet.values[seat] * player.co.commander.day_to_day.cost_percent
    return {
        "country": player.country,
        "team": player.team,
        "co": _co(player.co, meters),
        "tag_co": player.tag_co and _co(player.tag_co, meters),
        "power": player.power,
        "funds": player.funds if books else None,
        "income": state.income(player) if books else None,
        "army_value": value // 1000 if books and fog.knows_hp(state, team, seat) else None,
        "unit_count": sheet.counts[seat] if books else None,
        "properties": player.paying if books else None,
        "towers": player.kinds["com_tower"] if books else None,
        "out": player.out > 0,
        "offers_draw": player.draw == "offered",
    }


def _co(co: Co, meter_known: bool) -> Json:
    cop, scop = co.commander.cop, co.commander.scop
    return {
        "id": co.commander.id,
        "meter": co.meter if meter_known else None,
        "cop_cost": cop and co.price(cop),
        "scop_cost": co.price(scop),
        "cop_stars": cop and cop.stars,
        "scop_stars": scop.stars,
        "powers_used": co.powers_used,
    }


def _sight(state: State, team: int) -> list[str] | None:
    if team not in state.sight:
        return None
    marks = [
        "1" if close or (far and not terrain.hides_in_fog) else "0"
        for far, close, terrain in zip(state.sight[team], state.close_sight[team], state.ground, strict=True)
    ]
    for player in state.players:
        if player.team == team:
            for tile in player.tiles:
                marks[tile] = "1"
    width = state.grid.width
    return ["".join(marks[start : start + width]) for start in range(0, len(marks), width)]
