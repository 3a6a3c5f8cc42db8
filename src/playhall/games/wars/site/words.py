"""What the Wars pages say outside their templates. The words are in words.toml."""

import tomllib
from pathlib import Path
from typing import Final

WORDS: Final = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def say(key: str, **values: object) -> str:
    return str(WORDS["messages"][key]).format(**values)
