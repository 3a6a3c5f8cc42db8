"""How large and how frequent a request may be. docs/site.md lists these figures."""

import math
from collections import OrderedDict

from msgspec import Struct
from msgspec.structs import astuple

from playhall.hall.buckets import TokenBucket
from playhall.hall.errors import TooFast
from playhall.hall.hall import Hall
from playhall.kit import Json

MAX_BODY_BYTES = 64 * 1024
MAX_TARGET_BYTES = 8 * 1024
MAX_REMEMBERED = 100_000
MAX_SHARED_PER_MINUTE = 300
"""Slower rates are counted across nodes; faster ones guard one node's own load."""


class Rate(Struct, frozen=True):
    what: str
    burst: int
    per_minute: int


BY_ADDRESS = Rate("requests from one address", 5000, 60_000)
BY_ACCOUNT = Rate("requests by one account", 2000, 30_000)
FORMS = Rate("forms sent", 200, 240)
NEW_ACCOUNTS = Rate("new accounts from one address", 500, 20)
SIGN_INS = Rate("sign-ins from one address", 500, 300)
NEW_MATCHES = Rate("new matches", 200, 30)
REPORTS = Rate("reports", 20, 2)
OUTSIDE_CALLS = Rate("requests that reach Discord or send mail", 60, 12)
EXPORTS = Rate("data exports", 10, 1)


class Limiter:
    """Token buckets, of which the longest unused is forgotten first."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._buckets: OrderedDict[tuple[str, str], TokenBucket] = OrderedDict()
        hall.bus.subscribe("spent", self._spent_elsewhere)

    def spend(self, rate: Rate, who: str) -> None:
        if not self._take(rate, who):
            raise Throttled(rate, math.ceil(60 / (rate.per_minute * self._hall.config.rate_scale)))
        if rate.per_minute <= MAX_SHARED_PER_MINUTE:
            self._hall.bus.tell_other_nodes("spent", {"rate": astuple(rate), "who": who})

    def _spent_elsewhere(self, news: Json) -> None:
        self._take(Rate(*news["rate"]), news["who"])

    def _take(self, rate: Rate, who: str) -> bool:
        key, now, scale = (rate.what, who), self._hall.clock.monotonic(), self._hall.config.rate_scale
        if key not in self._buckets:
            self._buckets[key] = TokenBucket(rate.per_minute * scale / 60, max(1, rate.burst * scale), now)
            if len(self._buckets) > MAX_REMEMBERED:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(key)
        return self._buckets[key].take(now)


class Throttled(TooFast):
    def __init__(self, rate: Rate, wait_s: int) -> None:
        super().__init__(f"Too many {rate.what}. Try again in {wait_s} s.")
        self.wait_s = wait_s
