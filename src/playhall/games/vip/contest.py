"""The clock, the score and the result."""

from playhall.games.vip.state import Fiesta
from playhall.kit.game import Result, Standing


def start(fiesta: Fiesta) -> None:
    if fiesta.phase == "waiting":
        fiesta.phase, fiesta.phase_ends_at = "playing", fiesta.after(fiesta.settings.minutes * 60)


def score(fiesta: Fiesta, team: int) -> None:
    fiesta.teams[team].score += 1
    if fiesta.teams[team].score >= fiesta.settings.target:
        _finish(fiesta, team, "target")
    elif fiesta.phase == "overtime" and _sole_leader(fiesta) is not None:
        _finish(fiesta, team, "sudden death")


def watch_clock(fiesta: Fiesta) -> None:
    if fiesta.phase == "over" or fiesta.world.tick < fiesta.phase_ends_at:
        return
    if fiesta.phase == "waiting":
        start(fiesta)
    elif (leader := _sole_leader(fiesta)) is not None:
        _finish(fiesta, leader, "time")
    elif fiesta.phase == "playing" and fiesta.settings.sudden_death_minutes > 0:
        fiesta.phase, fiesta.phase_ends_at = (
            "overtime",
            fiesta.after(fiesta.settings.sudden_death_minutes * 60),
        )
        fiesta.tell({"type": "overtime"}, None)
    else:
        _finish(fiesta, None, "draw")


def _sole_leader(fiesta: Fiesta) -> int | None:
    first, second, *_ = sorted(fiesta.teams, key=lambda team: -team.score)
    return first.number if first.score > second.score else None


def _finish(fiesta: Fiesta, winner: int | None, reason: str) -> None:
    scores = [team.score for team in fiesta.teams]
    standings = tuple(
        Standing(
            seat,
            1 + sum(other > scores[player.team] for other in scores),
            player.team,
            scores[player.team],
            {"vip_kills": player.vip_kills, "kills": player.kills, "deaths": player.deaths},
        )
        for seat, player in sorted(fiesta.players.items())
    )
    winners = tuple(standing.seat for standing in standings if standing.team == winner)
    fiesta.phase, fiesta.phase_ends_at, fiesta.winner = "over", fiesta.world.tick, winner
    fiesta.result = Result(reason, winners, standings)
    fiesta.tell({"type": "result", "winner": winner, "reason": reason}, None)
