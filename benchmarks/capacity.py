"""What one node holds: rooms of VIP Fiesta, and people playing Wars."""

import re
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.rig.processes import Server, load, playhall, wait_until_idle

MOST_ROOMS = 24
ROOM_ROUND_S = 10
ON_TIME_SHARE = 0.99
WARS_PLAYERS = 5000
WARS_ROUND_S = 40


def steps(server: Server) -> tuple[float, float]:
    """All steps so far, and those that finished more than a tick after they were due."""
    text = httpx.get(f"{server.url}/metrics", trust_env=False, timeout=60).text
    figures = dict(re.findall(r"^(\w+) (\S+)$", text, re.MULTILINE))
    return float(figures["playhall_step_seconds_count"]), float(figures["playhall_late_steps_total"])


def vip_rooms(server: Server) -> dict[str, object]:
    """Adds rooms until the node refuses one, or two rounds running are late: one may be a hiccup."""
    rounds: list[dict[str, float]] = []
    held = 0
    with load("vip-load.mjs", url=server.url) as players:
        for count in range(1, MOST_ROOMS + 1):
            if players.ask(count=count) < count:
                break
            time.sleep(2)
            (all_before, late_before), cpu_before = steps(server), server.cpu_s()
            time.sleep(ROOM_ROUND_S)
            all_after, late_after = steps(server)
            on_time = 1 - (late_after - late_before) / (all_after - all_before)
            core_share = (server.cpu_s() - cpu_before) / ROOM_ROUND_S
            rounds.append({"rooms": count, "on_time": round(on_time, 4), "core_share": round(core_share, 2)})
            if on_time >= ON_TIME_SHARE:
                held = count
            elif count > held + 1:
                break
    return {"vip_rooms": held, "vip_rounds": rounds}


def wars_players(server: Server) -> dict[str, object]:
    with load("wars-load.mjs", url=server.url, players=WARS_PLAYERS) as players:
        players.ask(seconds=10)
        cpu_before = server.cpu_s()
        replies = players.ask(seconds=WARS_ROUND_S)
        return {
            "wars_players": WARS_PLAYERS,
            **{f"wars_{name}": figure for name, figure in replies.items()},
            "wars_core_share": round((server.cpu_s() - cpu_before) / WARS_ROUND_S, 2),
            "wars_memory_mb": round(server.memory_mb()),
        }


def run() -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder, playhall(Path(folder), "--max-rooms", MOST_ROOMS) as server:
        wait_until_idle(server)
        rooms = vip_rooms(server)
    with tempfile.TemporaryDirectory() as folder, playhall(Path(folder), "--max-rooms", 0) as server:
        return rooms | wars_players(server)
