"""Reads PHP's `serialize` format. Arrays and objects both become dicts."""

import re
from typing import Any, Final

_TOKEN: Final = re.compile(
    rb's:(\d{1,9}):"|[ib]:(-?\d{1,20});|(N);|d:(-?[\d.E+-]{1,64});|(?:a|O:\d{1,3}:"\w{1,99}"):(\d{1,9}):\{'
)
_TEXT, _INTEGER, _NULL, _FLOAT = 1, 2, 3, 4
_DEEPEST: Final = 8


def unserialize(data: bytes, at: int, limit: int, depth: int = 0) -> tuple[Any, int]:
    """The value that starts at `at`, and where it ends, which is not past `limit`. Raises ValueError."""
    token = _TOKEN.match(data, at, limit)
    if token is None or depth > _DEEPEST:
        raise ValueError(f"no PHP value at byte {at}")
    kind, at = token.lastindex or 0, token.end()
    if kind == _TEXT:
        end = at + int(token[kind])
        if end > limit or data[end : end + 2] != b'";':
            raise ValueError(f"a string of the wrong length at byte {at}")
        return data[at:end].decode(errors="replace"), end + 2
    if kind == _INTEGER:
        return int(token[kind]), at
    if kind == _NULL:
        return None, at
    if kind == _FLOAT:
        return float(token[kind]), at
    items = {}
    for _ in range(int(token[kind])):
        key, at = unserialize(data, at, limit, _DEEPEST)
        items[key], at = unserialize(data, at, limit, depth + 1)
    if data[at : at + 1] != b"}":
        raise ValueError(f"an unclosed array at byte {at}")
    return items, at + 1
