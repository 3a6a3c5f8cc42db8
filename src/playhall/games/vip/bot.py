"""A player who escorts their VIP or hunts the others, and hides when they are the VIP."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from playhall.combat.projectiles import lob_pitch
from playhall.combat.weapons import Weapon
from playhall.games.vip.levels import level
from playhall.games.vip.route import Point, Route, hideout, place_near, roof_near
from playhall.kit.dice import Dice
from playhall.kit.game import Json
from playhall.world.command import AIM, FIRE, RELOAD, SLIDE, SPRINT, WalkCommand
from playhall.world.navigation import navigation
from playhall.world.pilot import SKILLS, Pilot, angles

THINK_TICKS: Final = 10
_PRIMARIES: Final = {"assault_rifle": 6, "heavy_pistol": 2, "grenade_launcher": 1.5}
_MOST_ESCORTS: Final = 4
_FLANK_SHARE: Final = 0.6
_ROOF_SHARE: Final = 0.45
_FLANK_TICKS: Final = 780
_LONELY_TICKS: Final = 720
"""A VIP who has had no bodyguard for this long goes hunting, or teams of one would never meet."""
_ENGAGE_M: Final = 55.0
_CLOSE_M: Final = 9.0
_RALLY_M: Final = 14.0
"""An enemy on the minimap this near the VIP draws the escort to it."""
_CHEST_BELOW_EYE_M: Final = 0.4


def _is_escort(view: Json, vip: Json) -> bool:
    """Of a team's living bodyguards, the half that is nearest the VIP stays with them."""
    guards = [math.dist(mate["at"], vip["at"]) for mate in view["mates"] if mate["seat"] != vip["seat"]]
    own_m = math.dist(view["body"]["at"], vip["at"])
    return sum(distance_m < own_m for distance_m in guards) < min(_MOST_ESCORTS, (len(guards) + 1) // 2)


class Bot:
    """`think` takes the senses of a seat's view several times a second; `command` gives each tick's input."""

    def __init__(self, skill: str, dice: Dice, weapons: Mapping[str, Weapon]) -> None:
        self._dice, self._weapons = dice, weapons
        self._pilot = Pilot(SKILLS[skill], dice)
        self._route: Route | None = None
        self.has_thought = False
        self._life = -1
        self._buttons = self._slot = self._ticks = self._post_until = self._strafe_until = 0
        self._guarded_at = 0
        self._strafe = 1
        self._post: Point = (0, 0, 0)
        self._firing = False
        self._flank: tuple[int, Point] | None = None
        self._prey: int | None = None
        self._last_seen: tuple[int, Point] | None = None

    def act(self, view: Json) -> tuple[WalkCommand, Sequence[Json]]:
        """Both in one, for a bot outside the server."""
        orders = self.think(view) if self._ticks % THINK_TICKS == 0 else ()
        return self.command(), orders

    def command(self) -> WalkCommand:
        self._ticks += 1
        # The finger lifts between shots, as a pistol needs; a rifle's next round is due before that matters.
        pulls = self._firing and self._ticks % 6 < 5 and self._pilot.on_target
        return self._pilot.command(self._buttons | FIRE if pulls else self._buttons, self._slot)

    def think(self, view: Json) -> Sequence[Json]:
        self.has_thought = True
        me, body = view["me"], view["body"]
        self._buttons, self._firing = 0, False
        if body is None:
            self._pilot.stop()
            return [self._deployment(me)] if self._is_ready(view) else ()
        if self._route is None:
            self._route = Route(navigation(level(view["level"])))
        if self._life != me["deploys"]:
            self._life, self._post_until, self._last_seen, self._prey = me["deploys"], 0, None, None
            self._pilot.face(body["yaw"])
        target = self._target(body["eye"], view["enemies"])
        range_m = math.dist(body["eye"], target["eye"]) if target else math.inf
        self._choose_gun(me["guns"], range_m)
        goal, fleeing = self._goal(view, self._route)
        waypoint = self._route.toward(body["at"], goal) if math.dist(body["at"], goal) > 1.5 else None
        if target:
            self._shoot(view, target, range_m)
        else:
            self._look_out(view, waypoint.at if waypoint else None)
        pressing_on = target is None or fleeing or range_m > (15 if target["vip"] else 30)
        if waypoint and waypoint.left_m > 0 and pressing_on:
            self._pilot.move(body["at"], waypoint.at, waypoint.jump)
            self._buttons |= SPRINT if target is None and (fleeing or waypoint.left_m > 25) else 0
            self._buttons |= SLIDE if body["hurt_from"] and self._dice.chance(0.1) else 0
        elif target:
            self._dodge(body["at"], target["eye"])
        else:
            self._pilot.stop()
        return ()

    def _is_ready(self, view: Json) -> bool:
        """Like a person, it takes a second or two over the deploy screen."""
        me = view["me"]
        return view["tick"] >= me["deploy_at"] and (me["deploys"] == 0 or self._dice.chance(0.08))

    def _deployment(self, me: Json) -> Json:
        order: Json = {"type": "deploy", "weapon": self._dice.weighted([*_PRIMARIES], [*_PRIMARIES.values()])}
        if me["open_mates"] and self._dice.chance(0.4):
            order["mate"] = self._dice.choice(me["open_mates"])
        return order

    def _target(self, eye: Point, enemies: list[Json]) -> Json | None:
        best, best_m = None, _ENGAGE_M
        for enemy in enemies:
            felt_m = math.dist(eye, enemy["eye"]) * (0.7 if enemy["vip"] else 1.0)
            felt_m *= 0.5 if enemy["seat"] == self._pilot.target else 1.0
            if felt_m < best_m and not enemy["protected"]:
                best, best_m = enemy, felt_m
        return best

    def _choose_gun(self, guns: list[Json], range_m: float) -> None:
        primary, pistol = guns
        too_close = range_m < self._weapons[primary["name"]].blast_m * 1.4
        caught_empty = not primary["loaded"] and range_m < 15 and pistol["loaded"]
        self._slot = int(bool(too_close or caught_empty or not primary["ammo"]))
        gun = guns[self._slot]
        if range_m == math.inf and gun["loaded"] < self._weapons[gun["name"]].magazine * 0.6:
            self._buttons |= RELOAD

    def _goal(self, view: Json, route: Route) -> tuple[Point, bool]:
        """Where to go, and whether getting there matters more than a fight."""
        me, body, tick = view["me"], view["body"], view["tick"]
        at = body["at"]
        ours = next((vip for vip in view["vips"] if vip["team"] == me["team"]), None)
        theirs = [vip["at"] for vip in view["vips"] if vip is not ours]
        if view["mates"]:
            self._guarded_at = tick
        elif theirs and tick > self._guarded_at + _LONELY_TICKS:
            ours = None
        if ours and ours["seat"] == view["seat"]:
            if tick >= self._post_until - (120 if body["hurt_from"] or view["enemies"] else 0):
                threats = theirs + [enemy["at"] for enemy in view["spotted"]]
                threats += [enemy["eye"] for enemy in view["enemies"]]
                self._post, self._post_until = hideout(route.routes, at, threats, self._dice), tick + 180
            return self._post, True
        if me["guns"][0]["ammo"] == 0:
            crates = [crate.base for crate in level(view["level"]).zones_tagged("ammo")]
            return min(crates, key=lambda crate: math.dist(crate, at)), False
        if theirs and not (ours and _is_escort(view, ours)):
            return self._hunt(view, route), False
        if ours:
            intruders = (
                enemy["at"] for enemy in view["spotted"] if math.dist(enemy["at"], ours["at"]) < _RALLY_M
            )
            if intruder := next(intruders, None):
                return intruder, False
        centre, reach_m = (ours["at"], 5.0) if ours else (at, 15.0)
        if tick >= self._post_until or math.dist(self._post, centre) > 2 * reach_m:
            self._post, self._post_until = place_near(route.routes, centre, reach_m, self._dice), tick + 240
        return self._post, False

    def _hunt(self, view: Json, route: Route) -> Point:
        """It keeps to one VIP, a near one more often, and may go round by a flank or over the roofs."""
        at, dice = view["body"]["at"], self._dice
        vips = {vip["seat"]: vip["at"] for vip in view["vips"] if vip["team"] != view["me"]["team"]}
        if self._prey not in vips:
            self._prey = dice.weighted([*vips], [1 / (10 + math.dist(at, vip)) ** 2 for vip in vips.values()])
            prey, self._flank = vips[self._prey], None
            if dice.chance(_FLANK_SHARE):
                midway = (at[0] + prey[0]) / 2, 0.0, (at[2] + prey[2]) / 2
                choose = roof_near if dice.chance(_ROOF_SHARE) else place_near
                self._flank = view["tick"] + _FLANK_TICKS, choose(route.routes, midway, 20, dice)
        if self._flank and view["tick"] < self._flank[0] and math.dist(at, self._flank[1]) > 3:
            return self._flank[1]
        self._flank = None
        goal: Point = vips[self._prey]
        return goal

    def _shoot(self, view: Json, target: Json, range_m: float) -> None:
        body = view["body"]
        weapon = self._weapons[view["me"]["guns"][self._slot]["name"]]
        eye, (x, y, z), (vx, _, vz) = body["eye"], target["eye"], target["velocity"]
        self._last_seen = view["tick"], target["eye"]
        y -= _CHEST_BELOW_EYE_M
        if weapon.projectile_m_s:
            flight_s = range_m / weapon.projectile_m_s
            x, z = x + vx * flight_s, z + vz * flight_s
            flat_m = math.hypot(x - eye[0], z - eye[2])
            pitch = lob_pitch(flat_m, y - 0.6 - eye[1], weapon.projectile_m_s, weapon.gravity_m_s2)
            y = eye[1] + flat_m * math.tan(math.pi / 4 if pitch is None else pitch)
        relative = vx - body["velocity"][0], 0.0, vz - body["velocity"][2]
        self._pilot.aim(target["seat"], eye, (x, y, z), relative)
        # Far off, it fires in bursts.
        self._firing = range_m < 20 or (view["tick"] + 7 * view["seat"]) % 64 < 36
        self._buttons |= AIM if range_m > 30 and self._firing else 0

    def _look_out(self, view: Json, ahead: Point | None) -> None:
        body, at = view["body"], view["body"]["at"]
        heard = (enemy["at"] for enemy in view["spotted"] if math.dist(enemy["at"], at) < _CLOSE_M)
        recalled = self._last_seen[1] if self._last_seen and view["tick"] - self._last_seen[0] < 50 else None
        point = body["hurt_from"] or recalled or next(heard, None) or ahead
        if point:
            self._pilot.look(angles(at, point)[0])
        elif self._dice.chance(0.12):
            self._pilot.look(body["yaw"] + self._dice.uniform(-2, 2))
        elif self._pilot.target is not None:
            self._pilot.look(body["yaw"])

    def _dodge(self, at: Point, enemy: Point) -> None:
        if self._ticks >= self._strafe_until:
            self._strafe, self._strafe_until = -self._strafe, self._ticks + self._dice.between(24, 64)
        dx, dz = enemy[0] - at[0], enemy[2] - at[2]
        self._pilot.move(at, (at[0] + dz * self._strafe, at[1], at[2] - dx * self._strafe))
