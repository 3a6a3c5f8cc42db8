"""Two clients by socket and a 30 KB state: ours stored durably, boardgame.io's in memory."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.rig.processes import Server, load, peer, playhall

ROUNDS = 3
WARM_UP_MOVES = 200
MOVES = 1500


def moves_per_cpu_s(server: Server, side: str) -> float:
    with load("tiles-load.mjs", side=side, url=server.url) as players:
        players.ask(moves=WARM_UP_MOVES)
        before = server.cpu_s()
        players.ask(moves=MOVES)
        return MOVES / (server.cpu_s() - before)


def run() -> dict[str, object]:
    with (
        tempfile.TemporaryDirectory() as folder,
        playhall(Path(folder), "--max-rooms", 0) as ours,
        peer("boardgame-server.cjs") as theirs,
    ):
        rounds = [
            (moves_per_cpu_s(ours, "playhall"), moves_per_cpu_s(theirs, "boardgame")) for _ in range(ROUNDS)
        ]
    playhall_rate, boardgame_rate = map(statistics.median, zip(*rounds, strict=True))
    return {
        "throughput_ratio": round(playhall_rate / boardgame_rate, 2),
        "playhall_moves_per_cpu_s": round(playhall_rate),
        "boardgame_moves_per_cpu_s": round(boardgame_rate),
    }
