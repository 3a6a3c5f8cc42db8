"""The real maps and matches that the Wars benchmarks use, from the `shared` folder beside the checkout."""

from pathlib import Path

from msgspec.structs import replace

from playhall.games.wars.maps import GameMap, read_map, read_units

WARS = Path(__file__).resolve().parents[3] / "shared" / "wars"


def folder(name: str) -> Path:
    if not (WARS / name).is_dir():
        raise SystemExit(f"This benchmark needs the reference data, which is not at {WARS / name}")
    return WARS / name


def players_maps() -> dict[str, GameMap]:
    maps = folder("maps")
    index = (maps / "index.json").read_bytes()
    return {
        path.stem: replace(read_map(path.read_bytes(), path.stem), units=read_units(index, path.name))
        for path in sorted(maps.glob("*.txt"))
    }
