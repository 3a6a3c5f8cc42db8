"""What was probably meant by a key that is not known."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Final

from msgspec import inspect as types

from playhall.kit.settings.nodes import Keys, Scalar, named, shown
from playhall.kit.settings.syntax import explain_line

_LONGEST_COMPARED: Final = 80


def bare(wanted: types.Type) -> types.Type:
    return wanted.type if isinstance(wanted, types.Metadata) else wanted


def suggestion(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence that offers the nearest known word, or nothing."""
    spellings = {name.lower().replace("_", "-"): name for name in known}
    typed = word[:_LONGEST_COMPARED].lower().replace("_", "-")
    nearest = get_close_matches(typed, spellings, n=1, cutoff=likeness)
    return f" Did you mean '{spellings[nearest[0]]}'?" if nearest else ""


def lost_indentation(key: Scalar, section: Keys) -> str:
    return f"{shown(key)} belongs under '{named(section)}:'. It has probably lost its indentation."


def unknown_key(key: Scalar, keys: Keys, known: list[str], root: types.Type) -> str:
    homes = [home for home, name in _settings(root, (), ()) if name == key.text]
    inside = [home for home in homes if home[: len(keys)] == keys]
    if inside:
        others = "".join(f" Or it belongs under '{named(home)}:'." for home in inside[1:3])
        return lost_indentation(key, inside[0]) + others
    unknown = f"{shown(key)} is not a setting" + (f" of '{named(keys)}'." if keys else ".")
    if any(keys[: len(home)] == home for home in homes):
        return f"{unknown} It is probably indented too far."
    if guess := suggestion(key.text, known, likeness=0.85 if homes else 0.6):
        return unknown + guess
    if homes:
        return f"{unknown} It belongs under '{named(homes[0])}:'."
    if "." in key.text and key.text.split(".")[0] in known:
        return f"{unknown} Write each part on its own line, indented under the one before."
    choices = f"The settings here are {', '.join(known)}." if known else "There are none."
    return f"{unknown} {explain_line(key.text) or choices}"


def _settings(wanted: types.Type, keys: Keys, above: tuple[type, ...]) -> Iterator[tuple[Keys, str]]:
    """Every key of a struct and of the structs inside it, with its section."""
    wanted = bare(wanted)
    if isinstance(wanted, types.StructType) and wanted.cls not in above:
        for field in wanted.fields:
            yield keys, field.encode_name
            yield from _settings(field.type, (*keys, field.encode_name), (*above, wanted.cls))
