"""Captures what it can, fires on the weakest target, and otherwise walks at the nearest enemy property."""

from typing import Any

from playhall.bots import main

Json = dict[str, Any]
LIKING = {"power": 6, "capture": 5, "attack": 4, "move": 3, "build": 2, "end_turn": 1}


class Marcher:
    def choose(self, view: Json, seat: int, legal: list[Json]) -> Json:
        theirs = [key for key, site in view["sites"].items() if site["owner"] != seat and site["points"]]
        goals = [[int(part) for part in key.split(",")] for key in theirs]

        def merit(action: Json) -> float:
            if action["type"] == "attack":
                return -(view["units"]["{},{}".format(*action["target"])]["hp"] or 10)
            if action["type"] == "move":
                x, y = action["path"][-1]
                return -min((abs(x - u) + abs(y - v) for u, v in goals), default=0)
            if action["type"] == "build":
                return {"tank": 2, "infantry": 1}.get(action["unit_type"], 0)
            return -len(action.get("path", ()))

        return max(legal, key=lambda action: (LIKING.get(action["type"], 0), merit(action)))


if __name__ == "__main__":
    main("wars", Marcher)
