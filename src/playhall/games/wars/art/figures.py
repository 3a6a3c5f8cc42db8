"""The COs as SVG: a jointed body from anatomy.toml, dressed and posed by each CO's file in cos/."""

import tomllib
from functools import cache
from math import atan2, degrees, hypot
from pathlib import Path
from typing import TypeAlias

import msgspec

from playhall.games.wars.art.strokes import INK, OUTLINE, svg_shapes

Point: TypeAlias = tuple[float, float]

_FOLDER = Path(__file__).parent
_ANKLE_Y = 462
_TORSO_HEIGHT = 125
_COLOURS = {"ink": INK, "white": "#ffffff", "gold": "#ffcb3d", "steel": "#c3cddb", "wood": "#a86a3c"}
_FALLBACKS = {
    "sleeve": "top",
    "forearm": "sleeve",
    "cuff": "forearm",
    "hand": "skin",
    "shin": "legs",
    "brow": "hair",
}
# Darkens the lower right rim of whatever it is applied to, as if lit from the upper left.
_SHADE = (
    '<filter id="shade" color-interpolation-filters="sRGB"><feOffset in="SourceAlpha" dx="-9" dy="-4"/>'
    '<feComposite in="SourceAlpha" operator="out" result="rim"/>'
    '<feFlood flood-color="#2a1a5e" flood-opacity=".2"/><feComposite in2="rim" operator="in"/>'
    '<feComposite in2="SourceGraphic" operator="atop"/></filter>'
)


class Build(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Half-widths of the trunk, radii of the limbs, the legs' length, and scales for trunk and head."""

    shoulders: float
    waist: float
    hips: float
    arm: float
    thigh: float
    legs: float
    trunk: float
    head: float


class Arm(msgspec.Struct, frozen=True):
    """Offsets from the shoulder, with x pointing away from the body."""

    elbow: Point
    wrist: Point
    hand: str


class Anatomy(msgspec.Struct, frozen=True):
    builds: dict[str, Build]
    arms: dict[str, Arm]
    stances: dict[str, tuple[Point, Point]]
    """For each leg, how far outward the knee and the ankle are from the hip."""
    parts: dict[str, str]


class Figure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Head layers are drawn about the face's centre, on a face 80 wide; trunk layers from the base of the
    neck, on a trunk 100 wide and 125 tall; what a hand holds, about that hand."""

    about: str
    build: str
    stance: str
    arms: tuple[str, str]
    tilt: float
    face: str
    """Names of parts in anatomy.toml."""
    colours: dict[str, str]
    behind_head: str = ""
    head: str = ""
    behind: str = ""
    shirt: str = ""
    """Cut to the trunk's shape."""
    over: str = ""
    foot: str = "boot foot"
    left_hand: str = ""
    right_hand: str = ""


@cache
def _anatomy() -> Anatomy:
    return msgspec.convert(tomllib.loads((_FOLDER / "anatomy.toml").read_text(encoding="utf-8")), Anatomy)


def read_figure(co: str) -> Figure:
    return msgspec.convert(
        tomllib.loads((_FOLDER / "cos" / f"{co}.toml").read_text(encoding="utf-8")), Figure
    )


def _bone(start: Point, end: Point, wide: float, narrow: float) -> str:
    (ax, ay), (bx, by) = start, end
    length = hypot(bx - ax, by - ay)
    nx, ny = (ay - by) / length, (bx - ax) / length
    return (
        f"M{ax + nx * wide:.1f} {ay + ny * wide:.1f}L{bx + nx * narrow:.1f} {by + ny * narrow:.1f}"
        f"A1 1 0 0 0 {bx - nx * narrow:.1f} {by - ny * narrow:.1f}L{ax - nx * wide:.1f} {ay - ny * wide:.1f}"
        f"A1 1 0 0 0 {ax + nx * wide:.1f} {ay + ny * wide:.1f}z"
    )


def _group(transform: str, content: str) -> str:
    return f'<g transform="{transform}">{content}</g>'


def _shaded(content: str) -> str:
    return f'<g filter="url(#shade)">{content}</g>' if content else ""


class _Sitter:
    """One CO, posed."""

    def __init__(self, co: str) -> None:
        self.figure = read_figure(co)
        self.build = _anatomy().builds[self.figure.build]
        self.colours = _COLOURS | self.figure.colours
        for name, source in _FALLBACKS.items():
            self.colours.setdefault(name, self.colours[source])
        self.hip_y = _ANKLE_Y - self.build.legs
        self.neck_y = self.hip_y + 12 - _TORSO_HEIGHT * self.build.trunk
        self.face_y = self.neck_y - 47 * self.build.head

    def shapes(self, lines: str) -> str:
        return svg_shapes(lines, self.colours)

    def parts(self, names: str) -> str:
        return "".join(self.shapes(_anatomy().parts[name]) for name in names.split())

    def limb(self, joints: tuple[Point, Point, Point], radius: float, upper: str, lower: str) -> str:
        first = _bone(joints[0], joints[1], radius, radius * 0.84)
        second = _bone(joints[1], joints[2], radius * 0.84, radius * 0.66)
        return self.shapes(f"-ink:{2 * OUTLINE} {first}{second}\n~{lower} {second}\n~{upper} {first}")

    def leg(self, side: int) -> str:
        knee_out, ankle_out = _anatomy().stances[self.figure.stance][side > 0]
        x = self.build.hips - self.build.thigh
        knee = (side * (x + knee_out), self.hip_y + self.build.legs * 0.52)
        ankle = (side * (x + ankle_out), _ANKLE_Y - 6)
        lean = degrees(atan2(knee[0] - ankle[0], ankle[1] - knee[1])) * side
        size = 0.45 + self.build.thigh / 36
        shaft, *rest = self.figure.foot.split()
        foot = _group(f"rotate({lean:.0f})", self.parts(shaft)) + self.parts(" ".join(rest))
        return _shaded(
            self.limb(((side * x, self.hip_y), knee, ankle), self.build.thigh, "legs", "shin")
            + _group(f"translate({ankle[0]:g} {_ANKLE_Y}) scale({side * size:.2f} 1)", foot)
        )

    def arm(self, side: int) -> str:
        pose = _anatomy().arms[self.figure.arms[side > 0]]
        x, y = self.build.shoulders - self.build.arm * 0.6, self.neck_y + 12 + self.build.arm
        elbow, wrist = ((side * (x + dx), y + dy) for dx, dy in (pose.elbow, pose.wrist))
        along = (pose.wrist[0] - pose.elbow[0], pose.wrist[1] - pose.elbow[1])
        reach = 11 / hypot(*along)
        grip = f"translate({wrist[0] + side * along[0] * reach:.1f} {wrist[1] + along[1] * reach:.1f})"
        size = 0.5 + self.build.arm / 26
        turn = f"scale({side * size:.2f} {size:.2f}) rotate({degrees(atan2(-along[0], along[1])):.0f})"
        held = self.figure.right_hand if side > 0 else self.figure.left_hand
        return (
            _shaded(self.limb(((side * x, y), elbow, wrist), self.build.arm, "sleeve", "forearm"))
            + _group(grip, _shaded(self.shapes(held)))
            + _group(f"{grip} {turn}", self.parts(pose.hand))
        )

    def trunk(self) -> str:
        build = self.build
        s, w, h, tall = build.shoulders, build.waist, build.hips + 1, _TORSO_HEIGHT * build.trunk
        edge = (
            f"M{-h} {tall - 6:g}Q{-h} {tall * 0.84:g} {-w} {tall * 0.68:g}"
            f"C{-w} {tall * 0.45:g} {-s} 50 {-s} 24Q{-s} 6 -14 0H14Q{s} 6 {s} 24"
            f"C{s} 50 {w} {tall * 0.45:g} {w} {tall * 0.68:g}"
            f"Q{h} {tall * 0.84:g} {h} {tall - 6:g}"
        )
        shape = f"{edge}Q0 {tall + 24:g} {-h} {tall - 6:g}z"
        shirt = _group(
            self.fit(), self.shapes(f"~top R-80,0,160,102\nlegs R-80,102,160,60\n{self.figure.shirt}")
        )
        return _shaded(
            f'<clipPath id="trunk"><path d="{shape}"/></clipPath>'
            f'<g clip-path="url(#trunk)">{shirt}</g><path d="{edge}" fill="none"/>'
            + self.parts("neck")
            + _group(self.fit(), self.shapes(self.figure.over))
        )

    def fit(self) -> str:
        return f"scale({max(self.build.shoulders, self.build.hips) / 50:g} {self.build.trunk:g})"

    def drawing(self) -> str:
        figure, at_neck = self.figure, f"translate(0 {self.neck_y:g})"
        at_head = f"translate(0 {self.face_y:g}) rotate({figure.tilt:g} 0 40) scale({self.build.head:g})"
        jaw, features = figure.face.split(maxsplit=1)
        face = _shaded(self.parts(f"ears {jaw}")) + _group("translate(2 0)", self.parts(features))
        layers = (
            _group(f"{at_neck} {self.fit()}", _shaded(self.shapes(figure.behind))),
            _group(at_head, _shaded(self.shapes(figure.behind_head))),
            self.leg(-1),
            self.leg(1),
            _group(at_neck, self.trunk()),
            _group(at_head, face + self.shapes(figure.head)),
            self.arm(-1),
            self.arm(1),
        )
        pen = f'stroke="{INK}" stroke-width="{OUTLINE}" stroke-linejoin="round" stroke-linecap="round"'
        return f"{_SHADE}<g {pen}>{''.join(layers)}</g>"


def _document(box: str, content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


@cache
def full_art(co: str) -> str:
    shadow = '<ellipse cy="480" rx="96" ry="11" fill="#1b2350" opacity=".18"/>'
    return _document("-156 -24 312 520", shadow + _Sitter(co).drawing())


@cache
def portrait(co: str) -> str:
    sitter = _Sitter(co)
    half = 72 * sitter.build.head
    left, top, side = sitter.figure.tilt * 0.7 - half, sitter.face_y - half * 1.04, 2 * half
    backdrop = sitter.shapes(
        f"~backdrop R{left:.1f},{top:.1f},{side:.1f},{side:.1f}\n"
        f"~#ffffff55 O{left + half:.1f},{top + half:.1f},{half * 0.92:.1f}"
    )
    return _document(f"{left:.1f} {top:.1f} {side:.1f} {side:.1f}", backdrop + sitter.drawing())
