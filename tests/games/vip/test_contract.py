from playhall.games.vip.game import GAME
from playhall.kit.testing import check_game


def disguise(match, viewer, dice):
    """Changes the health and ammo of everyone else."""
    for seat, player in match.fiesta.players.items():
        if seat != viewer and player.alive:
            match.fiesta.health.points[seat] = dice.between(1, 99)
            player.hands.gun.ammo += 1


def test_vip_fiesta_keeps_the_kits_contract():
    check_game(GAME, {"teams": 3, "team-size": 2, "target": 2}, seeds=[1], disguise=disguise)
