"""Twenty minutes in which rooms, matches and sockets come and go. Memory should level off."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.rig.processes import load, playhall, wait_until_idle

MINUTES = 20
SETTLING_MINUTES = 8
WARS_PLAYERS = 200


def run() -> dict[str, object]:
    memory_mb = []
    with tempfile.TemporaryDirectory() as folder, playhall(Path(folder)) as server:
        wait_until_idle(server)
        with (
            load("vip-load.mjs", url=server.url) as shooters,
            load("wars-load.mjs", url=server.url, players=WARS_PLAYERS, renew=True) as generals,
        ):
            for minute in range(MINUTES):
                shooters.ask(count=1, renew=minute > 0)
                generals.ask(seconds=60)
                memory_mb.append(round(server.memory_mb(), 1))
    settled = memory_mb[SETTLING_MINUTES:]
    slope = statistics.linear_regression(range(len(settled)), settled).slope
    return {"growth_mb_per_minute": round(slope, 2), "memory_mb": memory_mb}
