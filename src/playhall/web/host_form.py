"""A form drawn from a game's typed settings, and the host's choices read back from it."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from playhall.hall.catalog import AnyGame
from playhall.kit import BadInput, Json

PREFIX = "setting."


class Control(Struct, frozen=True, kw_only=True):
    keys: tuple[str, ...]
    label: str
    hint: str
    widget: Literal["switch", "number", "text", "one", "some", "json"]
    default: Any
    optional: bool = False
    """Left blank, it means None."""
    options: tuple[Any, ...] = ()
    bounds: Mapping[str, float | str | None] = {}

    @property
    def name(self) -> str:
        return PREFIX + ".".join(self.keys)

    @property
    def initial(self) -> list[str]:
        """What a browser sends for this control if it is left alone."""
        if self.widget == "switch":
            return ["on"] if self.default else []
        if self.widget == "some":
            return [str(option) for option in self.options if option in (self.default or ())]
        if self.default is None:
            return [""]
        if self.widget == "number":
            return [str(self.default).removesuffix(".0")]
        return [json.dumps(self.default) if self.widget == "json" else str(self.default)]

    def read(self, sent: Sequence[str]) -> Any:
        if self.widget == "switch":
            return bool(sent)
        by_text = {str(option): option for option in self.options}
        if self.widget == "some":
            return [by_text.get(text, text) for text in sent]
        text = sent[0].strip()
        if not text and self.optional:
            return None
        if self.widget in ("text", "one"):
            return by_text.get(text, text)
        try:
            return msgspec.json.decode(text) if self.widget == "json" else _number(text)
        except (ValueError, RecursionError):
            raise BadInput(
                f"{self.label}: {text[:40]!r} is not {'JSON' if self.widget == 'json' else 'a number'}"
            ) from None


def controls_of(game: AnyGame, settings: object) -> list[Control]:
    root, values = types.type_info(game.settings_type), msgspec.json.decode(msgspec.json.encode(settings))
    controls: list[Control] = []
    for dotted in game.host_settings:
        kind, value = root, values
        for key in dotted.split("."):
            kind, value = _member(kind, key), (value or {}).get(key)
        controls += _controls(tuple(dotted.split(".")), kind, value)
    return controls


def choices_from(controls: Sequence[Control], sent: Mapping[str, Sequence[str]]) -> Json:
    """Only what the host changed, so that an untouched form makes a room with the standard settings."""
    choices: Json = {}
    for control in controls:
        texts = list(sent.get(control.name, () if control.widget in ("switch", "some") else control.initial))
        if texts != control.initial:
            section = choices
            for key in control.keys[:-1]:
                section = section.setdefault(key, {})
            section[control.keys[-1]] = control.read(texts)
    return choices


def describe(controls: Sequence[Control], choices: Json) -> Iterator[tuple[str, str]]:
    """The label and value of each choice, in words."""
    for control in controls:
        section = choices
        for key in control.keys[:-1]:
            section = section.get(key) or {}
        if control.keys[-1] in section:
            value = section[control.keys[-1]]
            if isinstance(value, bool) or value is None:
                value = "on" if value else "off"
            yield control.label, ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _controls(keys: tuple[str, ...], described: types.Type, value: Any) -> Iterator[Control]:
    kind, words, optional = _unwrapped(described)
    if isinstance(kind, types.StructType) and isinstance(value, dict) and not kind.tag_field:
        for field in kind.fields:
            yield from _controls((*keys, field.encode_name), field.type, value.get(field.encode_name))
        return
    spelt_out = " ".join(keys[-2:]).replace("_", " ").replace("-", " ").capitalize()
    label, hint = words.get("title", spelt_out), words.get("description", "")
    yield Control(keys=keys, label=label, hint=hint, default=value, optional=optional, **_widget(kind))


def _widget(kind: types.Type) -> dict[str, Any]:
    if isinstance(kind, types.BoolType):
        return {"widget": "switch"}
    if isinstance(kind, types.IntType | types.FloatType):
        low, high = (kind.gt if kind.ge is None else kind.ge), (kind.lt if kind.le is None else kind.le)
        step = 1 if isinstance(kind, types.IntType) else "any"
        return {"widget": "number", "bounds": {"min": low, "max": high, "step": step}}
    if isinstance(kind, types.StrType):
        return {"widget": "text", "bounds": {"maxlength": kind.max_length}}
    if options := _options(kind):
        return {"widget": "one", "options": options}
    if isinstance(kind, types.CollectionType) and (options := _options(_unwrapped(kind.item_type)[0])):
        return {"widget": "some", "options": options}
    return {"widget": "json"}


def _options(kind: types.Type) -> tuple[Any, ...]:
    if isinstance(kind, types.EnumType):
        return tuple(member.value for member in kind.cls)
    return tuple(kind.values) if isinstance(kind, types.LiteralType) else ()


def _member(section: types.Type, key: str) -> types.Type:
    kind = _unwrapped(section)[0]
    if isinstance(kind, types.StructType):
        return next((field.type for field in kind.fields if field.encode_name == key), types.AnyType())
    return kind.value_type if isinstance(kind, types.DictType) else types.AnyType()


def _unwrapped(kind: types.Type) -> tuple[types.Type, dict[str, Any], bool]:
    """The type itself, its title and description, and whether it may be None."""
    if isinstance(kind, types.Metadata):
        inner, words, optional = _unwrapped(kind.type)
        return inner, words | (kind.extra_json_schema or {}), optional
    if isinstance(kind, types.UnionType) and kind.includes_none and len(kind.types) == 2:
        inner, words, _ = _unwrapped(next(one for one in kind.types if not isinstance(one, types.NoneType)))
        return inner, words, True
    return kind, {}, False


def _number(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() else number
