"""AWBW's two map formats: comma-separated text, and the JSON export."""

import re
from collections import Counter
from typing import Final

import msgspec
from msgspec import Struct, field

from playhall.games.wars.maps.game_map import MAX_NAME, MAX_SIDE, GameMap
from playhall.games.wars.maps.pasted import MAX_TEXT_BYTES, numbered_lines, parse_json, pasted_text
from playhall.games.wars.maps.starting_units import ExportedUnit
from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.tables import TERRAIN_IDS, terrain_id
from playhall.kit.game import Json

MAX_MAP_BYTES: Final = MAX_TEXT_BYTES

_SEPARATOR: Final = re.compile(r"[,;\t]")
_NUMBER: Final = re.compile(r"([0-9]{1,9})(?:\.0*)?")
_PADDING: Final = " \"'\u00a0\u200b\ufeff\x1a"


class _Export(Struct, kw_only=True):
    name: str | None = field(name="Name", default=None)
    author: str | None = field(name="Author", default=None)
    players: int | None = field(name="Player Count", default=None)
    width: int | None = field(name="Size X", default=None)
    height: int | None = field(name="Size Y", default=None)
    columns: list[list[int | str]] = field(name="Terrain Map")
    units: list[ExportedUnit] = field(name="Predeployed Units", default_factory=list)


def read_map(data: bytes | str, name: str = "") -> GameMap:
    """Map text, AWBW's JSON export or a GameMap as JSON. `name` serves if the file gives none."""
    text = pasted_text(data)
    game_map = _from_json(text) if text.lstrip().startswith("{") else _from_text(text)
    return msgspec.structs.replace(game_map, name=(game_map.name or name)[:MAX_NAME])


def map_text(game_map: GameMap) -> str:
    return "".join(",".join(map(str, row)) + "\n" for row in game_map.terrain)


def awbw_export(game_map: GameMap) -> Json:
    export = _Export(
        name=game_map.name,
        author=game_map.author,
        players=len(game_map.countries),
        width=game_map.width,
        height=game_map.height,
        columns=[list(column) for column in zip(*game_map.terrain, strict=True)],
        units=[ExportedUnit.of(unit) for unit in game_map.units],
    )
    document: Json = msgspec.to_builtins(export)
    return document


def _cells(line: str) -> list[str]:
    """Spaces separate cells only on a line that has no other separator."""
    line = line.strip().strip(_PADDING)
    if "," in line or ";" in line:
        line = line.replace("\t", " ")
    cells = [
        cell.strip(_PADDING) for cell in (_SEPARATOR.split(line) if _SEPARATOR.search(line) else line.split())
    ]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_row(cells: list[str]) -> bool:
    """Mostly numbers. A lone number that is no terrain id, such as a year, is a title."""
    numbers = [int(number[1]) for cell in cells if (number := _NUMBER.fullmatch(cell))]
    return 2 * len(numbers) > len(cells) and (len(cells) > 1 or numbers[0] in TERRAIN_IDS)


def _from_text(text: str) -> GameMap:
    titles: list[tuple[int, str]] = []
    rows: dict[int, tuple[int, ...]] = {}
    for line_number, line in numbered_lines(text):
        cells = _cells(line) if line else []
        if not cells or line.startswith("sep=") or (rows and cells[0].startswith("#")):
            continue
        if not rows and not _is_row(cells):
            titles.append((line_number, line))
            continue
        if len(cells) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise bad_input("text_too_large", line=line_number, most=MAX_SIDE)
        if not rows and titles and _is_spoilt_row(titles[-1][1], len(cells)):
            rows[titles[-1][0]] = _row(_cells(titles[-1][1]), titles[-1][0])
        rows[line_number] = _row(cells, line_number)
    if not rows:
        raise bad_input("no_rows")
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    for line_number, row in rows.items():
        if len(row) != width:
            column = min(len(row), width) + 1
            raise bad_input("ragged_row", line=line_number, column=column, found=len(row), expected=width)
    return GameMap(
        name=titles[0][1].strip(_PADDING + "#,;\t") if titles else "", terrain=tuple(rows.values())
    )


def _is_spoilt_row(line: str, width: int) -> bool:
    """A first row with slips in it must be reported, and not skipped as a title."""
    cells = _cells(line)
    return len(cells) == width and bool(_SEPARATOR.search(line)) and any(map(_NUMBER.fullmatch, cells))


def _row(cells: list[str], line: int) -> tuple[int, ...]:
    return tuple(_terrain(cell, line, column) for column, cell in enumerate(cells, 1))


def _terrain(cell: str, line: int, column: int) -> int:
    number = _NUMBER.fullmatch(cell)
    if number is None or int(number[1]) not in TERRAIN_IDS:
        raise bad_input("unknown_terrain", line=line, column=column, found=quoted(cell))
    return int(number[1])


def _from_json(text: str) -> GameMap:
    document = parse_json(text)
    try:
        if "terrain" in document:
            return msgspec.convert(document, GameMap, strict=False)
        export = msgspec.convert(document, _Export, strict=False)
    except msgspec.ValidationError as error:
        raise bad_input("map_json", problem=error) from None
    if len({len(column) for column in export.columns}) > 1:
        raise bad_input("ragged_columns")
    game_map = GameMap(
        name=export.name or "",
        author=(export.author or "")[:MAX_NAME],
        terrain=tuple(
            tuple(_exported_terrain(cell, x, y) for x, cell in enumerate(row))
            for y, row in enumerate(zip(*export.columns, strict=True))
        ),
        units=tuple(unit.starting_unit() for unit in export.units),
    )
    if export.width not in (None, game_map.width) or export.height not in (None, game_map.height):
        raise bad_input("size_differs", width=game_map.width, height=game_map.height)
    return game_map


def _exported_terrain(cell: int | str, x: int, y: int) -> int:
    """The export writes a teleporter as an empty string."""
    if isinstance(cell, int):
        return cell
    if number := _NUMBER.fullmatch(cell):
        return int(number[1])
    if cell:
        raise bad_input("unknown_terrain_at", x=x, y=y, found=quoted(cell))
    return terrain_id("teleporter")
