"""Who sits where in a match that has not begun."""

import msgspec
from msgspec.structs import replace

from playhall.ext import Forbidden, Match, Player, Seat
from playhall.hall.catalog import AnyGame
from playhall.kit import BadInput, Refused, TurnGame


def check_host(match: Match, player: Player) -> None:
    if match.host != player.id and not player.admin:
        raise Forbidden("Only the host can do that")


def seat(game: AnyGame, match: Match, wanted: Seat, place: int | None) -> Match:
    """The match with one more seat taken: that at `place`, or the first that is free."""
    taken = {seat.seat: seat.options for seat in match.seats}
    free = [number for number in range(match.capacity) if number not in taken]
    if match.status != "open" or not free:
        raise Refused("This match is full")
    if place is None:
        place = free[0]
    elif place not in free:
        raise Refused(f"Seat {place} is taken" if place in taken else f"There is no seat {place}")
    options = wanted.options
    if isinstance(game, TurnGame):
        settings = msgspec.convert(match.settings, game.settings_type, strict=False)
        options = game.admit(settings, taken, place, options)
    elif options:
        raise BadInput(f"{game.about.title} has no seat options")
    seats = sorted([*match.seats, replace(wanted, seat=place, options=options)], key=lambda seat: seat.seat)
    return replace(match, seats=tuple(seats))


def vacate(match: Match, number: int, kick: bool) -> Match:
    """If the host goes, the next person becomes host."""
    gone = next((seat for seat in match.seats if seat.seat == number), None)
    if gone is None:
        raise Refused(f"Nobody is in seat {number}")
    seats = tuple(seat for seat in match.seats if seat is not gone)
    people = [seat.player for seat in seats if seat.player]
    host = people[0] if people and match.host == gone.player else match.host
    kicked = (*match.kicked, gone.player) if kick and gone.player else match.kicked
    return replace(match, seats=seats, host=host, kicked=kicked)


def rematch_place(old: Match, seat: Seat) -> int:
    """Two players swap seats, so that the other moves first. More keep theirs, and with them their teams."""
    return 1 - seat.seat if old.capacity == 2 else seat.seat


def rematch_of(game: AnyGame, old: Match, host: str, match_id: str, now: float) -> Match:
    """An open match like `old` in which only its turn-game bots are seated."""
    new = Match(
        id=match_id,
        game=old.game,
        kind=old.kind,
        status="open",
        host=host,
        title=old.title,
        private=old.private or old.kind == "turn",
        created_at=now,
        settings=old.settings,
        capacity=old.capacity,
        clock=old.clock,
        kicked=old.kicked,
    )
    for bot in old.seats:
        if bot.level and old.kind == "turn":
            new = seat(game, new, bot, rematch_place(old, bot))
    return new
