"""The first state of a match."""

from collections.abc import Sequence

from playhall.games.wars.commanders import COS
from playhall.games.wars.maps import GameMap
from playhall.games.wars.rules import board, turns
from playhall.games.wars.rules.state import Co, Player, State
from playhall.games.wars.settings import Rules
from playhall.games.wars.tables import TERRAIN_IDS, UNITS
from playhall.kit.game import Json


def opening(game_map: GameMap, rules: Rules, seats: Sequence[Json]) -> State:
    """Seat n takes over the map's nth country, whatever colour it picked. The first seat is already paid."""
    players = [
        Player(
            co=Co(COS[seat["co"]]),
            tag_co=Co(COS[seat["tag_co"]]) if seat.get("tag_co") else None,
            country=seat["country"],
            team=seat["team"],
            funds=rules.starting_funds,
        )
        for seat in seats
    ]
    state = State(game_map.name, game_map.terrain, rules, players)
    seat_of = {country: seat for seat, country in enumerate(game_map.countries)}
    for tile, number in enumerate(number for row in game_map.terrain for number in row):
        meaning = TERRAIN_IDS[number]
        if site := board.fresh_site(meaning.kind, seat_of.get(meaning.country or "")):
            board.put_site(state, tile, site)
    for start in game_map.units:
        unit = board.fresh_unit(UNITS[start.type], seat_of[start.country], start.hp)
        board.place(state, unit, state.grid.tile((start.x, start.y)))
    turns.start_turn(state, [])
    return state
