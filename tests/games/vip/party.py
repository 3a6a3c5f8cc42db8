"""A match among people in a bare yard, played through orders and commands."""

from unittest import mock

from playhall.games.vip.game import GAME
from playhall.games.vip.orders import Deploy
from playhall.kit import PUBLIC, Dice, Entrant
from playhall.kit.settings import load_settings
from playhall.world.command import AIM, FIRE, WalkCommand, pitch_units, yaw_units
from playhall.world.pilot import angles
from tests.world.levels import level_of

CRATE = (30, 0, 0)
YARD = level_of(
    {"spawn": [35, 0, 35], "mirror": "xz"},
    {"spawn": [35, 0, 31], "mirror": "xz"},
    {"zone": [*CRATE, 4, 2, 4], "tags": ["ammo"]},
    {"box": [-20, 0, 0, 1, 8, 30]},
)
"""Open ground, but for a wall at x = -20."""
CHEST_M, HEAD_M = 1.1, 1.62


def match_of(seed=1, **choices):
    settings = load_settings(GAME, choices={name.replace("_", "-"): value for name, value in choices.items()})
    return GAME.setup(settings, Dice(seed))


class Party:
    """Seat n is in team n % teams, and seat 0 is the host's."""

    def __init__(self, people=6, teams=2, seed=1, **choices):
        with mock.patch("playhall.games.vip.state.level", lambda _: YARD):
            self.match = match_of(seed, teams=teams, bots=False, **choices)
        self.fiesta, self.world = self.match.fiesta, self.match.fiesta.world
        self.events = []
        for seat in range(people):
            self.match.join(Entrant(f"P{seat}", host=seat == 0))

    def begin(self, weapon="assault_rifle"):
        """Everyone deploys, and waits out their protection."""
        for seat in self.fiesta.players:
            self.deploy(seat, weapon)
        return self.wait(3)

    def deploy(self, seat, weapon="assault_rifle", mate=None):
        self.match.order(seat, Deploy(weapon, mate))

    def step(self, commands=None, ticks=1):
        for _ in range(ticks):
            self.events += self.match.step({seat: [command] for seat, command in (commands or {}).items()})
        return self

    def wait(self, seconds):
        return self.step(ticks=round(seconds * 60))

    def stand(self, seat, at):
        self.world.place(seat, at, side=self.match.team(seat))

    def facing(self, seat, other, height_m=CHEST_M, buttons=0, slot=0):
        x, y, z = self.world.position(other)
        yaw, pitch = angles(self.world.eye(seat), (x, y + height_m, z))
        return WalkCommand(0, 0, yaw_units(yaw), pitch_units(pitch), buttons, slot)

    def face_off(self, seat, other, distance_m=8):
        """The two stand in the middle of the yard, and whoever stood there goes back to a corner."""
        for bystander, player in self.fiesta.players.items():
            if player.alive and abs(self.world.position(bystander)[0]) < 10:
                self.stand(bystander, (35, 0, 35))
        self.stand(seat, (0, 0, 0))
        self.stand(other, (0, 0, -distance_m))

    def fire(self, seat, other, height_m=CHEST_M, slot=0):
        """One shot, as soon as the gun is ready."""
        shots = self.fiesta.players[seat].shots
        for tick in range(300):
            self.step({seat: self.facing(seat, other, height_m, AIM | FIRE * (tick % 4 < 3), slot)})
            if self.fiesta.players[seat].shots > shots:
                return self
        raise AssertionError("the gun never fired")

    def kill(self, seat, other):
        self.face_off(seat, other)
        for _ in range(12):
            if not self.fire(seat, other).me(other)["alive"]:
                return self
        raise AssertionError("the target lived")

    def blow_up(self, seat):
        """Grenades at one's own feet."""
        for _ in range(300):
            if not self.step({seat: WalkCommand(pitch=-16200, buttons=FIRE * (self.world.tick % 2))}).me(
                seat
            )["alive"]:
                return self
        raise AssertionError("the thrower lived")

    def me(self, seat):
        return self.match.view(seat)["me"]

    def vip(self, team):
        return self.match.view(PUBLIC)["teams"][team]["vip"]

    def guards(self, team):
        return [seat for seat in self.members(team) if seat != self.vip(team)]

    def members(self, team):
        return [seat for seat in self.fiesta.players if self.match.team(seat) == team]

    def scores(self):
        return [team["score"] for team in self.match.view(PUBLIC)["teams"]]

    def record(self, seat):
        player = self.match.view(PUBLIC)["players"][str(seat)]
        return player["vip_kills"], player["kills"], player["deaths"]

    def told(self, seat, kind):
        """The events of this type that a seat has been sent."""
        heard = (event.data for event in self.events if event.viewers is None or seat in event.viewers)
        return [data for data in heard if data["type"] == kind]
