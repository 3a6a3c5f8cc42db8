"""Short-lived, signed passes that carry a sign-in from HTTP to a socket, on any node."""

import base64
import hmac

import msgspec
from msgspec import Struct

from playhall.ext import Forbidden, Player

LIFETIME_S = 60


class Ticket(Struct, frozen=True, array_like=True):
    match: str
    player: Player | None
    issued_at: float

    def signed(self, secret: bytes) -> str:
        body = base64.urlsafe_b64encode(msgspec.json.encode(self)).decode()
        return f"{body}.{_signature(secret, body)}"


def read_ticket(secret: bytes, text: str, now: float) -> Ticket:
    body, _, signature = text.partition(".")
    if not hmac.compare_digest(signature.encode(), _signature(secret, body).encode()):
        raise Forbidden("That ticket is not valid")
    ticket = msgspec.json.decode(base64.urlsafe_b64decode(body), type=Ticket)
    if now - ticket.issued_at > LIFETIME_S:
        raise Forbidden("That ticket has expired; ask for another")
    return ticket


def _signature(secret: bytes, body: str) -> str:
    return hmac.new(secret, b"ticket:" + body.encode(), "sha256").hexdigest()
