"""A run that a test sets up by hand and then plays through the game's own commands."""

import math
from functools import cache

from playhall.games.arena.game import GAME
from playhall.games.arena.run import Drop
from playhall.games.arena.settings import BREEDS, GUN_NAMES
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import Entrant
from playhall.world.command import FIRE, USE, WalkCommand, pitch_units, yaw_units
from playhall.world.pilot import angles

START = (6.0, 0.0, 18.0)
"""The lane from here toward -z is clear for 38 m."""
NO_WAVES = {"waves": {"first-rest-s": 100_000}}
TRUE_AIM = {"weapons": {name: {"spread-deg": 0} for name in GUN_NAMES}}
DUMMIES = {"enemies": {breed: {"speed-m-s": 0, "reach-m": 0, "drop-chance": 0} for breed in BREEDS}}


def merged(*layers):
    result = {}
    for layer in layers:
        for key, value in layer.items():
            result[key] = merged(result.get(key, {}), value) if isinstance(value, dict) else value
    return result


@cache
def defaults():
    return load_settings(GAME)


class Drill:
    def __init__(self, *layers, players=1, seed=1, profile=None):
        self.match = GAME.setup(
            load_settings(GAME, choices=merged(*layers)) if layers else defaults(), Dice(seed)
        )
        self.run = self.match.run
        self.events = []
        self.looks, self.slots = {}, {}
        for number in range(players):
            self.match.join(Entrant(f"Player {number}", profile=profile or {}))

    @classmethod
    def range(cls, *layers, **options):
        """No waves come, guns shoot true and enemies stand still."""
        return cls.quiet(DUMMIES, *layers, **options)

    @classmethod
    def quiet(cls, *layers, **options):
        drill = cls(NO_WAVES, TRUE_AIM, *layers, **options)
        drill.stand(START)
        return drill

    @property
    def me(self):
        return self.match.view(0)["me"]

    @property
    def tally(self):
        return self.run.fighters[0].tally

    def stand(self, at, seat=0):
        self.run.world.place(seat, at)

    def enemy(self, breed, ahead_m=10.0, right_m=0.0, up_m=0.0, toughness=1.0):
        return self.run.horde.add(breed, (START[0] + right_m, up_m, START[2] - ahead_m), toughness)

    def give(self, *names):
        self.run.fighters[0].hands.guns[:] = [self.run.gun(name) for name in names]

    def drop(self, gun, ammo, at=START):
        self.run.drops.append(Drop(gun, ammo, at, self.run.clock + 2700))

    def zone(self, tag, name=None, number=0):
        return [zone for zone in self.run.world.level.zones_tagged(tag) if name in (None, zone.name)][number]

    def step(self, ticks=1, buttons=0, forward=0, seat=0):
        """Returns the events of these ticks."""
        first = len(self.events)
        for _ in range(ticks):
            yaw, pitch = self.looks.get(seat, (0, 0))
            command = WalkCommand(
                forward, 0, yaw_units(yaw), pitch_units(pitch), buttons, self.slots.get(seat, 0)
            )
            self.events += [event.data for event in self.match.step({seat: [command]})]
        return self.events[first:]

    def until(self, kind, most_s=30, **pressing):
        for _ in range(most_s * 60):
            if found := told(self.step(**pressing), kind):
                return found[0]
        raise AssertionError(f"no {kind} within {most_s} s")

    def aim(self, enemy, height_share=0.5):
        x, y, z = self.run.world.position(enemy)
        self.face((x, y + self.run.world.bodies["height"][enemy] * height_share, z))

    def face(self, point):
        self.looks[0] = angles(self.run.world.eye(0), point)

    def shoot(self, enemy, height_share=0.5, **pressing):
        """Waits for the gun, fires one round, and returns that tick's events."""
        hands = self.run.fighters[0].hands
        self.step(max(hands.wait_ticks, int(hands.held)), **pressing)
        self.aim(enemy, height_share)
        return self.step(1, FIRE | pressing.pop("buttons", 0), **pressing)

    def kill(self, enemy):
        while self.run.horde.alive(enemy):
            events = self.shoot(enemy)
            assert told(events, "shot")[0]["met"] == "enemy"
        return events

    def use(self):
        return self.step(1, USE) + self.step()

    def health_of(self, enemy):
        return float(self.run.horde.foes["health"][enemy])

    def distance(self, enemy, seat=0):
        return math.dist(self.run.world.position(enemy), self.run.world.position(seat))


def told(events, kind):
    return [event for event in events if event["type"] == kind]
