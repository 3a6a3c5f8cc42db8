"""How large and how frequent a request may be. docs/site.md lists these figures."""

import math
from collections import OrderedDict

from msgspec import Struct

from playhall.hall.buckets import TokenBucket
from playhall.hall.clock import Clock
from playhall.hall.errors import TooFast

MAX_BODY_BYTES = 64 * 1024
MAX_TARGET_BYTES = 8 * 1024
MAX_REMEMBERED = 100_000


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
    """Token buckets, per node. The longest unused is forgotten first."""

    def __init__(self, clock: Clock, scale: float) -> None:
        self._clock = clock
        self._scale = scale
        self._buckets: OrderedDict[tuple[str, str], TokenBucket] = OrderedDict()

    def spend(self, rate: Rate, who: str) -> None:
        key, now = (rate.what, who), self._clock.monotonic()
        burst, per_s = max(1, rate.burst * self._scale), rate.per_minute * self._scale / 60
        bucket = self._buckets[key] = self._buckets.pop(key, None) or TokenBucket(per_s, burst, now)
        if len(self._buckets) > MAX_REMEMBERED:
            self._buckets.popitem(last=False)
        if not bucket.take(now):
            raise Throttled(rate, math.ceil(1 / per_s))


class Throttled(TooFast):
    def __init__(self, rate: Rate, wait_s: int) -> None:
        super().__init__(f"Too many {rate.what}. Try again in {wait_s} s.")
        self.wait_s = wait_s
