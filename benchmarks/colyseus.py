"""One room of 64 moving players, 30 inputs and 20 updates a second each, here and on Colyseus."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.rig.processes import Server, load, peer, playhall, wait_until_idle

PLAYERS = 64
ROUNDS = 3
WARM_UP_S = 5
ROUND_S = 10


def measure(server: Server, side: str) -> dict[str, float]:
    with load("crowd-load.mjs", side=side, url=server.url, players=PLAYERS) as players:
        players.ask(seconds=WARM_UP_S)
        before = server.cpu_s()
        seen = players.ask(seconds=ROUND_S)
        cpu_s = server.cpu_s() - before
        players.ask(leave=True)
    per_client_s = {
        f"{name}_per_client_s": seen[name] / PLAYERS / seen["seconds"]
        for name in ("bytes", "updates", "inputs")
    }
    return {"core_share": cpu_s / seen["seconds"], **per_client_s}


def run() -> dict[str, object]:
    with (
        tempfile.TemporaryDirectory() as folder,
        playhall(Path(folder)) as ours,
        peer("colyseus-server.mjs") as theirs,
    ):
        wait_until_idle(ours)
        rounds = [(measure(ours, "playhall"), measure(theirs, "colyseus")) for _ in range(ROUNDS)]
    playhall_side, colyseus_side = (
        {name: round(statistics.median(one[name] for one in side), 4) for name in side[0]}
        for side in zip(*rounds, strict=True)
    )
    return {
        "cpu_ratio": round(playhall_side["core_share"] / colyseus_side["core_share"], 3),
        "bytes_ratio": round(playhall_side["bytes_per_client_s"] / colyseus_side["bytes_per_client_s"], 3),
        "playhall": playhall_side,
        "colyseus": colyseus_side,
    }
