"""From nodes to typed values, laid over the values that were in force."""

from collections.abc import Hashable
from typing import Any, Final

import msgspec
from msgspec import NODEFAULT
from msgspec import inspect as types

from playhall.kit.settings.hints import bare, lost_indentation, suggestion, unknown_key
from playhall.kit.settings.nodes import Fault, Keys, Listing, Node, Scalar, Section, is_empty, named, shown
from playhall.kit.settings.scalars import count, fits, is_written_as, scalar, untyped
from playhall.kit.settings.syntax import explain_line

_CONTAINERS: Final[dict[type, type]] = {
    types.ListType: list,
    types.VarTupleType: tuple,
    types.SetType: set,
    types.FrozenSetType: frozenset,
}
_ANY: Final = types.AnyType()


class Shaper:
    """Structs and tables keyed by name keep what a layer leaves out. Anything else is replaced whole."""

    def __init__(self, root: types.Type) -> None:
        self._root = root

    def value(self, node: Node, wanted: types.Type, keys: Keys, under: Any = None) -> Any:
        match wanted := bare(wanted):
            case types.StructType():
                return self._struct(node, wanted, keys, under)
            case types.DictType():
                return self._table(node, wanted, keys, under)
            case types.UnionType():
                return self._either(node, wanted, keys, under)
            case types.CollectionType():
                items = _items(node, keys, wanted.min_length, wanted.max_length)
                return _CONTAINERS[type(wanted)](self._each(items, [wanted.item_type] * len(items), keys))
            case types.TupleType(item_types=item_types):
                items = _items(node, keys, len(item_types), len(item_types))
                return tuple(self._each(items, list(item_types), keys))
            case types.NamedTupleType():
                return self._positional(node, wanted, keys)
            case types.DataclassType() | types.TypedDictType():
                return self._record(node, wanted, keys, None)
            case types.AnyType():
                if isinstance(node, Scalar):
                    return untyped(node, keys)
                loose = types.ListType(_ANY) if isinstance(node, Listing) else types.DictType(_ANY, _ANY)
                return self.value(node, loose, keys, under if isinstance(under, dict) else None)
        return scalar(node, wanted, keys)

    def _each(self, items: list[Node], item_types: list[types.Type], keys: Keys) -> list[Any]:
        return [
            self.value(item, item_type, (*keys, str(number)))
            for number, (item, item_type) in enumerate(zip(items, item_types, strict=False), 1)
        ]

    def _struct(self, node: Node, wanted: types.StructType, keys: Keys, under: Any) -> Any:
        if wanted.array_like and isinstance(node, Listing):
            return self._positional(Listing(node.line, node.items[wanted.tag is not None :]), wanted, keys)
        if _tag(node, wanted) == str(wanted.tag) and isinstance(node, Section):
            node = Section(node.line, [entry for entry in node.entries if entry[0].text != wanted.tag_field])
        same_kind = type(under) is getattr(wanted.cls, "__origin__", wanted.cls)
        return self._record(node, wanted, keys, under if same_kind else None)

    def _positional(self, node: Node, wanted: types.StructType | types.NamedTupleType, keys: Keys) -> Any:
        items = _items(node, keys, sum(field.required for field in wanted.fields), len(wanted.fields))
        values = self._each(items, [field.type for field in wanted.fields], keys)
        names = (field.name for field in wanted.fields)
        return _built(wanted.cls, dict(zip(names, values, strict=False)), node, keys)

    def _record(
        self,
        node: Node,
        wanted: types.StructType | types.DataclassType | types.TypedDictType,
        keys: Keys,
        under: Any,
    ) -> Any:
        fields = {field.encode_name: field for field in wanted.fields}
        values = {} if under is None else {field.name: getattr(under, field.name) for field in wanted.fields}
        lines: dict[Hashable, int] = {}
        emptied: types.Field | None = None
        for key, child in _entries(node, keys):
            if emptied is not None and key.line and _could_hold(emptied.type, key.text):
                raise Fault(key.line, lost_indentation(key, (*keys, emptied.encode_name)))
            if (field := fields.get(key.text)) is None:
                raise Fault(key.line, unknown_key(key, keys, list(fields), self._root))
            _note(key.text, key, keys, lines)
            emptied = field if is_empty(child) else None
        for key, child in _entries(node, keys):
            field = fields[key.text]
            was = values[field.name] if field.name in values else _default(field)
            values[field.name] = self.value(child, field.type, (*keys, key.text), was)
        if missing := [name for name, field in fields.items() if field.required and field.name not in values]:
            raise Fault(node.line, f"{named(keys)} lacks {', '.join(missing)}.")
        return _built(wanted.cls, values, node, keys)

    def _table(self, node: Node, wanted: types.DictType, keys: Keys, under: Any) -> dict[Any, Any]:
        before: dict[Any, Any] = dict(under or {})
        is_scale = isinstance(bare(wanted.key_type), types.IntType | types.FloatType)
        table = {} if is_scale and not is_empty(node) else dict(before)
        lines: dict[Hashable, int] = {}
        for key, child in _entries(node, keys):
            if is_empty(child) and (cause := _split_entry(key, is_scale)):
                raise Fault(key.line, f"{shown(key)} in {named(keys)} has no value. {cause}")
            name = self.value(key, wanted.key_type, (f"A key of {named(keys)}",))
            _note(name, key, keys, lines)
            guess = "" if is_scale or name in before else suggestion(key.text, map(str, before), 0.8)
            if guess and isinstance(child, Scalar):
                raise Fault(key.line, f"{shown(key)} is not in {named(keys)}.{guess}")
            try:
                table[name] = self.value(child, wanted.value_type, (*keys, key.text), before.get(name))
            except Fault as fault:
                raise Fault(fault.line, fault.cause + guess) from None
        if not fits(len(table), wanted.min_length, wanted.max_length):
            size = count(wanted.min_length, wanted.max_length)
            raise Fault(node.line, f"{named(keys)} must have {size} entries, not {len(table)}.")
        return table

    def _either(self, node: Node, wanted: types.UnionType, keys: Keys, under: Any) -> Any:
        if is_empty(node) and wanted.includes_none:
            return None
        options = [bare(option) for option in wanted.types if not isinstance(option, types.NoneType)]
        options = [option for option in options if is_written_as(node, option)] or options
        structs = [option for option in options if isinstance(option, types.StructType)]
        if len(structs) > 1:
            return self._struct(node, _tagged(node, structs, keys, under), keys, under)
        quoted = isinstance(node, Scalar) and node.quoted
        options.sort(key=lambda o: (isinstance(o, types.StrType) != quoted, isinstance(o, types.BoolType)))
        faults = []
        for option in options:
            try:
                return self.value(node, option, keys, under)
            except Fault as fault:
                faults.append(fault)
        raise faults[0]


def _entries(node: Node, keys: Keys) -> list[tuple[Scalar, Node]]:
    if isinstance(node, Section):
        return node.entries
    if is_empty(node):
        return []
    cause = explain_line(node.text) if isinstance(node, Scalar) else "Remove the dashes or brackets."
    fault = f"{named(keys)} must hold 'key: value' lines, not {shown(node)}. {cause or ''}"
    raise Fault(node.line, fault.strip())


def _items(node: Node, keys: Keys, least: int | None, most: int | None) -> list[Node]:
    if not isinstance(node, Listing):
        raise Fault(node.line, f"{named(keys)} must be a list, such as [a, b], not {shown(node)}.")
    if not fits(len(node.items), least, most):
        raise Fault(node.line, f"{named(keys)} must list {count(least, most)} values, not {len(node.items)}.")
    return node.items


def _note(name: Hashable, key: Scalar, keys: Keys, lines: dict[Hashable, int]) -> None:
    if name in lines:
        first = f", first on line {lines[name]}" if key.line else ""
        raise Fault(key.line, f"{named((*keys, key.text))} is repeated{first}. Keep only one.")
    lines[name] = key.line


def _split_entry(key: Scalar, is_scale: bool) -> str | None:
    """In { }, "3: 1,2" and "3:1.2" both leave a key with nothing after it."""
    if is_scale and key.text.isdigit():
        return "If it is the end of a decimal, write a point in place of the comma."
    return explain_line(key.text)


def _could_hold(wanted: types.Type, key: str) -> bool:
    wanted = bare(wanted)
    if isinstance(wanted, types.StructType):
        return any(field.encode_name == key for field in wanted.fields)
    return isinstance(wanted, types.DictType) and key.isdigit()


def _default(field: types.Field) -> Any:
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def _tag(node: Node, wanted: types.StructType) -> str | None:
    if isinstance(node, Listing):
        found = node.items[:1]
    else:
        entries = node.entries if isinstance(node, Section) else []
        found = [value for key, value in entries if key.text == wanted.tag_field]
    return found[0].text if len(found) == 1 and isinstance(found[0], Scalar) else None


def _tagged(node: Node, structs: list[types.StructType], keys: Keys, under: Any) -> types.StructType:
    tag = _tag(node, structs[0])
    for struct in structs:
        if str(struct.tag) == tag or (tag is None and type(under) is struct.cls):
            return struct
    tags = [str(struct.tag) for struct in structs]
    cause = f"{named(keys)} needs one '{structs[0].tag_field}', out of {', '.join(tags)}."
    raise Fault(node.line, cause + suggestion(tag or "", tags))


def _built(record_type: Any, values: dict[str, Any], node: Node, keys: Keys) -> Any:
    """A `__post_init__` that refuses the values is blamed on the first written key that it names."""
    try:
        return record_type(**values)
    except (ValueError, TypeError, msgspec.ValidationError) as error:
        written = [key for key, _ in node.entries] if isinstance(node, Section) else []
        line = next((key.line for key in written if key.text in str(error)), node.line)
        raise Fault(line, f"{named(keys)}: {error}" if keys else str(error)) from None
