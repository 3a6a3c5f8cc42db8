"""The one-off choices that the host can make during a match."""

from functools import cache
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct, inspect

from playhall.games.toad.settings import Camera, Combat, LevelName, Motion, Settings
from playhall.kit.errors import Refused
from playhall.kit.game import Json


class Choose(Struct, frozen=True, tag="choose"):
    """Start this level afresh."""

    level: LevelName


class Tune(Struct, frozen=True, tag="tune"):
    """Change one number, in practice only."""

    section: Literal["motion", "combat", "camera"]
    key: Annotated[str, Meta(max_length=60)]
    value: float | bool


class Untune(Struct, frozen=True, tag="untune"):
    """Go back to the numbers that the room began with."""


Order: TypeAlias = Choose | Tune | Untune


def tuned(settings: Settings, order: Tune) -> Settings:
    section = getattr(settings, order.section)
    if order.key not in section.__struct_fields__:
        raise Refused(f"{order.section} has no setting called {order.key}")
    whole = isinstance(order.value, float) and order.value.is_integer()
    changed = msgspec.structs.asdict(section) | {order.key: int(order.value) if whole else order.value}
    try:
        return msgspec.structs.replace(settings, **{order.section: msgspec.convert(changed, type(section))})
    except msgspec.ValidationError as error:
        raise Refused(f"{order.section}.{order.key}: {str(error).partition(' - at ')[0]}") from None


@cache
def limits() -> Json:
    """For each number that can be tuned: its least, its most, and whether it is whole."""
    sections: dict[str, Any] = {"motion": Motion, "combat": Combat, "camera": Camera}
    found: Json = {}
    for name, section in sections.items():
        info = inspect.type_info(section)
        assert isinstance(info, inspect.StructType)
        found[name] = {
            field.name: [field.type.ge, field.type.le, isinstance(field.type, inspect.IntType)]
            for field in info.fields
            if isinstance(field.type, inspect.IntType | inspect.FloatType)
        }
    return found
