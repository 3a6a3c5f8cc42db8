"""Casts straight ahead, strikes when the float dives, and uses its Lucky Bait in Golden Time."""

from typing import Any

from playhall.bots import main

ROD, USE_ITEM = 8, 32
DOWN_AT_THE_WATER = -2400
"""In 65,536ths of a turn: about nine metres out."""


class PatientAngler:
    def __init__(self) -> None:
        self.yaw = 0

    def act(self, view: dict[str, Any]) -> tuple[list[int], list[dict[str, Any]]]:
        seat, angler, buttons, slot = str(view["seat"]), view["angler"], 0, 0
        if angler is None:
            return [0] * 7, [] if view["people"][seat]["joined"] else [{"type": "join"}]
        if view["lines"].get(seat, {}).get("phase") == "bite":
            buttons = ROD
        elif not angler["casting"] and view["tick"] >= angler["ready_at"]:
            # A cast at land is refused, so look a little farther round each time.
            buttons, self.yaw = ROD, (self.yaw + 3000) % 65536
        elif view["contest"]["golden_until"] and "lucky-bait" in angler["items"]:
            buttons, slot = USE_ITEM, angler["items"].index("lucky-bait")
        # A press is a button going down, so let go of one that is down.
        return [0, 0, self.yaw, DOWN_AT_THE_WATER, buttons & ~angler["held"], slot, view["tick"] * 16], []


if __name__ == "__main__":
    main("fishing", PatientAngler)
