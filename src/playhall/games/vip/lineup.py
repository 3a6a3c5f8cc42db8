"""Who plays in which team and squad."""

from collections import Counter
from itertools import count

from playhall.games.vip.settings import SQUAD_SIZE
from playhall.games.vip.state import Fiesta, Player
from playhall.games.vip.succession import step_down
from playhall.kit.errors import Refused
from playhall.kit.tick import Entrant


def _people(fiesta: Fiesta, team: int) -> int:
    return sum(not fiesta.roster.seats[player.seat].is_bot for player in fiesta.members(team))


def _smallest(fiesta: Fiesta) -> int:
    return min(fiesta.teams, key=lambda team: (len(fiesta.members(team.number)), team.score)).number


def _free_squad(fiesta: Fiesta, team: int, wanted: int | None = None) -> int:
    sizes = Counter(player.squad for player in fiesta.members(team))
    if wanted is not None and sizes[wanted] < SQUAD_SIZE:
        return wanted
    return next(squad for squad in count() if sizes[squad] < SQUAD_SIZE)


def _most_dispensable(fiesta: Fiesta, team: int, squad: int | None = None) -> Player:
    """Bots before people, bodyguards before the VIP, then from the given squad, then the newest."""
    seats = fiesta.roster.seats
    return min(
        reversed(fiesta.members(team)),
        key=lambda player: (not seats[player.seat].is_bot, fiesta.is_vip(player), player.squad != squad),
    )


def _withdraw(fiesta: Fiesta, player: Player) -> None:
    step_down(fiesta, player)
    fiesta.take_out(player)
    fiesta.grenades.disown(player.seat)


def remove(fiesta: Fiesta, seat: int) -> None:
    _withdraw(fiesta, fiesta.players.pop(seat))
    fiesta.roster.leave(seat)


def seat_person(fiesta: Fiesta, entrant: Entrant) -> int:
    """Among teams that bots have made even, the one with the fewest people is the smallest."""
    size = fiesta.settings.team_size
    roomy = [team for team in fiesta.teams if _people(fiesta, team.number) < size]
    if not roomy:
        raise Refused("This match is full")
    team = min(
        roomy, key=lambda team: (len(fiesta.members(team.number)), _people(fiesta, team.number), team.score)
    ).number
    squad = None
    friend = None if entrant.friend is None else fiesta.players.get(entrant.friend)
    if friend and _people(fiesta, friend.team) < size:
        team, squad = friend.team, friend.squad
    if len(fiesta.members(team)) == size:
        remove(fiesta, _most_dispensable(fiesta, team, squad).seat)
    seat = fiesta.roster.join(entrant).number
    fiesta.players[seat] = Player(seat, team, _free_squad(fiesta, team, squad))
    return seat


def seat_bot(fiesta: Fiesta, level: str) -> int:
    seat, team = fiesta.roster.add_bot(level).number, _smallest(fiesta)
    fiesta.players[seat] = Player(seat, team, _free_squad(fiesta, team))
    return seat


def hand_to_bot(fiesta: Fiesta, seat: int) -> None:
    """The bot carries on with the body and guns, as a bodyguard with a clean record."""
    player = fiesta.players[seat]
    step_down(fiesta, player)
    fiesta.roster.add_bot(fiesta.settings.bot_level, seat)
    fiesta.players[seat] = Player(seat, player.team, player.squad, player.hands, deploy_at=player.deploy_at)


def _transfer(fiesta: Fiesta, player: Player, team: int) -> None:
    _withdraw(fiesta, player)
    player.squad, player.team = _free_squad(fiesta, team), team


def arrange(fiesta: Fiesta, seat: int, team: int) -> None:
    """Into a full team, the player changes places with a bot or, failing that, its newest bodyguard."""
    player = fiesta.players.get(seat)
    if player is None:
        raise Refused("Nobody is in that seat")
    if not 0 <= team < len(fiesta.teams):
        raise Refused("There is no such team")
    if team == player.team:
        return
    player.placed_by_host = True
    if len(fiesta.members(team)) < fiesta.settings.team_size:
        _transfer(fiesta, player, team)
        return
    other = _most_dispensable(fiesta, team)
    _withdraw(fiesta, player)
    _withdraw(fiesta, other)
    player.team, player.squad, other.team, other.squad = other.team, other.squad, player.team, player.squad


def rebalance(fiesta: Fiesta, fallen: Player) -> None:
    """A bodyguard who has just died moves, if their team has two more players than the smallest."""
    smallest = _smallest(fiesta)
    uneven = len(fiesta.members(fallen.team)) >= len(fiesta.members(smallest)) + 2
    if uneven and not fallen.placed_by_host:
        _transfer(fiesta, fallen, smallest)
