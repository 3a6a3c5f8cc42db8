"""The smallest games that exercise the hall: one of each kind."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from playhall.kit import (
    OMNISCIENT,
    About,
    ChatCommand,
    Event,
    Keep,
    NotYourTurn,
    Refused,
    Reload,
    Result,
    RoundOver,
    Say,
    Standing,
    TickGame,
    TickMatch,
    TurnGame,
)
from playhall.kit.simulation import hash_of

STATIC = Path(__file__).parent / "static"


def won_by(winners, seats, reason):
    return Result(
        reason, tuple(winners), tuple(Standing(seat, 1 if seat in winners else 2, seat) for seat in seats)
    )


class RaceSettings(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=8)] = 2
    goal: int = 10


class Add(Struct, tag="add"):
    amount: Annotated[int, Meta(ge=1)]


class Roll(Struct, tag="roll"):
    """Draws a number that only this seat sees."""


class End(Struct, tag="end"):
    pass


class Resign(Struct, tag="resign"):
    pass


class Crash(Struct, tag="crash"):
    pass


class Race(TurnGame):
    """Add up to 3 at a time; the first to the goal wins. Even seats are one team in chat, and odd another."""

    id = "race"
    about = About("Race", "First to the goal.")
    static = STATIC
    settings_type = RaceSettings
    host_settings = ("players", "goal")
    action_type = Add | Roll | End | Resign | Crash

    def seats(self, settings):
        return settings.players

    def setup(self, settings, seats, dice):
        secrets = [dice.between(10**8, 10**9) for _ in seats]
        return {"goal": settings.goal, "turn": 0, "scores": [0] * len(seats), "secrets": secrets, "out": None}

    def to_move(self, state):
        return [state["turn"] % len(state["scores"])]

    def turn(self, state):
        return state["turn"]

    def team(self, state, seat):
        return seat % 2

    def legal(self, state, seat, filters=None):
        return (
            [Add(1), Add(2), Add(3), Roll(), End(), Resign()] if seat in self.to_move(state) else [Resign()]
        )

    def bot_action(self, view, seat, legal, level, dice):
        return Add(1) if view["scores"][seat] <= view["turn"] // 2 else End()

    def apply(self, state, seat, action, dice):
        if isinstance(action, Resign):
            return self.forfeit(state, seat, "resign", dice)
        if seat not in self.to_move(state):
            raise NotYourTurn("It is not your turn")
        match action:
            case Add(amount) if amount > 3:
                raise Refused("At most 3 can be added")
            case Add(amount):
                state["scores"][seat] += amount
                return [Event({"type": "added", "seat": seat})]
            case Roll():
                state["secrets"][seat] = dice.between(10**8, 10**9)
                return [
                    Event({"type": "rolled", "number": state["secrets"][seat]}, frozenset({seat, OMNISCIENT}))
                ]
            case Crash():
                state["scores"][seat] = -99
                raise RuntimeError("a fault in the rules")
        state["turn"] += 1
        return [Event({"type": "turn"})]

    def forfeit(self, state, seat, reason, dice):
        state["out"] = [seat, reason]
        return [Event({"type": "out", "seat": seat})]

    def view(self, state, viewer):
        secrets = [number for seat, number in enumerate(state["secrets"]) if viewer in (seat, OMNISCIENT)]
        return {"turn": state["turn"], "scores": list(state["scores"]), "secrets": secrets}

    def query(self, state, viewer, name, params):
        return (
            self.view(state, viewer)["secrets"]
            if name == "secrets"
            else super().query(state, viewer, name, params)
        )

    def result(self, state):
        seats = range(len(state["scores"]))
        if state["out"]:
            return won_by([seat for seat in seats if seat != state["out"][0]], seats, state["out"][1])
        winners = [seat for seat in seats if state["scores"][seat] >= state["goal"]]
        return won_by(winners, seats, "goal") if winners else None

    def dump(self, state):
        return state | {"scores": list(state["scores"]), "secrets": list(state["secrets"])}

    def load(self, data):
        return self.dump(data)


class DashSettings(Struct, frozen=True):
    players: int = 64
    goal: int = 1_000_000
    ballast: int = 0
    """Bytes that change in every frame."""


class Stride(Struct, array_like=True, forbid_unknown_fields=True):
    length: Annotated[int, Meta(ge=0, le=3)]


class Trip(Struct, tag="trip"):
    """Makes the next step raise."""


class Spend(Struct, tag="spend"):
    coins: int


class DashMatch(TickMatch):
    def __init__(self, settings):
        self.settings, self.tick, self.tripped = settings, 0, False
        self.places, self.linked, self.profiles, self.robots, self.asked = {}, {}, {}, {}, []

    def join(self, entrant):
        seat = self._free_seat()
        self.profiles[seat] = entrant.profile
        return seat

    def add_bot(self, level):
        seat = self._free_seat()
        self.robots[seat] = f"Robot {seat}"
        return seat

    def _free_seat(self):
        if len(self.places) >= self.settings.players:
            raise Refused("The track is full")
        seat = next(seat for seat in range(self.settings.players) if seat not in self.places)
        self.places[seat] = 0
        return seat

    def bots(self):
        return self.robots

    def remove_bot(self, seat):
        if self.robots.pop(seat, None) is None:
            raise Refused("No bot is there")
        self.leave(seat)

    def leave(self, seat):
        del self.places[seat]

    def link(self, seat, connected):
        self.linked[seat] = connected

    def step(self, commands):
        assert not self.tripped
        self.tick += 1
        for seat, strides in ({seat: [Stride(1)] for seat in self.robots} | commands).items():
            self.places[seat] += sum(stride.length for stride in strides)
        return []

    def order(self, seat, order):
        if isinstance(order, Trip):
            self.tripped = True
        else:
            self.asked.append(Keep(seat, {"spent": order.coins}, {"coins": -order.coins}))

    def chat_command(self, seat, line):
        lap = [
            RoundOver(won_by([seat], self.places, "lap")),
            Keep(seat, add={"coins": 3}),
            Say("A lap is done."),
        ]
        self.asked += {"/dash reload": [Reload(seat)], "/dash lap": lap}.get(
            line, [Say("Unknown command.", seat)]
        )

    def requests(self):
        asked, self.asked = self.asked, []
        return asked

    def reloaded(self, seat, settings):
        self.settings = settings

    def profile_changed(self, seat, profile):
        self.profiles[seat] = profile

    def view(self, viewer):
        places = {str(seat): place for seat, place in self.places.items()}
        return {"places": places, "tick": self.tick, "ballast": str(self.tick % 10) * self.settings.ballast}

    def result(self):
        winners = [seat for seat, place in self.places.items() if place >= self.settings.goal]
        return won_by(winners, self.places, "goal") if winners else None

    def state_hash(self):
        return hash_of(self.view(OMNISCIENT))


class Dash(TickGame):
    """Each command is a stride; the first to the goal wins."""

    id = "dash"
    about = About("Dash", "Stride to the goal.")
    static = STATIC
    settings_type = DashSettings
    host_settings = ("players", "goal", "ballast")
    command_type = Stride
    order_type = Trip | Spend
    chat_commands = (
        ChatCommand("/dash lap", "End a lap"),
        ChatCommand("/dash reload", "Read the settings", True),
    )

    def seats(self, settings):
        return settings.players

    def setup(self, settings, dice):
        return DashMatch(settings)

    def exhibition(self, settings, players, dice):
        match = DashMatch(settings)
        for _ in range(players or 2):
            match.add_bot("normal")
        return match


RACE, DASH = Race(), Dash()
