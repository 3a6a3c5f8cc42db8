"""The hall's refusals, and the HTTP status of every refusal, by socket or by route."""

from playhall.ext import Forbidden, NotFound
from playhall.kit import BadInput, NotYourTurn, Refused
from playhall.store import NewerData, StoreUnavailable


class Stale(Exception):
    """The request was made against a match that has since changed."""


class TooFast(Exception):
    """A rate limit was reached."""


class Unavailable(Exception):
    """This node is full or stopping, or another node did not answer."""


STATUSES: dict[type[Exception], int] = {
    BadInput: 400,
    NotYourTurn: 403,
    Forbidden: 403,
    NotFound: 404,
    Stale: 409,
    Refused: 422,
    TooFast: 429,
    Unavailable: 503,
    StoreUnavailable: 503,
    NewerData: 503,
}
REFUSALS = tuple(STATUSES)


def status_of(error: Exception) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
