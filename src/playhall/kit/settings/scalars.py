"""Single values. The wanted type decides what text means: `no` is a word in a name, false in a switch."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, Final
from uuid import UUID

import msgspec
from msgspec import inspect as types

from playhall.kit.settings.hints import suggestion
from playhall.kit.settings.nodes import Fault, Keys, Listing, Node, Scalar, Section, is_empty, named, shown

_SWITCH: Final = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
_NUMBER: Final = re.compile(r"[-+]?(\d[\d_]*(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
_HEX: Final = re.compile(r"0x[0-9a-fA-F]{1,15}")
_NOT_FINITE: Final = re.compile(r"[-+]?\.(nan|inf)", re.IGNORECASE)
_TYPED_QUOTES: Final = " “”„‘’«»"
_LARGEST_WHOLE: Final = 2**63 - 1
_PARSED_BY_MSGSPEC: Final[dict[type, type]] = {
    types.DateTimeType: datetime,
    types.DateType: date,
    types.TimeType: time,
    types.TimeDeltaType: timedelta,
    types.UUIDType: UUID,
    types.DecimalType: Decimal,
    types.BytesType: bytes,
}


def scalar(node: Node, wanted: types.Type, keys: Keys) -> Any:
    if is_empty(node):
        raise Fault(node.line, f"{named(keys)} has no value. Give it one, or remove the line.")
    value = _read(node, wanted) if isinstance(node, Scalar) else None
    if value is None:
        cause = f"{named(keys)} must be {expectation(wanted)}, not {shown(node)}."
        raise Fault(node.line, cause + (_advice(node.text, wanted) if isinstance(node, Scalar) else ""))
    return value


def untyped(node: Scalar, keys: Keys) -> Any:
    """A value whose type nobody declared, by YAML 1.2's rules."""
    if node.quoted:
        return node.text
    if is_empty(node):
        return None
    if node.text.lower() in ("true", "false"):
        return node.text.lower() == "true"
    if _NUMBER.fullmatch(node.text) or _NOT_FINITE.fullmatch(node.text):
        whole = node.text.lstrip("+-").isdigit()
        return scalar(node, types.IntType() if whole else types.FloatType(), keys)
    return node.text


def expectation(wanted: types.Type) -> str:
    match wanted:
        case types.BoolType():
            return "true or false (or yes or no)"
        case types.IntType() | types.FloatType():
            noun = "a whole number" if isinstance(wanted, types.IntType) else "a number"
            return f"{noun} {_range(wanted)}".strip()
        case types.StrType(min_length=least, max_length=most, pattern=pattern):
            size = f" of {count(least, most)} characters" if least or most else ""
            return f"text{size}" + (f" that matches {pattern}" if pattern else "")
        case types.LiteralType() | types.EnumType():
            return "one of " + ", ".join(_options(wanted))
    return "a " + type(wanted).__name__.removesuffix("Type").lower()


def count(least: int | None, most: int | None) -> str:
    if least and most:
        return str(least) if least == most else f"{least} to {most}"
    return f"at least {least}" if least else f"at most {most}"


def fits(size: int, least: int | None, most: int | None) -> bool:
    return (least or 0) <= size and (most is None or size <= most)


def _read(node: Scalar, wanted: types.Type) -> Any:
    word = node.text.strip(_TYPED_QUOTES)
    match wanted:
        case types.BoolType():
            return _SWITCH.get(word.lower())
        case types.IntType() | types.FloatType():
            return _number(word.replace("\N{MINUS SIGN}", "-"), wanted)
        case types.StrType(min_length=least, max_length=most, pattern=pattern):
            good = fits(len(node.text), least, most) and (not pattern or re.search(pattern, node.text))
            return node.text if good else None
        case types.LiteralType() | types.EnumType():
            options = _options(wanted)
            folded = {name.lower(): value for name, value in options.items()}
            return options.get(word, folded.get(word.lower()))
    try:
        return msgspec.convert(word, _PARSED_BY_MSGSPEC[type(wanted)], strict=False)
    except msgspec.ValidationError:
        return None


def _number(word: str, wanted: types.IntType | types.FloatType) -> float | None:
    if _HEX.fullmatch(word):
        word = str(int(word, 16))
    if not _NUMBER.fullmatch(word) or not math.isfinite(value := float(word := word.replace("_", ""))):
        return None
    if isinstance(wanted, types.IntType):
        if not value.is_integer() or abs(value) > _LARGEST_WHOLE:
            return None
        value = int(Decimal(word)) if value else 0
    allowed = (
        (wanted.ge is None or value >= wanted.ge)
        and (wanted.gt is None or value > wanted.gt)
        and (wanted.le is None or value <= wanted.le)
        and (wanted.lt is None or value < wanted.lt)
        and (wanted.multiple_of is None or value % wanted.multiple_of == 0)
    )
    return value if allowed else None


def _range(wanted: types.IntType | types.FloatType) -> str:
    if wanted.ge is not None and wanted.le is not None and wanted.multiple_of is None:
        return f"from {wanted.ge:.12g} to {wanted.le:.12g}"
    limits = {
        "of at least": wanted.ge,
        "above": wanted.gt,
        "up to": wanted.le,
        "below": wanted.lt,
        "divisible by": wanted.multiple_of,
    }
    return " and ".join(f"{words} {limit:.12g}" for words, limit in limits.items() if limit is not None)


def _options(wanted: types.LiteralType | types.EnumType) -> dict[str, Any]:
    if isinstance(wanted, types.EnumType):
        return {str(member.value): member for member in wanted.cls}
    return {str(value): value for value in wanted.values}


def _advice(text: str, wanted: types.Type) -> str:
    if isinstance(wanted, types.LiteralType | types.EnumType):
        return suggestion(text, _options(wanted))
    if "#" in text:
        return " Put a space before the '#' of a comment."
    if isinstance(wanted, types.IntType | types.FloatType):
        if re.fullmatch(r"-?\d+(,\d+)+", text):
            return " Write a point for decimals, and nothing between thousands."
        if re.fullmatch(r"[x×][\d.]+|[\d.]+ ?[A-Za-z%×]+", text):
            return " Write the number alone, with no unit."
    return ""


def is_written_as(node: Node, wanted: types.Type) -> bool:
    """Whether the node has the outward shape of the type: a list, a section or one value."""
    if isinstance(wanted, types.StructType):
        return isinstance(node, Listing if wanted.array_like else Section)
    if isinstance(wanted, types.CollectionType | types.TupleType | types.NamedTupleType):
        return isinstance(node, Listing)
    if isinstance(wanted, types.DictType | types.DataclassType | types.TypedDictType):
        return isinstance(node, Section)
    return isinstance(node, Scalar)
