"""playhall new"""

import keyword
import re
import sys
from enum import StrEnum
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from playhall.kit import BadInput
from playhall.kit.finding import GROUP

STARTERS = Path(__file__).parent / "starters"
RESERVED = ("serve", "simulate", "config", "tournament", "new", "backup", "restore", "move", "admin", "tests")
app = typer.Typer()


class Kind(StrEnum):
    TURN = "turn"
    TICK = "tick"


@app.command()
def new(
    name: Annotated[
        str, typer.Argument(help="Letters, digits, hyphens and underscores; it starts with a letter.")
    ],
    kind: Annotated[Kind, typer.Option(help="Played in turns, or in real time.")] = Kind.TURN,
) -> None:
    """Write a small working game, as a package of its own, into a new folder NAME."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,29}", name) or name.endswith(("-", "_")):
        raise BadInput(f"{name!r} cannot name a game: use up to 30 letters, digits, - and _, as in tide-pool")
    package, folder = name.lower().replace("-", "_"), Path(name)
    if folder.exists():
        raise BadInput(f"{folder} exists, and it was left alone")
    taken = (*RESERVED, *entry_points(group=GROUP).names, *sys.stdlib_module_names)
    if package in taken or keyword.iskeyword(package) or find_spec(package):
        raise BadInput(
            f"{package!r} is already the name of a game, a command or a Python module; choose another"
        )
    words = {"starter": package, "Starter": package.replace("_", " ").title()}
    for source in (STARTERS / "both", STARTERS / kind):
        for file in source.rglob("*"):
            if file.is_file() and "__pycache__" not in file.parts:
                relative = file.relative_to(source).as_posix().removesuffix(".in")
                _write(folder / relative.replace("starter", package), file.read_text(encoding="utf-8"), words)
    print(f"Wrote {folder}. Next:\n  pip install --editable ./{folder}\n  playhall serve")


def _write(path: Path, text: str, words: dict[str, str]) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub("|".join(words), lambda found: words[found[0]], text), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}") from None
