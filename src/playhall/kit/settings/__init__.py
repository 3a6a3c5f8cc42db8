"""The one reader of settings and data files: YAML as people save it, checked against a struct."""

from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec.inspect import Type, type_info

from playhall.kit.errors import BadInput
from playhall.kit.game import Game, Json, SettingsT
from playhall.kit.settings.nodes import Fault, Node, from_json
from playhall.kit.settings.shaping import Shaper
from playhall.kit.settings.syntax import parse
from playhall.kit.text import decode_text, read_bytes

__all__ = ["MAX_FILE_BYTES", "load_data", "load_settings"]

T = TypeVar("T")
MAX_FILE_BYTES = 256 * 1024

_File = tuple[str, bytes]
"""A file's name and content. The cache is keyed on content, so an edit is never missed."""


def load_data(path: Path, data_type: type[T]) -> T:
    """A YAML file of tables or tuning that ships with a game."""
    return cast(T, deepcopy(_layered(cast(Any, data_type), (_read(path),))))


def load_settings(game: Game[SettingsT], file: Path | None = None, choices: Json | None = None) -> SettingsT:
    """The game's defaults, overridden by an operator's file and then by `choices`, in the file's keys."""
    settings_type: Any = game.settings_type
    defaults = _read(game.settings_file) if game.settings_file else (f"{game.id}'s defaults", b"")
    settings = deepcopy(_layered(settings_type, (defaults, _read(file)) if file else (defaults,)))
    if choices:
        try:
            settings = _shaped(from_json(choices), settings_type, settings)
        except Fault as fault:
            raise BadInput(fault.cause) from None
    return cast(SettingsT, settings)


def _read(path: Path) -> _File:
    return path.name, read_bytes(path, MAX_FILE_BYTES)


@lru_cache(maxsize=64)
def _layered(data_type: Any, files: tuple[_File, ...]) -> Any:
    under = _layered(data_type, files[:-1]) if len(files) > 1 else None
    name, content = files[-1]
    try:
        return _shaped(parse(decode_text(content)), data_type, under)
    except Fault as fault:
        raise BadInput(f"{name}, line {fault.line}: {fault.cause}") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def _shaped(node: Node, data_type: Any, under: Any) -> Any:
    root = _described(data_type)
    return Shaper(root).value(node, root, (), under)


@lru_cache(maxsize=64)
def _described(data_type: Any) -> Type:
    return type_info(data_type)
