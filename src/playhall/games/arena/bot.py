"""A team-mate that plays from a seat's view: it shoots the worst threat, keeps moving, and shops."""

import math
from collections.abc import Sequence
from typing import Final, get_args

from playhall.combat.projectiles import lob_pitch
from playhall.games.arena.foundry import foundry, routes
from playhall.games.arena.run import SHOVE
from playhall.games.arena.settings import Area
from playhall.kit.dice import Dice
from playhall.kit.game import Json
from playhall.world.command import FIRE, SPRINT, USE, WalkCommand
from playhall.world.pilot import SKILLS, Pilot, angles
from playhall.world.sweep import ray

THINK_TICKS: Final = 6
_LOW_AMMO: Final = 0.3
_BARGAIN: Final = 0.3
"""An upgrade comes before the next gate if it costs no more than this share of it."""
_WARY_HEALTH: Final = 0.6
_DANGER_M: Final = 8.0
_FETCH_M: Final = 30.0
_ROAM_M: Final = 16.0


def _safety(start: Sequence[float], end: Sequence[float], threats: list[Sequence[float]]) -> float:
    """Higher for a dash that is long, leads away from the threats and keeps out of the far corners."""
    length_m = math.dist(start, end)
    soon = [a + (b - a) * min(1, 4 / (length_m or 1)) for a, b in zip(start, end, strict=True)]
    room_m = min((math.dist(soon, at) for at in threats), default=0)
    return 2 * room_m + 0.3 * length_m - 0.2 * math.hypot(*end)


def _may_take(view: Json, drop: Json) -> bool:
    """A drop is left for a team-mate who is nearer to it and is not holding that weapon."""
    rivals = [mate for mate in view["players"].values() if not mate["down"] and mate["gun"] != drop["gun"]]
    nearest_m = min([_FETCH_M, *(math.dist(mate["at"], drop["at"]) for mate in rivals)])
    return math.dist(view["me"]["at"], drop["at"]) <= nearest_m


class ArenaBot:
    def __init__(self, level: str, dice: Dice, phase: int = 0) -> None:
        """Bots with different phases think on different ticks."""
        self._phase = phase % THINK_TICKS
        self._pilot, self._dice = Pilot(SKILLS[level], dice), dice
        self._ticks = self._slot = self._buttons = self._roams_until = 0
        self._roam: Sequence[float] = (0.0, 0.0, 0.0)
        self._shooting = False

    def act(self, view: Json) -> tuple[WalkCommand, Sequence[Json]]:
        if self.wants_view:
            self.think(view)
        return self.command(), ()

    @property
    def wants_view(self) -> bool:
        return not self._ticks or self._ticks % THINK_TICKS == self._phase

    def command(self) -> WalkCommand:
        self._ticks += 1
        pulling = self._shooting and self._pilot.on_target and self._ticks % 4
        return self._pilot.command(self._buttons | (FIRE if pulling else 0), self._slot)

    def think(self, view: Json) -> None:
        me = view["me"]
        if not self._ticks:
            self._pilot.face(me["yaw"])
        opened = frozenset(get_args(Area)).difference(view["gates"])
        self._routes = routes(opened)
        enemies = [enemy for enemy in view["enemies"] if enemy["kind"] != "shell"]
        target = self._target(me, enemies)
        goal, wanted = self._errand(view, opened)
        found = me["offer"]
        takes = found and (found["kind"], found["name"]) == wanted
        # Only reviving is done by holding the key.
        self._buttons = USE if takes and (wanted[0] == "revive" or not self._buttons & USE) else 0
        if me["health"] < _WARY_HEALTH and enemies and wanted[0] in ("gate", "swap"):
            goal = None
        if goal is None and target is None and me["health"] >= _WARY_HEALTH:
            goal = min(view["marked"], key=lambda at: math.dist(me["at"], at), default=None)
        heading = self._go(me, goal or self._refuge(view, enemies), bool(takes))
        self._shooting = target is not None
        if target:
            self._fight(me, target)
        else:
            self._buttons |= SPRINT if goal else 0
            self._pilot.look(angles(me["at"], enemies[0]["at"] if enemies else heading)[0])

    def _target(self, me: Json, enemies: list[Json]) -> Json | None:
        def urgency(enemy: Json) -> float:
            favour = (0.6 if enemy["attacking"] else 1) * (0.5 if enemy["id"] == self._pilot.target else 1)
            return math.dist(me["at"], enemy["at"]) * favour

        x, y, z = me["eye"]
        for enemy in sorted(enemies, key=urgency)[:6]:
            to_x, to_y, to_z = enemy["at"]
            rise = to_y + enemy["height_m"] * 0.7 - y
            if ray(self._routes.graph.terrain, x, y, z, to_x - x, rise, to_z - z)[4] < 0:
                return enemy
        return None

    def _fight(self, me: Json, target: Json) -> None:
        x, y, z = target["at"]
        y += target["height_m"] * 0.7
        distance_m = math.dist(me["eye"], (x, y, z))

        def use_of(gun: Json) -> float:
            if gun["slays"]:
                return bool(gun["ammo"]) * (9 if target["heavy"] else 0.1)
            return float(gun["worth"] if gun["ammo"] else 0)

        gun = max(me["guns"], key=use_of)
        self._slot = me["guns"].index(gun)
        if gun["projectile_m_s"]:
            flat_m = math.hypot(x - me["eye"][0], z - me["eye"][2])
            pitch = lob_pitch(
                flat_m, target["at"][1] - me["eye"][1], gun["projectile_m_s"], gun["gravity_m_s2"]
            )
            y = me["eye"][1] + flat_m * math.tan(pitch or 0.0)
        relative = [theirs - mine for theirs, mine in zip(target["velocity"], me["velocity"], strict=True)]
        self._pilot.aim(target["id"], me["eye"], (x, y, z), relative)
        self._buttons |= SHOVE if distance_m < 2.2 else 0

    def _errand(self, view: Json, opened: frozenset[str]) -> tuple[Sequence[float] | None, tuple[str, str]]:
        """Where to go, and the offer to take there."""
        me, level = view["me"], foundry()
        for player in view["players"].values():
            if player["down"] and not me["down"]:
                return player["at"], ("revive", player["name"])
        shares = {gun["name"]: gun["ammo"] / gun["most"] for gun in me["guns"]}
        worth = {gun["name"]: gun["worth"] for gun in me["guns"]}
        best, worst = (pick(shares, key=worth.__getitem__) for pick in (max, min))
        for drop in sorted(view["drops"], key=lambda drop: math.dist(me["at"], drop["at"])):
            gun = drop["gun"]
            better = gun not in shares and (len(shares) < 2 or drop["worth"] > worth[worst])
            if (better or shares.get(gun, 1) < 0.6) and _may_take(view, drop):
                self._slot = list(shares).index(worst) if better else self._slot
                return drop["at"], ("swap", gun if me["gun"] == worst else "")
        self._slot = list(shares).index(best)
        resting = view["rest_ends"] is not None
        if shares[best] < (0.8 if resting else _LOW_AMMO):
            stations = [
                zone
                for zone in level.zones_tagged("station")
                if zone.name in {"hall", *opened} and me["stations"].get(zone.name, 0) <= view["clock"]
            ]
            if stations:
                zone = min(stations, key=lambda zone: math.dist(me["at"], zone.base))
                return zone.base, ("station", zone.name)
        area = min(view["gates"], key=view["gates"].get, default=None)
        gate_price = view["gates"].get(area, math.inf)
        if gate_price <= me["purse"]:
            return next(z.base for z in level.zones_tagged("gate") if z.name == area), ("gate", str(area))
        if resting and me["upgrade_price"] <= min(me["purse"], gate_price * _BARGAIN):
            return level.zones_tagged("bench")[0].base, ("upgrade", best)
        return None, ("", "")

    def _refuge(self, view: Json, enemies: list[Json]) -> Sequence[float]:
        """A spot to drift toward, chosen afresh now and then, and often while enemies are close."""
        me = view["me"]
        close = [
            enemy["at"]
            for enemy in enemies
            if math.dist(me["at"], enemy["at"]) < _DANGER_M * (2 if enemy["heavy"] else 1)
        ]
        self._buttons |= SPRINT if close else 0
        due = self._ticks >= self._roams_until - (150 if close else 0)
        if due or math.dist(me["at"], self._roam) < 2:
            points = self._routes.points
            x, _, z = me["at"]
            near = points[
                ((abs(points[:, 0] - x) < _ROAM_M) & (abs(points[:, 2] - z) < _ROAM_M)).nonzero()[0][::8]
            ]
            choices = [near[self._dice.below(len(near))].tolist() for _ in range(6 if len(near) else 0)]
            shunned = close or [drop["at"] for drop in view["drops"] if not _may_take(view, drop)]
            self._roam = max(choices or [me["at"]], key=lambda point: _safety(me["at"], point, shunned))
            self._roams_until = self._ticks + 210
        return self._roam

    def _go(self, me: Json, goal: Sequence[float], arrived: bool) -> Sequence[float]:
        step = self._routes.waypoint(self._routes.field_to(goal), me["at"])
        toward = step.at if step and step.left_m > 1 else goal
        if arrived:
            self._pilot.stop()
        else:
            self._pilot.move(me["at"], toward, bool(step and step.jump))
        return toward
