"""The short notation in which cos/*.toml draw: one shape a line, as `STYLE PATH`.

    coat M0 0 ...       filled with the colour named coat (or a #hex), and outlined
    ~coat M0 0 ...      filled, with no outline
    -coat:2 M0 0 ...    a line 2 wide
    =coat:8 M0 0 ...    a line 8 wide, outlined

A leading | adds the shape's mirror image. PATH is SVG path data, plus `Ox,y,r` or `Ox,y,rx,ry` for an
ellipse and `Rx,y,width,height` for a rectangle.
"""

import re
from collections.abc import Mapping

INK = "#221c33"
OUTLINE = 3
_LINE = re.compile(r"(\|?)([~=-]?)([#\w]+)(?::([\d.]+))? (.+)")
_SHORTHAND = re.compile(r"([OR])([-\d.,]+)")


def _expand(match: re.Match[str]) -> str:
    x, y, across, *rest = map(float, match[2].split(","))
    down = rest[0] if rest else across
    if match[1] == "R":
        return f"M{x:g} {y:g}h{across:g}v{down:g}h{-across:g}z"
    arc = f"a{across:g} {down:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def svg_shapes(lines: str, colours: Mapping[str, str]) -> str:
    shapes = []
    for line in filter(None, lines.splitlines()):
        parts = _LINE.fullmatch(line)
        if not parts:
            raise ValueError(f"Not a shape: {line}")
        mirrored, style, name, width, path = parts.groups()
        colour = name if name.startswith("#") else colours[name]
        start = f'<path d="{_SHORTHAND.sub(_expand, path)}"'
        if style in ("", "~"):
            shape = f'{start} fill="{colour}"' + (' stroke="none"/>' if style else "/>")
        else:
            shape = f'{start} fill="none" stroke="{colour}" stroke-width="{width}"/>'
            if style == "=":
                shape = f'{start} fill="none" stroke-width="{float(width) + 2 * OUTLINE:g}"/>{shape}'
        shapes.append(f'{shape}<g transform="scale(-1 1)">{shape}</g>' if mirrored else shape)
    return "".join(shapes)
