"""Games are found through an entry-point group, ours like anyone's."""

from importlib.metadata import entry_points
from typing import Any, Final

from playhall.kit.errors import BadInput
from playhall.kit.game import Game

GROUP: Final = "playhall.games"


def find_game(game_id: str) -> Game[Any]:
    """One game, without importing the others."""
    installed = entry_points(group=GROUP)
    if game_id not in installed.names:
        raise BadInput(f"There is no game {game_id!r}; there are {', '.join(sorted(installed.names))}")
    game: Game[Any] = installed[game_id].load()
    return game
