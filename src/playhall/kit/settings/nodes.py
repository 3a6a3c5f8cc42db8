"""A document as it was written: values are still text, keys may repeat, and each part knows its line."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from msgspec import Struct

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 100_000
_SHOWN_CHARACTERS: Final = 60

Keys: TypeAlias = tuple[str, ...]
"""The way from the top of a document to one value."""


class Scalar(Struct, frozen=True):
    line: int
    text: str
    quoted: bool = False


class Listing(Struct, frozen=True):
    line: int
    items: "list[Node]"


class Section(Struct, frozen=True):
    line: int
    entries: "list[tuple[Scalar, Node]]"


Node: TypeAlias = Scalar | Listing | Section


class Fault(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted and node.text in ("", "~", "null", "Null", "NULL")


def shown(node: Node) -> str:
    """The node as a message quotes it."""
    if not isinstance(node, Scalar):
        return "a list" if isinstance(node, Listing) else "a section"
    if len(node.text) > _SHOWN_CHARACTERS:
        return repr(node.text[:_SHOWN_CHARACTERS] + "...")
    return repr(node.text)


def named(keys: Keys) -> str:
    return ".".join(key[:_SHOWN_CHARACTERS] for key in keys) or "The file"


def from_json(value: Any, depth: int = 0) -> Node:
    """A host's choices, which have no lines."""
    if depth > MAX_DEPTH:
        raise Fault(0, f"The settings are nested more than {MAX_DEPTH} deep")
    if isinstance(value, Mapping):
        return Section(0, [(Scalar(0, str(key)), from_json(item, depth + 1)) for key, item in value.items()])
    if isinstance(value, list | tuple | set | frozenset):
        return Listing(0, [from_json(item, depth + 1) for item in value])
    if isinstance(value, str):
        return Scalar(0, value, quoted=True)
    if isinstance(value, bool):
        return Scalar(0, "true" if value else "false")
    return Scalar(0, "" if value is None else str(value))
