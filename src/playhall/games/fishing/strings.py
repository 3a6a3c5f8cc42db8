"""The server's string table."""

from pathlib import Path
from typing import Final

from playhall.kit import load_data

_STRINGS: Final = load_data(Path(__file__).with_name("strings.yaml"), dict[str, str])


def text(key: str, **values: object) -> str:
    return _STRINGS[key].format(**values)
