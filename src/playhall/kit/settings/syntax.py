"""From YAML text to nodes, with the likely cause when the text is not YAML."""

import re
from collections.abc import Iterator
from typing import Any, Final

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from playhall.kit.settings.nodes import (
    MAX_DEPTH,
    MAX_VALUES,
    Fault,
    Listing,
    Node,
    Scalar,
    Section,
    is_empty,
)

_PASTED_SPACES: Final = str.maketrans(
    {"\N{NO-BREAK SPACE}": " ", "\N{NARROW NO-BREAK SPACE}": " ", "\N{IDEOGRAPHIC SPACE}": " "}
    | dict.fromkeys("\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}\x1a", "")
)
_TIGHT_COLON: Final = re.compile(r"[\w-]+:[^\s/]")
_EQUALS: Final = re.compile(r"[\w.-]+ *=")
_TWO_KEYS: Final = re.compile(r"[\w-]+: +[^\s\"'{\[#][^#]*:( |$)")


def parse(text: str) -> Node:
    lines = text.translate(_PASTED_SPACES).split("\n")
    for number, line in enumerate(lines, 1):
        content = line.lstrip(" \t")
        if content and content[0] != "#" and "\t" in line[: -len(content)]:
            raise Fault(number, "This line is indented with a tab, which YAML forbids. Use spaces.")
    # YAML allows tabs after a value and before a comment, but the scanner does not.
    text = "\n".join(lines).replace("\t", " ")
    try:
        return _Composer(YAML(typ="safe", pure=True).parse(text)).document()
    except ReaderError as error:
        raise Fault(
            text.count("\n", 0, error.position) + 1, "This line holds a control character. Retype it."
        ) from None
    except MarkedYAMLError as error:
        raise _diagnosis(error, lines) from None
    except (AssertionError, ValueError, OverflowError):
        # The scanner raises these, with no position, for an unknown version and an escape past Unicode.
        number = next((n for n, line in enumerate(lines, 1) if "\\U" in line or line[:1] == "%"), 1)
        raise Fault(number, "This line has an escape or a % directive that YAML does not know.") from None


def explain_line(text: str) -> str | None:
    """Why a line that was meant as "key: value" is not one."""
    text = text.strip()
    if _TIGHT_COLON.match(text):
        return "A space is missing after the colon."
    if _EQUALS.match(text):
        return "Write 'key: value', with a colon in place of '='."
    if text.startswith(("//", ";")):
        return "A comment starts with '#'."
    if text.startswith("```"):
        return "Remove the ``` that came with the paste."
    if _TWO_KEYS.match(text):
        return "Two keys share this line. Give each its own, or quote a value that holds a colon."
    return None


def _diagnosis(error: MarkedYAMLError, lines: list[str]) -> Fault:
    context, problem = error.context or "", error.problem or ""
    opened = error.context_mark or error.problem_mark
    at = min(error.problem_mark.line, len(lines) - 1)
    if "quoted scalar" in context and "escape" not in problem:
        return Fault(opened.line + 1, "A quote opens here and is never closed.")
    if "flow" in context:
        return Fault(opened.line + 1, "A bracket or a comma is missing in the { } or [ ] that starts here.")
    if "simple key" in context:
        return Fault(opened.line + 1, explain_line(lines[opened.line]) or "A colon is missing after the key.")
    # A line with no proper key swallows the next one, and the scanner complains only there.
    written = [index for index in range(at + 1) if lines[index].strip()[:1] not in ("", "#")]
    for index in written[-2:]:
        if cause := explain_line(lines[index]):
            return Fault(index + 1, cause)
    if "mapping values" in problem and len(written) > 1 and ":" not in lines[written[-2]]:
        return Fault(written[-2] + 1, "A colon is missing after the key.")
    if "block" in context or "mapping values" in problem or "document start" in problem:
        return Fault(at + 1, "The indentation is uneven: keys of one section must start in the same column.")
    return Fault(at + 1, f"This is not valid YAML: {problem}.")


class _Composer:
    """Builds nodes from the parser's events, counting an alias as all that it stands for."""

    def __init__(self, stream: Iterator[Any]) -> None:
        self._events = stream
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, how many values it holds and how deep it goes."""
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        found: Node | None = None
        for event in self._events:
            if isinstance(event, events.NodeEvent) and not is_empty(node := self._node(event, 0)):
                if found is not None:
                    raise Fault(node.line, "A second document starts here. Remove the '---' above it.")
                found = node
        return Scalar(1, "") if found is None else found

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Fault(line, "This alias names no finished anchor. Quote text that starts with '*'.")
            node, values, height = self._anchors[event.anchor]
            self._count(line, values, depth + height)
            return node
        if event.tag is not None:
            raise Fault(line, "Tags are not supported. Quote text that starts with '!'.")
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(line, 1, depth)
        if isinstance(event, events.ScalarEvent):
            node = Scalar(line, event.value, quoted=bool(event.style))
            if any("\ud800" <= character <= "\udfff" for character in event.value):
                node = Scalar(line, event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        else:
            children = list(self._children(depth + 1))
            is_list = isinstance(event, events.SequenceStartEvent)
            node = Listing(line, children) if is_list else _section(line, children)
        if event.anchor is not None:
            self._anchors[event.anchor] = (node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            yield self._node(event, depth)

    def _count(self, line: int, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise Fault(line, f"Sections and lists are nested more than {MAX_DEPTH} deep.")
        if self._values > MAX_VALUES:
            raise Fault(line, f"With its aliases written out, the file has over {MAX_VALUES:,} values.")


def _section(line: int, children: list[Node]) -> Section:
    own: list[tuple[Scalar, Node]] = []
    inherited: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise Fault(key.line, "A key must be a word or a number.")
        if key.text != "<<" or key.quoted:
            # The parser places a missing value at whatever follows it.
            own.append((key, Scalar(key.line, "") if is_empty(value) and value.line > key.line else value))
            continue
        for source in value.items if isinstance(value, Listing) else [value]:
            if not isinstance(source, Section):
                raise Fault(key.line, "'<<' takes the alias of a section.")
            for entry in source.entries:
                inherited.setdefault(entry[0].text, entry)
    for key, _ in own:
        inherited.pop(key.text, None)
    return Section(line, [*inherited.values(), *own])
