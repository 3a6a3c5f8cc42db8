"""How well and how fast the strongest computer opponent of Wars plays. A draw counts as a loss."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.wars_support.duels import GREEDY, Duel, Verdict, decide, play
from benchmarks.wars_support.reference import folder, players_maps
from benchmarks.wars_support.tiling import tiled
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import GameMap, bundled_maps
from playhall.games.wars.records.boards import load_turn
from playhall.games.wars.records.record import read_record
from playhall.kit import Dice, Json

GAMES = 40
ISLAND_GAMES = 4
ISLAND_DAYS = 50
UNITS = 50
MIDDLE, STRONGEST = GAME.bot_levels[-2:]


def duels(maps: list[GameMap], level: str, opponent: str, games: int, **options: int) -> list[Duel]:
    """Each map and seed is played twice, with the seats swapped."""
    return [
        Duel(
            maps[game // 2 % len(maps)],
            (opponent, level) if game % 2 else (level, opponent),
            game // 2,
            **options,
        )
        for game in range(games)
    ]


def two_player_maps() -> list[GameMap]:
    """All but the test layouts, which have no bases."""
    maps = players_maps()
    return [one for name, one in maps.items() if len(one.countries) == 2 and not name.startswith("small-")]


def crowded_turn_s() -> float:
    """One turn with 50 units a side, in contact: day 18 of `sahara`, laid out three times and thinned."""
    record = read_record((folder("replays") / "sahara.json.gz").read_bytes())
    turn = next(turn for turn in record.turns if turn.day == 18)
    position, _ = tiled(GAME.dump(load_turn(record, turn, None, {})[0]), 1, 3)
    armies = [[item for item in position["units"].items() if item[1]["seat"] == seat] for seat in (0, 1)]
    position["units"] = dict(armies[0][:UNITS] + armies[1][:UNITS])
    position["rules"] = position["rules"] | {"capture_limit": None}
    state, dice, spent_s = GAME.load(position), Dice(0), 0.0
    if len(state.players[turn.seat].units) != UNITS:
        raise SystemExit(f"The crowded position does not have {UNITS} units")
    while state.seat == turn.seat and not state.outcome:
        action, took_s = decide(state, STRONGEST, dice)
        spent_s += took_s
        GAME.apply(state, state.seat, action, dice)
    return spent_s


def run() -> Json:
    turn_s, maps = crowded_turn_s(), two_player_maps()
    series = {
        "wins_over_greedy": duels(maps, STRONGEST, GREEDY, GAMES),
        "wins_over_middle": duels(maps, STRONGEST, MIDDLE, GAMES),
        "island_wins": duels(
            [bundled_maps()["gull-strait"]], STRONGEST, GREEDY, ISLAND_GAMES, day_limit=ISLAND_DAYS
        ),
    }
    with ProcessPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        verdicts: dict[str, list[Verdict]] = {
            name: list(pool.map(play, listed)) for name, listed in series.items()
        }
    figures: Json = {"games": GAMES, "maps": len(maps)}
    for name, listed in verdicts.items():
        won = Counter(verdict.reason for verdict in listed if verdict.winner == STRONGEST)
        figures |= {name: won.total() / len(listed), f"{name}_by": dict(won)}
    slowest_s = max(verdict.slowest_turn_s[STRONGEST] for listed in verdicts.values() for verdict in listed)
    return figures | {"turn_s_with_50_units": round(turn_s, 2), "slowest_turn_s": round(slowest_s, 2)}
