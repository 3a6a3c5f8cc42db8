"""The colours that a picture's letters stand for."""

from pathlib import Path

import msgspec

_INKS = ("#ffffff", "#000000")
_PALER_BY = 0.2


class Army(msgspec.Struct, frozen=True):
    name: str
    ramp: tuple[str, str, str, str, str, str]
    """Lightest first; the last is the outline."""
    windows: str = "#ffe873"

    @property
    def main(self) -> str:
        return self.ramp[2]

    @property
    def ink(self) -> str:
        """The text colour that reads best on `main`."""
        return max(_INKS, key=lambda ink: contrast(ink, self.main))

    @property
    def livery(self) -> dict[str, str]:
        return dict(zip("123456", self.ramp, strict=True))

    @property
    def masonry(self) -> dict[str, str]:
        """Paler than the livery, so that a unit stands out on its own property."""
        return {letter: _paler(colour) for letter, colour in self.livery.items()} | {"7": self.windows}


class _Palette(msgspec.Struct, frozen=True):
    weather: dict[str, dict[str, str]]
    neutral: Army
    countries: dict[str, Army]


def _paler(colour: str) -> str:
    return "#" + bytes(round(c + (255 - c) * _PALER_BY) for c in bytes.fromhex(colour[1:])).hex()


def contrast(first: str, second: str) -> float:
    """The WCAG contrast ratio of two #rrggbb colours."""
    dark, light = sorted((_luminance(first), _luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


_PALETTE = msgspec.json.decode(Path(__file__).with_name("palette.json").read_bytes(), type=_Palette)
ARMIES = _PALETTE.countries
NEUTRAL = _PALETTE.neutral
WEATHER = {name: _PALETTE.weather["clear"] | changes for name, changes in _PALETTE.weather.items()}
