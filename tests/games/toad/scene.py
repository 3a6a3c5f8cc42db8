"""A match with frogs and enemies put where a test wants them, played by ordinary commands."""

from collections import Counter

from msgspec.structs import replace

from playhall.games.toad.game import GAME
from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.motion.state import CENTRE_M, Command
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import Entrant

HIGH = (-90, 400, 60)
"""Over The Shallows, in still air."""


def settings(**choices):
    return load_settings(GAME, choices=choices)


def put(player, at, mode=Mode.FALL):
    player.force(mode)
    player.body["x"], player.body["y"], player.body["z"] = at[0], at[1] - CENTRE_M, at[2]
    player.body["ground"] = -1


class Scene:
    def __init__(self, level="shallows", people=1, profile=None, **choices):
        self.match = GAME.setup(settings(level=level, **choices), Dice(1))
        for seat in range(people):
            self.match.join(Entrant(f"Frog {seat}", host=seat == 0, admin=seat == 0, profile=profile or {}))
        self.events = []
        self.target = 0

    @classmethod
    def aloft(cls, **options):
        """Falling at full speed through an empty sky."""
        scene = cls(**options)
        scene.enemies.clear()
        for seat in scene.match.players:
            put(scene.match.players[seat], HIGH)
            scene.match.players[seat].body["vy"] = -14
        return scene

    @property
    def frog(self):
        return self.match.players[0]

    @property
    def enemies(self):
        return self.match.fight.sky.enemies

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def counts(self):
        return Counter(event["type"] for event in self.events)

    def enemy(self, kind, offset, still=True):
        """`offset` is from the frog. A still one neither roams nor attacks."""
        at = tuple(ours + theirs for ours, theirs in zip(self.frog.at, offset, strict=True))
        enemy = self.match.fight.sky.hatch(kind, at, self.match.fight.settings.combat)
        if still:
            enemy.peaceful = True
            enemy.species = replace(enemy.species, roam_mps=1e-9)
        self.match.fight.sky.remember()
        return enemy

    def lock(self, enemy):
        self.target = enemy.id
        self.run(1)
        return enemy

    def step(self, commands):
        self.events += [event.data for event in self.match.step({s: [c] for s, c in commands.items()})]

    def run(self, ticks, buttons=0, **fields):
        for _ in range(ticks):
            self.step({0: Command(buttons=int(buttons), target=self.target, **fields)})

    def tap(self, button: Button, **fields):
        """One tick with the button down; the next command lets it up."""
        self.run(1, button, **fields)

    def until(self, condition, buttons=0, limit_s=40, **fields):
        """How many seconds it took."""
        for tick in range(limit_s * 60):
            if condition():
                return tick / 60
            self.run(1, buttons, **fields)
        raise AssertionError(f"it never happened; the frog is in {self.frog.mode.name} at {self.frog.at}")

    def reach(self, mode, buttons=0, **fields):
        return self.until(lambda: self.frog.mode == mode, buttons, **fields)

    def leave(self, mode, buttons=0, **fields):
        return self.until(lambda: self.frog.mode != mode, buttons, **fields)

    def grapple(self, enemy):
        self.lock(enemy)
        self.tap(Button.TONGUE)
        self.leave(Mode.REEL)
        return enemy
