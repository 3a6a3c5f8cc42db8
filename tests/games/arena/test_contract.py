from playhall.games.arena.game import GAME
from playhall.kit.testing import check_game


def test_arena_keeps_the_kits_contract():
    frail = {
        "health": {"full": 1},
        "waves": {"first-rest-s": 0, "sizes": [30], "spawn-s": 2},
        "bot-level": "easy",
    }
    check_game(GAME, frail, players=2, seeds=[1])
