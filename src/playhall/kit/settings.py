"""The one reader of settings and data files: YAML, checked against a struct."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from ruamel.yaml import YAML

from playhall.kit.errors import BadInput
from playhall.kit.game import Game, Json, SettingsT
from playhall.kit.text import decode_text, read_bytes

T = TypeVar("T")
MAX_FILE_BYTES = 256 * 1024


def load_data(path: Path, data_type: type[T]) -> T:
    """A YAML file of tables or tuning that ships with a game."""
    return _convert(_read(path), data_type)


def load_settings(game: Game[SettingsT], file: Path | None = None, choices: Json | None = None) -> SettingsT:
    """The game's defaults, overridden by an operator's file and then by `choices`, in the file's keys."""
    data: Json = _read(game.settings_file) if game.settings_file else {}
    data = msgspec.to_builtins(_convert(data, game.settings_type))
    for layer in (_read(file) if file else {}, choices or {}):
        data = _merged(data, layer)
    return _convert(data, game.settings_type)


def _read(path: Path) -> Any:
    return YAML(typ="safe").load(decode_text(read_bytes(path, MAX_FILE_BYTES))) or {}


def _merged(under: Json, over: Json) -> Json:
    merged = dict(under)
    for key, value in over.items():
        both_sections = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merged(under[key], value) if both_sections else value
    return merged


def _convert(data: Any, data_type: type[T]) -> T:
    try:
        return msgspec.convert(data, data_type, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None
