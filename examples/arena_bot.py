"""Circles and shoots the nearest enemy that it knows of."""

import math
from typing import Any

from playhall.bots import main

FIRE = 8
UNITS_PER_RAD = 65536 / math.tau


class Circler:
    def act(self, view: dict[str, Any]) -> tuple[list[int], list[dict[str, Any]]]:
        me = view["me"]
        yaw, pitch, buttons = me["yaw"] + 0.04, 0.0, 0
        targets = [enemy for enemy in view["enemies"] if enemy["kind"] != "shell"]
        if targets:
            enemy = min(targets, key=lambda enemy: math.dist(me["at"], enemy["at"]))
            dx, dy, dz = (there - here for there, here in zip(enemy["at"], me["eye"], strict=True))
            yaw = math.atan2(-dx, -dz)
            pitch = max(-1.5, min(1.5, math.atan2(dy + enemy["height_m"] / 2, math.hypot(dx, dz))))
            buttons = FIRE
        forward, right, slot, seen = 0, 127, 0, 0
        look = [round(yaw * UNITS_PER_RAD) % 65536, round(pitch * UNITS_PER_RAD)]
        return [forward, right, *look, buttons, slot, seen], []


if __name__ == "__main__":
    main("arena", Circler)
