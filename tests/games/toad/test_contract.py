from playhall.games.toad.game import GAME
from playhall.kit.testing import check_game


def test_toad_keeps_the_kits_contract():
    check_game(GAME, {"level": "shallows"}, players=2, seeds=[1])
