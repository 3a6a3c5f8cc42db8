"""What a client may send as text over a socket. docs/api.md describes the whole protocol."""

from typing import Annotated, Any, Final, TypeAlias

import msgspec
from msgspec import Meta, Struct

from playhall.kit import BadInput, Json

PROTOCOL: Final = 1
MAX_MESSAGE_BYTES: Final = 64 * 1024
Key: TypeAlias = Annotated[str, Meta(min_length=1, max_length=128)]


class Hello(Struct, tag="hello"):
    protocol: int
    ticket: str
    views: bool = False
    """In a tick game: send patches of the JSON view, and not the game's own frames."""


class Alive(Struct, tag="alive"):
    """The answer to a "beat"."""

    beat: int


class Request(Struct):
    id: int


class Ping(Request, tag="ping"):
    pass


class Act(Request, tag="act"):
    version: int
    key: Key
    action: Any


class Legal(Request, tag="legal"):
    filters: dict[str, str] = {}


class Query(Request, tag="query"):
    name: str
    params: Json = {}


class Order(Request, tag="order"):
    order: Any


class Speak(Request, tag="say"):
    text: str
    team: bool = False


Message: TypeAlias = Hello | Alive | Ping | Act | Legal | Query | Order | Speak
_message: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_request = msgspec.json.Decoder(Request)
UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_message(data: bytes) -> Message:
    try:
        return _message.decode(data)
    except UNREADABLE as error:
        raise BadInput(f"The message is malformed: {error}") from None


def request_id(data: bytes) -> int | None:
    """The id of a message that is otherwise malformed, so that its sender can be told."""
    try:
        return _request.decode(data).id
    except UNREADABLE:
        return None
