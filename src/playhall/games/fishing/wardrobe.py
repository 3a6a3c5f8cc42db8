"""Emeralds, and the rod and float colours that they buy, as kept on a profile.

A profile has `format`, `emeralds`, the worn `rod` and `float`, and a key such as `rod:gold` for each
colour owned. A key for each, rather than a list, lets two rooms sell to one account without a lost update.
"""

from typing import Final, Literal, TypeAlias, get_args

from playhall.games.fishing.settings import Colour, Rewards
from playhall.games.fishing.strings import text
from playhall.kit import Json, Keep, Refused

PROFILE_FORMAT: Final = 1
PLAIN: Final = "plain"

Part: TypeAlias = Literal["rod", "float"]


class Wardrobe:
    def __init__(self, seat: int, profile: Json) -> None:
        self._seat = seat
        self.update(profile)

    def update(self, profile: Json) -> None:
        self._buying = False
        self.emeralds = int(profile.get("emeralds", 0))
        self.owned = {
            part: [PLAIN, *(colour for colour in get_args(Colour) if profile.get(f"{part}:{colour}"))]
            for part in get_args(Part)
        }
        self.worn = {
            part: profile[part] if profile.get(part) in owned else PLAIN for part, owned in self.owned.items()
        }

    def pay(self, emeralds: int) -> Keep:
        return Keep(self._seat, put={"format": PROFILE_FORMAT}, add={"emeralds": emeralds})

    def wear(self, part: Part, colour: str, rewards: Rewards) -> Keep:
        """Put a colour on, buying it first if need be. It shows once the hall has stored it."""
        put: Json = {"format": PROFILE_FORMAT, part: colour}
        if colour in self.owned[part]:
            return Keep(self._seat, put)
        price = next((price for name, price in rewards.prices.items() if name == colour), None)
        if price is None:
            raise Refused(text("not-for-sale"))
        if self._buying:
            raise Refused(text("still-buying"))
        if price > self.emeralds:
            raise Refused(text("too-poor", price=price, emeralds=self.emeralds))
        self._buying = True
        return Keep(self._seat, put | {f"{part}:{colour}": True}, {"emeralds": -price})
