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
    return [seat for seat, until in fiesta.teams[team].pinged_until.items() if until > fiesta.world.tick]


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


def senses(fiesta: Fiesta, viewer: Viewer) -> Json:
    """What the screen would show: VIP markers, the minimap, and the enemies in sight."""
    world, player = fiesta.world, fiesta.players.get(viewer)
    places = world.positions.tolist()
    loud_since = world.tick - ticks(fiesta.settings.timing.loud_s)
    marked = pinged(fiesta, player.team) if player else []
    team = player.team if player else None
    mates, spotted = [], []
    for seat, other in fiesta.players.items():
        if other.hands is None or seat == viewer:
            continue
        if other.team == team:
            mates.append({"seat": seat, "at": places[seat]})
        elif other.fired_at > loud_since or seat in marked or viewer == OMNISCIENT:
            spotted.append({"seat": seat, "at": places[seat]})
    vips = [{"seat": t.vip, "team": t.number, "at": places[t.vip]} for t in fiesta.teams if t.vip is not None]
    known = {"tick": world.tick, "seat": viewer, "level": world.level.name, "me": own(fiesta, viewer)}
    known |= {"vips": vips, "mates": mates, "spotted": spotted, "body": None, "enemies": []}
    return known | _sight(fiesta, player) if player and player.alive else known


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
