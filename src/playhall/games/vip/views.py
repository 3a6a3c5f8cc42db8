"""What each viewer may know, as JSON. Browsers get the first two documents; bots also get their senses."""

import math

from playhall.combat.weapons import ticks
from playhall.games.vip.deploying import open_mates
from playhall.games.vip.state import Fiesta, Player
from playhall.kit.game import OMNISCIENT, Json, Viewer
from playhall.world.senses import in_view


def standings(fiesta: Fiesta) -> Json:
    """Known to everyone."""
    seats = fiesta.roster.seats
    return {
        "phase": fiesta.phase,
        "ends_at": fiesta.phase_ends_at,
        "winner": fiesta.winner,
        "target": fiesta.settings.target,
        "teams": [{"score": team.score, "vip": team.vip} for team in fiesta.teams],
        "players": {
            str(seat): {
                "name": seats[seat].name,
                "bot": seats[seat].is_bot,
                "team": player.team,
                "squad": player.squad,
                "vip_kills": player.vip_kills,
                "kills": player.kills,
                "deaths": player.deaths,
            }
            for seat, player in fiesta.players.items()
        },
    }


def is_host(fiesta: Fiesta, seat: int) -> bool:
    entrant = fiesta.roster.seats[seat].entrant
    return entrant is not None and (entrant.host or entrant.admin)


def pinged(fiesta: Fiesta, team: int) -> list[int]:
    pings = fiesta.teams[team].pinged_until
    return [seat for seat, until in pings.items() if until > fiesta.world.tick] if pings else []


def own(fiesta: Fiesta, viewer: Viewer) -> Json:
    """Known to one seat."""
    player = fiesta.players.get(viewer)
    if player is None:
        return {}
    team, hands = fiesta.teams[player.team], player.hands
    known: Json = {
        "team": player.team,
        "host": is_host(fiesta, viewer),
        "deploys": player.deploys,
        "draw_at": team.draw_at,
        "pinged": pinged(fiesta, player.team),
        "alive": hands is not None,
    }
    if hands is None:
        return known | {
            "deploy_at": player.deploy_at,
            "open_mates": open_mates(fiesta, player),
        }
    known["health"] = math.ceil(fiesta.health.points.item(viewer))
    known["protected"] = fiesta.world.tick < player.protected_until
    known["spawn_yaw"] = player.spawn_yaw
    known["slot"], known["reloading"] = hands.slot, hands.reload_ticks > 0
    known["guns"] = [{"name": gun.name, "loaded": gun.loaded, "ammo": gun.ammo} for gun in hands.guns]
    return known


class Senses:
    """What a screen would show at this moment: VIP markers, the minimap, and the enemies in sight.

    What is the same for all is worked out once, so the views of one instance share their parts.
    """

    def __init__(self, fiesta: Fiesta) -> None:
        self._fiesta = fiesta
        self._places = places = fiesta.world.positions.tolist()
        self._living = [player for player in fiesta.players.values() if player.hands]
        self._loud_since = fiesta.world.tick - ticks(fiesta.settings.timing.loud_s)
        loud = (player for player in self._living if player.fired_at > self._loud_since)
        self._loud = [(player.team, self._blip(player.seat)) for player in loud]
        self._vips = [
            {"seat": team.vip, "team": team.number, "at": places[team.vip]}
            for team in fiesta.teams
            if team.vip is not None
        ]

    def _blip(self, seat: int) -> Json:
        return {"seat": seat, "at": self._places[seat]}

    def of(self, viewer: Viewer) -> Json:
        fiesta, player = self._fiesta, self._fiesta.players.get(viewer)
        team = player.team if player else None
        marked = pinged(fiesta, player.team) if player else []
        if viewer == OMNISCIENT:
            marked = [other.seat for other in self._living]
        spotted = [blip for side, blip in self._loud if side != team]
        spotted += [self._blip(seat) for seat in marked if fiesta.players[seat].fired_at <= self._loud_since]
        known = {
            "tick": fiesta.world.tick,
            "seat": viewer,
            "level": fiesta.world.level.name,
            "me": own(fiesta, viewer),
            "vips": self._vips,
            "mates": [
                self._blip(other.seat) for other in self._living if other.team == team and other is not player
            ],
            "spotted": spotted,
        }
        return known | (_sight(fiesta, player) if player and player.hands else {"body": None, "enemies": []})


def _sight(fiesta: Fiesta, player: Player) -> Json:
    world, wound = fiesta.world, player.wound
    _, _, _, vx, vy, vz, yaw, pitch = world.numbers[player.seat, :8].tolist()
    body = {
        "at": list(world.position(player.seat)),
        "eye": list(world.eye(player.seat)),
        "velocity": [vx, vy, vz],
        "yaw": yaw,
        "pitch": pitch,
        "hurt_from": [round(value) for value in wound.source]
        if wound and fiesta.within(wound.tick, 1)
        else None,
    }
    enemies = [
        {
            "seat": seat,
            "eye": list(world.eye(seat)),
            "velocity": world.velocities[seat].tolist(),
            "vip": fiesta.is_vip(other),
            "protected": world.tick < other.protected_until,
        }
        for seat in in_view(world, player.seat)
        if (other := fiesta.players[seat]).team != player.team
    ]
    return {"body": body, "enemies": enemies}
