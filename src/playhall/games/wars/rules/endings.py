"""Being beaten, and winning."""

from playhall.games.wars.rules import board
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import Outcome, Site, State
from playhall.games.wars.tables import CONSTANTS
from playhall.kit.game import Event, Result, Standing


def finish(state: State, reason: str, team: int | None, events: Events) -> None:
    """The whole of the winning team wins, its beaten members too. No team means a draw."""
    winners = tuple(seat for seat, its in enumerate(state.teams) if its == team)
    state.outcome = Outcome(reason, winners)
    events.append(Event({"type": "game_over", "reason": reason, "winners": list(winners)}))


def eliminate(state: State, seat: int, reason: str, events: Events, heir: int | None = None) -> None:
    """If this ends the match, the board is left as it stood."""
    player = state.players[seat]
    player.out = 1 + max(other.out for other in state.players)
    player.draw = None
    state.anything_changed()
    events.append(Event({"type": "out", "seat": seat, "reason": reason}))
    left = {other.team for other in state.players if not other.out}
    if len(left) == 1:
        finish(state, reason, left.pop(), events)
        return
    player.power = None
    for unit in list(player.units.values()):
        board.lift(state, unit)
    for tile in sorted(player.tiles):
        board.change_site(state, tile, _abandoned(state.sites[tile], heir))
    for remembered in state.remembered.values():
        for tile, site in remembered.items():
            if site.owner == seat:
                remembered[tile] = _abandoned(site, None)
                state.site_changed(tile)
    settle_draw(state, events)


def _abandoned(site: Site, heir: int | None) -> Site:
    points = site.points if heir is None else CONSTANTS.capture_points
    return Site("city" if site.kind == "hq" else site.kind, heir, points)


def check_rout(state: State, seat: int, events: Events) -> None:
    """Called on the loss of a unit, so a seat that has yet to build one is safe."""
    player = state.players[seat]
    if not player.units and not player.partly_seen:
        eliminate(state, seat, "rout", events)


def check_capture_limit(state: State, seat: int, events: Events) -> None:
    limit = state.rules.capture_limit
    if state.outcome is None and limit is not None and state.players[seat].paying >= limit:
        finish(state, "capture_limit", state.teams[seat], events)


def finish_on_days(state: State, events: Events) -> None:
    held = _holdings(state)
    leaders = [team for team, count in held.items() if count == max(held.values())]
    finish(state, "day_limit", leaders[0] if len(leaders) == 1 else None, events)


def settle_draw(state: State, events: Events) -> None:
    if all(player.draw == "offered" for player in state.players if not player.out):
        finish(state, "draw", None, events)


def _holdings(state: State) -> dict[int, int]:
    held: dict[int, int] = {}
    for player in state.players:
        if not player.out:
            held[player.team] = held.get(player.team, 0) + len(player.tiles)
    return held


def result(state: State) -> Result | None:
    """Winners first; then teams still in play, by properties if a limit ended it; then the last beaten."""
    outcome = state.outcome
    if outcome is None:
        return None
    held = _holdings(state)
    merits = {
        team: (
            seat in outcome.winners,
            team in held,
            held.get(team, 0) if outcome.reason != "draw" else 0,
            0 if team in held else max(player.out for player in state.players if player.team == team),
        )
        for seat, team in enumerate(state.teams)
    }
    standings = tuple(
        Standing(seat, 1 + sum(merit > merits[team] for merit in merits.values()), team)
        for seat, team in enumerate(state.teams)
    )
    return Result(outcome.reason, outcome.winners, standings)
