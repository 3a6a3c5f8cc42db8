"""Boards drawn in text.

A cell is a terrain letter from the notation ("." for a plain), then its owner's seat, then ":" and a unit:
its type and seat, "/" and its exact HP, "!" if hidden, and "+type" for each thing it carries.
So "c1:apc0/55+mech" is a city of seat 1 under seat 0's APC, at 55 HP, with a mech aboard.
"""

import re

import pytest

from playhall.games.wars.game import GAME
from playhall.games.wars.rules import play
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.tables import COUNTRIES, TERRAIN, terrain_id
from playhall.kit import OMNISCIENT, Dice, Refused

KINDS = {terrain.letter: kind for kind, terrain in TERRAIN.items()} | {".": "plain"}
CELL = re.compile(r"([a-z.])(\d+)?(?::([a-z_]+)(\d+)(?:/(\d+))?(!)?((?:\+[a-z_]+)*))?")


class FixedLuck(Fate):
    def __init__(self, luck):
        super().__init__(Dice(0))
        self.fixed = luck

    def luck(self, strike, striker):
        return min(max(self.fixed, strike.lucks[0]), strike.lucks[-1])


def position(drawing, cos=("adder", "adder"), teams=None, funds=0, tag_cos=None, **rules):
    terrain, units, sites = [], {}, {}
    for y, line in enumerate(drawing.strip().splitlines()):
        terrain.append([])
        for x, cell in enumerate(line.split()):
            letter, owner, kind, seat, hp, hidden, cargo = CELL.fullmatch(cell).groups()
            terrain[y].append(terrain_id(KINDS[letter]))
            if owner:
                sites[f"{x},{y}"] = {"kind": KINDS[letter], "owner": int(owner)}
            if kind:
                units[f"{x},{y}"] = {
                    "type": kind,
                    "seat": int(seat),
                    "hp": int(hp or 100),
                    "hidden": bool(hidden),
                    "cargo": [{"type": name, "seat": int(seat)} for name in cargo.split("+")[1:]],
                }
    players = [
        {
            "co": {"id": co},
            "tag_co": tag_cos and {"id": tag_cos[seat]},
            "country": list(COUNTRIES)[seat],
            "team": teams[seat] if teams else seat,
            "funds": funds,
        }
        for seat, co in enumerate(cos)
    ]
    game_map = {"terrain": terrain}
    return {
        "format": "wars-position-1",
        "map": game_map,
        "rules": rules,
        "players": players,
        "units": units,
        "sites": sites,
    }


class Drawn:
    """A match on a drawn board, with seat 0 to move and luck fixed at 0 unless a test says otherwise."""

    def __init__(self, drawing, **options):
        self.state = GAME.load(position(drawing, **options))
        self.players = self.state.players
        self.events = []

    def __getitem__(self, point):
        """A test may alter the unit, behind the back of the JSON that the state keeps."""
        self.state.anything_changed()
        return self.state.occupants[self.state.grid.tile(point)]

    def site(self, x, y):
        return self.state.sites[self.state.grid.tile((x, y))]

    def do(self, kind, *corners, seat=None, luck=0, **fields):
        """The path runs through the corners, along x and then along y."""
        path = list(corners[:1])
        for goal in corners[1:]:
            while path[-1] != goal:
                x, y = path[-1]
                path.append(
                    (x + (goal[0] > x) - (goal[0] < x), y)
                    if x != goal[0]
                    else (x, y + (goal[1] > y) - (goal[1] < y))
                )
        action = GAME.parse_action({"type": kind, **({"path": path} if path else {}), **fields})
        self.events = play.apply(
            self.state, self.state.seat if seat is None else seat, action, FixedLuck(luck)
        )
        return self

    def refuses(self, words, kind, *corners, **fields):
        before = GAME.dump(self.state)
        with pytest.raises(Refused, match=re.escape(words)):
            self.do(kind, *corners, **fields)
        self.state.anything_changed()
        assert GAME.dump(self.state) == before

    def end(self, turns=1):
        for _ in range(turns):
            self.do("end_turn")
        return self

    def power(self, level):
        co = self.players[self.state.seat].co
        co.meter = co.price(co.commander.power(level))
        return self.do("power", level=level)

    def view(self, viewer):
        return GAME.view(self.state, viewer)

    def told(self, viewer=OMNISCIENT):
        return [event.data for event in self.events if event.reaches(viewer)]

    def ask(self, name, viewer=0, **params):
        return GAME.query(self.state, viewer, name, params)

    def legal(self, seat=0, **filters):
        return GAME.legal(self.state, seat, filters)

    def stops(self, x, y):
        return {move.path[-1] for move in self.legal(self.state.seat, at=f"{x},{y}", type="move")}

    @property
    def ending(self):
        result = GAME.result(self.state)
        return result and (result.reason, result.winners)
