from starter.bot import Run
from starter.game import GAME
from starter.rules import Chest, Settings

from playhall.kit import Dice, Entrant
from playhall.kit.testing import check_game


def refill_chests(match, viewer, dice):
    for chest in match.chests:
        chest.coins += 1


def test_the_game_keeps_the_contract():
    check_game(GAME, {"seconds": 10}, disguise=refill_chests)


def test_running_to_a_chest_takes_its_coins():
    match = GAME.setup(Settings(bots=0), Dice(1))
    seat = match.join(Entrant("Player"))
    match.link(seat, True)
    match.chests = [Chest(x=12, y=10, coins=4)]
    for _ in range(13):
        match.step({seat: [Run(x=1)]})
    assert match.runners[seat].coins == 4
