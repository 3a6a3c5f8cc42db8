"""Runs at the nearest enemy VIP, hopping, and shoots whoever it sees."""

import math
from typing import Any

from playhall.bots import main

JUMP, FIRE = 1, 8
UNITS_PER_RAD = 65536 / math.tau


class Charger:
    def act(self, view: dict[str, Any]) -> tuple[list[int], list[dict[str, Any]]]:
        me, body = view["me"], view["body"]
        if body is None:
            return [], [{"type": "deploy"}] if view["tick"] >= me["deploy_at"] else []
        seen = [enemy["eye"] for enemy in view["enemies"]]
        vips = [vip["at"] for vip in view["vips"] if vip["team"] != me["team"]]
        goal = min(seen or vips or [[0, 0, 0]], key=lambda point: math.dist(point, body["eye"]))
        dx, dy, dz = (there - here for there, here in zip(goal, body["eye"], strict=True))
        yaw, pitch = math.atan2(-dx, -dz), max(-1.5, min(1.5, math.atan2(dy - 0.3, math.hypot(dx, dz))))
        look = [round(yaw * UNITS_PER_RAD) % 65536, round(pitch * UNITS_PER_RAD)]
        forward, right, slot, seen_at = 127, 60, 0, 0
        buttons = FIRE if seen else JUMP * (view["tick"] // 30 % 2)
        return [forward, right, *look, buttons, slot, seen_at], []


if __name__ == "__main__":
    main("vip", Charger)
