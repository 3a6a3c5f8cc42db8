"""Whether a map can be played."""

from collections import Counter

from playhall.games.wars.maps.game_map import MAX_PLAYERS, GameMap
from playhall.games.wars.messages import bad_input
from playhall.games.wars.tables import COUNTRIES, TERRAIN_IDS, UNITS


def holdings(game_map: GameMap) -> dict[str, Counter[str]]:
    """How many properties of each kind each country starts with, in turn order."""
    held: dict[str, Counter[str]] = {country: Counter() for country in game_map.countries}
    for row in game_map.terrain:
        for number in row:
            if country := TERRAIN_IDS[number].country:
                held[country][TERRAIN_IDS[number].kind] += 1
    return held


def check_map(game_map: GameMap) -> None:
    """Raise BadInput, with the reason, for a map that would be won or lost before anyone moves."""
    held = holdings(game_map)
    if len(held) < 2:
        raise bad_input("too_few_armies", found=len(held))
    if len(held) > MAX_PLAYERS:
        raise bad_input("too_many_armies", found=len(held), most=MAX_PLAYERS)
    if game_map.teams and len(game_map.teams) != len(held):
        raise bad_input("teams_length", found=len(game_map.teams), expected=len(held))
    if len(set(game_map.teams)) == 1:
        raise bad_input("one_team")
    fielded = {unit.country for unit in game_map.units}
    for country, kinds in held.items():
        if country not in fielded and not any(kinds[unit.built_at] for unit in UNITS.values()):
            raise bad_input("helpless_army", country=COUNTRIES[country].name)
    for unit in game_map.units:
        if TERRAIN_IDS[game_map.terrain[unit.y][unit.x]].kind == "teleporter":
            raise bad_input("unit_on_teleporter", x=unit.x, y=unit.y)
