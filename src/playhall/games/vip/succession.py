"""Who is each team's VIP."""

from playhall.games.vip.state import Fiesta, Player


def step_down(fiesta: Fiesta, player: Player) -> None:
    """The player has died, or is about to leave the team. If they were its VIP, the wait begins."""
    team = fiesta.teams[player.team]
    if team.vip == player.seat:
        team.vip, team.last_vip = None, player.seat
        team.draw_at = fiesta.after(fiesta.settings.timing.new_vip_s)


def draw_vips(fiesta: Fiesta) -> None:
    """A team with nobody alive stays due, so its next player to deploy is drawn."""
    for team in fiesta.teams:
        if team.vip is not None or fiesta.world.tick < team.draw_at:
            continue
        living = [player.seat for player in fiesta.members(team.number) if player.alive]
        if living:
            team.vip = fiesta.dice.choice([seat for seat in living if seat != team.last_vip] or living)
            fiesta.tell_team(team.number, {"type": "new_vip", "team": team.number, "seat": team.vip})
