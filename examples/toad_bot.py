"""Lashes the swarm from the top down, climbs the heron, and lands on the next island."""

import math
from typing import Any

from playhall.bots import main

DIVE, TONGUE, LASH = 2, 4, 8


def stick(right: float, back: float) -> list[int]:
    """Forward, right and a yaw of 0, so that forward is -z."""
    return [round(127 * metres / max(1, abs(right), abs(back))) for metres in (-back, right)] + [0]


class Lasher:
    def act(self, view: dict[str, Any]) -> tuple[list[int], list[dict[str, Any]]]:
        me, islands = view["me"], [island["at"] for island in view["course"]["islands"]]
        (x, y, z), tap = me["at"], TONGUE & ~me["buttons"]
        prey = [enemy for enemy in view["enemies"] if enemy["kind"] != "beetle" and enemy["at"][1] < y + 40]
        enemy = max(prey, key=lambda enemy: (enemy["kind"] == "heron", enemy["at"][1]), default=None)
        goal, buttons, target = min(islands, key=lambda at: math.dist(at, (x, z))), 0, 0
        if me["mode"] == "climb" and enemy:
            goal, (x, z), target = enemy["weak_point"], me["perch"], enemy["id"]
            buttons = LASH if enemy["act"] == "roam" else TONGUE
        elif me["mode"] in ("stand", "leap"):
            buttons = tap
        elif view["cleared"]:
            goal = islands[view["stage"] + 1]
            buttons = DIVE if math.dist(goal, (x, z)) < 10 else 0
        elif enemy:
            goal, target, buttons = enemy["at"][::2], enemy["id"], tap if enemy["armour"] else LASH
        orders = [{"type": "choose", "level": "shallows"}] if view["level"] == "tutorial" else []
        return [*stick(goal[0] - x, goal[1] - z), buttons, target, 0], orders if view["in_charge"] else []


if __name__ == "__main__":
    main("toad", Lasher)
