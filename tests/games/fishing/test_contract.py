from playhall.games.fishing.game import GAME
from playhall.games.fishing.rules.contest import Buoy
from playhall.kit.testing import check_game


def disguise(match, viewer, dice):
    """Moves Golden Time and every bite that is still to come, and gives the others items and traps."""
    contest = match.room.contest
    if contest.tick < contest.golden.start:
        contest.golden = range(contest.golden.start + 1, contest.golden.stop)
    for seat, angler in contest.anglers.items():
        if angler.line and angler.line.phase != "bite":
            angler.line.bite_at += dice.between(1, 60)
        if seat != viewer:
            angler.items[1], angler.lucky = "ink-bomb", not angler.lucky
            contest.traps.append(Buoy(seat, 12, 10, contest.until))


def test_the_game_keeps_the_kits_contract():
    short = {
        "game": {"default-duration": 0.25, "countdown-seconds": 0},
        "golden-time": {"duration-seconds": 2},
    }
    check_game(GAME, short, players=3, seeds=[1], disguise=disguise)
