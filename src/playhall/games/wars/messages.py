"""What Wars says when it turns something down. The words are in `data/messages.toml`."""

import tomllib
from typing import Final

from playhall.games.wars.tables import DATA
from playhall.kit.errors import BadInput, Refused

MESSAGES: Final = tomllib.loads((DATA / "messages.toml").read_text(encoding="utf-8"))
_LONGEST_QUOTE: Final = 40


def refusal(key: str, **values: object) -> Refused:
    return Refused(MESSAGES["refused"][key].format(**values))


def bad_input(key: str, **values: object) -> BadInput:
    return BadInput(MESSAGES["bad_input"][key].format(**values))


def quoted(text: object) -> str:
    """Someone's own input, cut short enough to stand in a message."""
    whole = str(text)
    return repr(whole if len(whole) <= _LONGEST_QUOTE else whole[:_LONGEST_QUOTE] + "...")
