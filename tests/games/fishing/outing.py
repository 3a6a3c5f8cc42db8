"""A real match that a test plays by commands, with no bots and, unless it asks, nothing left to chance."""

import math

import msgspec

from playhall.games.fishing.game import GAME
from playhall.games.fishing.rules.catches import RARES
from playhall.kit import TICKS_PER_S, Dice, Entrant, Keep, Say, load_settings
from playhall.world.command import FIRE, SEEN_PER_TICK, USE, WalkCommand, pitch_units, yaw_units
from playhall.world.trig import bearing

ANN, BOB, CAT, DAN = range(4)
OPEN_WATER = 12, 10
"""Nine metres from the spawn, and far from the bonus spot."""
FISH = ("cod", "salmon", "pufferfish", "tropical-fish")
CALM = {
    "game": {"countdown-seconds": 0},
    "bots": {"fill-to": 0},
    "golden-time": {"enabled": False},
    "bubbles": {"count": 0},
    "bite": {"max-wait-seconds": 3},
    "items": {"drop-chance": 0},
}


class Outing:
    def __init__(self, people=2, seed=1, start=True, profile=None, **changes):
        """`changes` are sections of the settings file, such as `golden_time={"enabled": True}`."""
        self.choices = {section: dict(keys) for section, keys in CALM.items()}
        for section, keys in changes.items():
            self.choices.setdefault(section.replace("_", "-"), {}).update(keys)
        self.match = GAME.setup(load_settings(GAME, choices=self.choices), Dice(seed))
        self.room, self.world = self.match.room, self.match.room.seating.world
        self.events, self.requests = [], []
        for seat in range(people):
            host = seat == ANN
            name = ("Ann", "Bob", "Cat", "Dan")[seat] if seat < 4 else f"P{seat}"
            self.match.join(Entrant(name, host, host, profile=profile if host and profile else {}))
        if start:
            self.begin(range(people))

    @property
    def contest(self):
        return self.room.contest

    def angler(self, seat=ANN):
        return self.contest.anglers[seat]

    def points(self, seat=ANN):
        return self.match.view(seat)["contest"]["anglers"][str(seat)]["points"]

    def begin(self, seats):
        for seat in seats:
            self.say(seat, "/fpb join")
        self.step()

    def say(self, seat, line):
        """The lines that came back."""
        self.requests += self.match.requests()
        self.match.chat_command(seat, line)
        answers = self.match.requests()
        self.requests += answers
        return [answer.text for answer in answers if isinstance(answer, Say)]

    def order(self, seat, order):
        self.match.order(seat, msgspec.convert(order, GAME.order_type))

    def step(self, ticks=1, commands=None):
        for _ in range(ticks):
            self.events += self.match.step({seat: [command] for seat, command in (commands or {}).items()})
        self.requests += self.match.requests()

    def wait(self, seconds):
        self.step(round(seconds * TICKS_PER_S))

    def until(self, condition):
        for _ in range(600 * TICKS_PER_S):
            if condition():
                return
            self.step()
        raise AssertionError("it never happened")

    def stand(self, seat, x, z):
        self.world.place(seat, (x, 0, z))
        self.step(commands={seat: WalkCommand()})

    def press(self, seat, buttons, at=OPEN_WATER, slot=0, seen=0):
        """Presses and lets go, looking at a spot on the water or at a point."""
        point = at if len(at) == 3 else (at[0], self.room.lake.surface_y, at[1])
        yaw, pitch = bearing(*(to - eye for to, eye in zip(point, self.world.eye(seat), strict=True)))
        look = 0, 0, yaw_units(yaw), pitch_units(pitch)
        self.step(commands={seat: WalkCommand(*look, buttons, slot, seen * SEEN_PER_TICK)})
        self.step(commands={seat: WalkCommand(*look, seen=seen * SEEN_PER_TICK)})

    def cast(self, seat=ANN, at=OPEN_WATER):
        """Until the float has landed."""
        angler = self.angler(seat)
        self.until(lambda: self.room.tick >= angler.ready_at)
        self.press(seat, FIRE, at)
        assert angler.line
        self.until(lambda: angler.line is None or angler.line.phase != "flying")

    def await_bite(self, seat=ANN):
        self.until(lambda: self.angler(seat).line.phase == "bite")
        return self.angler(seat).line.bite_at

    def stock(self, kind):
        """Leave nothing but this fish, "junk" or "rare" in the lake."""
        shares = {fish: int(fish == kind or kind not in FISH) for fish in FISH}
        only = {"junk-chance": int(kind == "junk"), "rare-chance": int(kind == "rare"), "fish-shares": shares}
        self.contest.settings = load_settings(GAME, choices=self.choices | {"catches": only})

    def catch(self, kind="cod", seat=ANN, at=OPEN_WATER):
        self.stock(kind)
        self.cast(seat, at)
        self.await_bite(seat)
        self.press(seat, FIRE)
        return self.last("catch")

    def use(self, seat, item, at=OPEN_WATER):
        self.angler(seat).items[2] = item
        self.press(seat, USE, at, slot=2)

    def chest(self, seat):
        x, y, z = self.world.position(seat)
        return x, y + 1.1, z

    def told(self, kind):
        return [event for event in self.events if event.data["type"] == kind]

    def last(self, kind):
        return self.told(kind)[-1].data

    def finish(self):
        self.contest.until = self.room.tick + 1
        self.step()

    def asked(self, kind):
        return [request for request in self.requests if isinstance(request, kind)]

    def payments(self):
        return [(keep.seat, keep.add["emeralds"]) for keep in self.asked(Keep) if keep.add]

    def away_m(self, seat, place):
        x, _, z = self.world.position(seat)
        return math.dist((x, z), place[:2])


def is_rare(catch):
    return catch["catch"] in RARES
