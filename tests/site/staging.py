"""Test games, and short ways to put a server's people and results in place."""

from concurrent.futures import ThreadPoolExecutor

from playhall.ext import Match, Seat
from playhall.hall.matches import MATCHES, new_match_id
from playhall.hall.results import Outcome
from playhall.kit import About, Result, Standing
from tests.harness.games import DASH, RACE, Dash


class Climb(Dash):
    id = "climb"
    about = About("Climb", "As high as you can.", ("Go up.",), (("W", "Climb"),), notice="Not a real hill.")
    versus = False


GAMES = [RACE, DASH, Climb()]


def community(server):
    return server.app.state.community


def id_of(user):
    return user.get("/me")["id"]


def admin(server, name="root"):
    user = server.user(name)
    account_id = id_of(user)
    server.call(lambda: community(server).accounts.amend(account_id, admin=True))
    return user


def bot(owner, name="clank"):
    made = owner.post("/bots", username=name)
    return type(owner)(owner.url, made["token"], name)


def board(server, game="race", **query):
    return {row["player"]["name"]: row for row in server.visitor().get(f"/leaderboards/{game}", **query)}


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: job(), jobs))


def duel(host, other, **more):
    match_id = host.create("race", **more)
    other.join(match_id)
    return match_id


def rated_duel(one, other):
    one.post("/queues/race")
    return other.post("/queues/race")["match"]


def finish(server, teams, *, game="race", ranks=None, rated=True, scores=None, table="", left=()):
    """Records a match among teams of users, the first team winning. None stands for a game's own bot."""
    ranks = ranks or range(1, len(teams) + 1)
    entrants = [(team, user and user.get("/me")) for team, users in enumerate(teams) for user in users]
    seats = tuple(
        Seat(seat, me["name"], me["id"]) if me else Seat(seat, "Computer", bot=True)
        for seat, (_, me) in enumerate(entrants)
    )
    standings = tuple(
        Standing(seat, ranks[team], team, scores and scores[seat]) for seat, (team, _) in enumerate(entrants)
    )
    winners = tuple(one.seat for one in standings if one.rank == 1) if len(set(ranks)) > 1 else ()
    now, result = server.clock.now(), Result("goal", winners, standings, table)
    match = Match(
        id=new_match_id(),
        game=game,
        kind=server.hall.catalog[game].kind,
        status="finished",
        host=None,
        rated=rated,
        created_at=now,
        finished_at=now,
        settings={},
        capacity=len(seats),
        seats=seats,
        result=result,
    )
    server.call(
        server.hall.results.record,
        Outcome(match.id, match, seats, result, left),
        now,
        MATCHES.put(match.id, match, None),
    )
    return match.id
