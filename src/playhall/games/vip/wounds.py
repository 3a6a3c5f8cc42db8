"""Damage, death and who gets the credit."""

from playhall.games.vip import contest, lineup
from playhall.games.vip.state import Fiesta, Player, Wound
from playhall.games.vip.succession import step_down
from playhall.kit.game import OMNISCIENT
from playhall.world.level_file import Vec


def wound(
    fiesta: Fiesta, attacker: Player, victim: Player, damage: float, source: Vec, head: bool = False
) -> None:
    tick, hostile = fiesta.world.tick, attacker.team != victim.team
    spared = not hostile and attacker is not victim and not fiesta.settings.friendly_fire
    if spared or not victim.alive or fiesta.phase == "over":
        return
    shielded = tick < victim.protected_until
    killed = not shielded and fiesta.health.hurt(victim.seat, damage, tick)
    if attacker is not victim:
        kind = "blocked" if shielded else "kill" if killed else "head" if head else "hit"
        fiesta.tell({"type": "hit", "seat": victim.seat, "kind": kind}, frozenset([attacker.seat]))
    if shielded:
        return
    fiesta.tell({"type": "hurt", "from": [round(value) for value in source]}, frozenset([victim.seat]))
    if hostile:
        victim.wound = Wound(attacker, attacker.team, source, tick)
    team = fiesta.teams[victim.team]
    if killed:
        _die(fiesta, victim, attacker)
    elif (
        hostile
        and team.vip == victim.seat
        and not fiesta.within(team.alarmed_at, fiesta.settings.timing.alarm_s)
    ):
        team.alarmed_at = tick
        fiesta.tell_team(team.number, {"type": "vip_attacked", "team": team.number})


def _die(fiesta: Fiesta, victim: Player, attacker: Player) -> None:
    timing, was_vip, credit = fiesta.settings.timing, fiesta.is_vip(victim), victim.wound
    by_mate = attacker is not victim and attacker.team == victim.team
    if by_mate or (
        credit and fiesta.world.tick > credit.tick and not fiesta.within(credit.tick, timing.credit_s)
    ):
        credit = None
    step_down(fiesta, victim)
    fiesta.take_out(victim)
    victim.deploy_at = fiesta.after(timing.respawn_s)
    victim.deaths += 1
    killer = credit.by if credit else attacker
    fiesta.tell({"type": "death", "seat": victim.seat, "by": killer.seat, "vip": was_vip}, None)
    if credit:
        killer.kills += 1
        killer.vip_kills += was_vip
    if not was_vip:
        lineup.rebalance(fiesta, victim)
        return
    scorer = credit.team if credit else None
    told = [player.seat for player in fiesta.players.values() if player.team in (victim.team, scorer)]
    news = {"type": "vip_killed", "team": victim.team, "seat": victim.seat, "scorer": scorer}
    fiesta.tell(news, frozenset([OMNISCIENT, *told]))
    if scorer is not None:
        contest.score(fiesta, scorer)
