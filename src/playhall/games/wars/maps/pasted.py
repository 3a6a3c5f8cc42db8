"""Text as people save or paste it."""

import re
from typing import Any, Final

import msgspec

from playhall.games.wars.messages import bad_input
from playhall.kit.text import decode_text

MAX_TEXT_BYTES: Final = 2 * 1024 * 1024
_MOST_LINES: Final = 2000
_FENCE: Final = re.compile(r"^ *```[a-z]* *$", re.MULTILINE)


def pasted_text(data: bytes | str) -> str:
    """A chat's code fence is blanked rather than removed, so that lines keep their numbers."""
    if len(data) > MAX_TEXT_BYTES:
        raise bad_input("file_too_large", most=MAX_TEXT_BYTES)
    return _FENCE.sub("", decode_text(data if isinstance(data, bytes) else data.encode(errors="replace")))


def numbered_lines(text: str, also_ending_at: str = "\n") -> list[tuple[int, str]]:
    if text.count("\n") > _MOST_LINES or text.count(also_ending_at) > _MOST_LINES:
        raise bad_input("too_many_lines", most=_MOST_LINES)
    lines = enumerate(text.split("\n"), 1)
    return [(number, part) for number, line in lines for part in line.split(also_ending_at)]


def parse_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise bad_input("not_json", problem=error) from None
