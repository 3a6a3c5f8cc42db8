"""Random positions that use every terrain, unit, CO and rule, and random play from them."""

from playhall.games.wars.commanders import COS
from playhall.games.wars.game import GAME
from playhall.games.wars.tables import COUNTRIES, TERRAIN, UNITS, terrain_id

GROUND = [*TERRAIN, *["plain", "road", "wood", "sea", "city", "shoal"] * 3]


def random_unit(dice, seat, terrain):
    fitting = [kind for kind in UNITS.values() if kind.move_type in TERRAIN[terrain].cost["clear"]]
    kind = dice.choice([*fitting, *[kind for kind in fitting if kind.captures or kind.daily_fuel_hidden] * 2])
    return {
        "type": kind.id,
        "seat": seat,
        "hp": dice.choice([100, dice.between(1, 100)]),
        "fuel": dice.choice([kind.fuel, dice.between(0, kind.fuel)]),
        "ammo": dice.between(0, kind.ammo),
        "hidden": kind.daily_fuel_hidden is not None and dice.chance(0.6),
        "cargo": [
            {"type": dice.choice(kind.carries), "seat": seat} for _ in range(dice.between(0, kind.capacity))
        ],
    }


def random_position(dice, fog=None, width=9, height=7):
    teams = dice.choice([[0, 1], [0, 1], [0, 1, 2], [0, 1, 0, 1]])
    kinds = [[dice.choice(GROUND) for _ in range(width)] for _ in range(height)]
    units, sites = {}, {}
    for y, row in enumerate(kinds):
        for x, kind in enumerate(row):
            if TERRAIN[kind].capturable and (kind == "hq" or dice.chance(0.5)):
                sites[f"{x},{y}"] = {"kind": kind, "owner": dice.below(len(teams))}
            if kind != "teleporter" and dice.chance(0.25):
                seat = x * len(teams) // width if dice.chance(0.8) else dice.below(len(teams))
                units[f"{x},{y}"] = random_unit(dice, seat, kind)
    tags = dice.chance(0.3)

    def co():
        return {"id": dice.choice([*COS, *["sonja"] * 4]), "meter": dice.choice([0, 450_000])}

    return {
        "format": "wars-position-1",
        "map": {"terrain": [[terrain_id(kind) for kind in row] for row in kinds]},
        "rules": {
            "fog": dice.chance(0.6) if fog is None else fog,
            "weather": dice.choice(["clear", "clear", "rain", "snow", "random"]),
            "tags": tags,
            "unit_cap": dice.choice([None, 12]),
            "lab_units": ["tank"],
        },
        "players": [
            {
                "co": co(),
                "tag_co": co() if tags else None,
                "country": country,
                "team": team,
                "funds": dice.below(30_000),
            }
            for team, country in zip(teams, COUNTRIES, strict=False)
        ],
        "units": units,
        "sites": sites,
    }


def random_action(state, dice):
    """By type first, so that rare kinds of action are not drowned by moves. It seldom gives up."""
    by_type = {}
    for action in GAME.legal(state, state.seat):
        by_type.setdefault(action.type, []).append(action)
    rare = {"resign": 0.01, "delete": 0.1, "offer_draw": 0.05, "end_turn": 0.4, "tag": 0.1}
    return dice.choice(by_type[dice.weighted(list(by_type), [rare.get(kind, 1) for kind in by_type])])


def wild_action(state, dice):
    """Any kind of order, down any short path, at any tile."""
    grid = state.grid
    tiles = [dice.choice([*state.players[state.seat].units, dice.below(len(grid.points))])]
    for _ in range(dice.below(5)):
        tiles.append(dice.choice([t for t in grid.neighbours[tiles[-1]] if t not in tiles] or tiles))
    path, target = (
        [grid.points[t] for t in tiles],
        grid.points[dice.choice(grid.ring(tiles[-1], 1, dice.between(1, 3)))],
    )
    return GAME.parse_action(
        dice.choice(
            [
                {"type": kind, "path": path}
                for kind in ("move", "capture", "load", "join", "supply", "hide", "unhide", "explode")
            ]
            + [
                {"type": kind, "path": path, "target": target}
                for kind in ("attack", "attack", "attack_seam", "repair", "launch")
            ]
            + [
                {"type": "unload", "at": path[0], "slot": 0, "target": target},
                {"type": "build", "at": target, "unit_type": "infantry"},
                {"type": "delete", "at": target},
            ]
        )
    )
