"""One room at the lake, as the hall drives it."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from playhall.games.fishing.bot import THINK_TICKS
from playhall.games.fishing.commands import Commands
from playhall.games.fishing.orders import ClickSign, Order, Wear
from playhall.games.fishing.room import Room
from playhall.games.fishing.rules import items, rod
from playhall.games.fishing.rules.angler import Angler
from playhall.games.fishing.rules.catches import RARES
from playhall.games.fishing.rules.contest import Contest
from playhall.games.fishing.rules.lake import the_lake
from playhall.games.fishing.seating import MAX_SEATS
from playhall.games.fishing.settings import Settings
from playhall.games.fishing.strings import text
from playhall.games.fishing.views import Views
from playhall.kit import (
    Dice,
    Entrant,
    Event,
    Json,
    Refused,
    Request,
    Result,
    Stream,
    TickMatch,
    Viewer,
)
from playhall.world.command import FIRE, SEEN_PER_TICK, USE, WalkCommand
from playhall.world.feed import Feed
from playhall.world.kernels import Records
from playhall.world.tables import Table, pose_columns

SIGN_REACH_M: Final = 30.0
_TURNED_BACK_M_S: Final = 5.0
_HOP_M_S: Final = 3.0


class FishingMatch(TickMatch[WalkCommand]):
    def __init__(self, settings: Settings, dice: Dice) -> None:
        self.room = Room(settings, the_lake(), dice)
        self._seating, self._world = self.room.seating, self.room.seating.world
        self._commands = Commands(self.room)
        self._views = Views(self.room, self._commands)
        self._lines: Json = {}
        bodies = self._world.bodies
        self._feed = Feed(
            self._world,
            {"bodies": Table(bodies["active"], pose_columns(bodies), self._bodies_in_sight)},
            self._views.shared,
            lambda viewer: self._views.private(viewer, self._lines),
            self._gather_lines,
        )

    def join(self, entrant: Entrant) -> int:
        return self.room.arrive(entrant)

    def leave(self, seat: int) -> None:
        self._commands.forget(seat)
        self.room.depart(seat)

    def add_bot(self, level: str) -> int:
        seat = self._seating.seat_bot(level, self.room.venue.lobby)
        self.room.hold_bot_count()
        return seat

    def remove_bot(self, seat: int) -> None:
        self._seating.roster.remove_bot(seat)
        self.room.depart(seat, refill=False)
        self.room.hold_bot_count()

    def bots(self) -> Mapping[int, str]:
        return self._seating.roster.bots()

    def step(self, commands: Mapping[int, Sequence[WalkCommand]]) -> Sequence[Event]:
        room, contest = self.room, self.room.contest
        everyone = {**commands, **self._bot_commands()}
        if contest:
            # Rules are stamped with the tick that the next frame will carry, which is what `seen` counts.
            contest.tick = room.tick + 1
        for turn in self._seating.roster.rounds(everyone, self._world.idle_command):
            self._take_turn(turn)
        if contest:
            self._run(contest)
        self._world.advance()
        room.keep_time()
        for event in room.events:
            self._feed.tell(event.data, event.viewers)
        room.events.clear()
        return self._feed.take_events()

    def order(self, seat: int, order: Order) -> None:
        room = self.room
        if isinstance(order, Wear):
            wardrobe = self._seating.wardrobes[seat]
            room.requests.append(wardrobe.wear(order.part, order.colour, room.settings.rewards))
        elif isinstance(order, ClickSign):
            self._click_sign(seat, order.index)
        else:
            room.enter(seat)

    def chat_command(self, seat: int, line: str) -> None:
        self._commands.run(seat, line)

    def requests(self) -> Sequence[Request]:
        requests, self.room.requests = self.room.requests, []
        return requests

    def reloaded(self, seat: int, settings: Settings) -> None:
        self.room.retune(settings)
        self.room.say(text("reloaded"), seat)

    def profile_changed(self, seat: int, profile: Json) -> None:
        if wardrobe := self._seating.wardrobes.get(seat):
            wardrobe.update(profile)

    def view(self, viewer: Viewer) -> Json:
        views = self._views
        return views.whole(viewer, views.shared(), views.lines(), views.bodies())

    def stream(self, viewer: Viewer) -> Stream:
        return self._feed.stream(viewer)

    def result(self) -> Result | None:
        return self.room.result

    def state_hash(self) -> str:
        room, contest = self.room, self.room.contest
        fishing = contest and (contest.anglers, contest.traps, contest.beacons, contest.dice.position)
        return self._world.state_hash(room.venue, room.joined, room.starts_at, room.last, fishing)

    def _gather_lines(self) -> None:
        self._lines = self._views.lines()

    def _bodies_in_sight(self, viewer: Viewer) -> Records | None:
        return np.arange(MAX_SEATS) == viewer if self._views.is_blind(viewer) else None

    def _bot_commands(self) -> dict[int, Sequence[WalkCommand]]:
        views, tick, minds = self._views, self.room.tick, self._seating.minds
        if self.room.contest is None:
            return {}
        if minds and tick % THINK_TICKS == 0:
            parts = views.shared(), views.lines(), views.bodies()
            for seat, mind in minds.items():
                mind.think(views.whole(seat, *parts))
        return {seat: (mind.command(tick),) for seat, mind in minds.items()}

    def _take_turn(self, turn: dict[int, WalkCommand]) -> None:
        self._world.walk(turn)
        contest, positions = self.room.contest, self._world.positions.tolist()
        for seat, command in turn.items():
            if contest is None or (angler := contest.anglers.get(seat)) is None:
                continue
            x, angler.y, z = positions[seat]
            if (x == angler.x and z == angler.z) or contest.venue.area.holds(x, z):
                angler.x, angler.z = x, z
            else:
                self._turn_back(contest, angler, x, z)
            angler.seen = command.seen // SEEN_PER_TICK or contest.tick
            pressed, angler.held = command.buttons & ~angler.held, command.buttons
            if pressed:
                self._press(contest, angler, pressed, command.slot)

    def _press(self, contest: Contest, angler: Angler, pressed: int, slot: int) -> None:
        try:
            if pressed & FIRE:
                rod.press(contest, angler, self._seating.aim_of(angler.seat))
            if pressed & USE:
                items.use(contest, angler, slot, self._seating.aim_of(angler.seat))
        except Refused as refusal:
            contest.confide(angler, "refused", text=str(refusal))

    def _turn_back(self, contest: Contest, angler: Angler, x: float, z: float) -> None:
        """Undo a step over the edge, and bounce the angler away from it."""
        edge_x, edge_z = contest.venue.area.nearest(x, z)
        back_x, back_z = np.sign((edge_x - x, edge_z - z)) * _TURNED_BACK_M_S
        self._world.positions[angler.seat] = angler.x, angler.y, angler.z
        self._world.velocities[angler.seat] = back_x, _HOP_M_S if angler.y <= 0.1 else 0, back_z
        contest.confide(angler, "edge", x=edge_x, z=edge_z)

    def _run(self, contest: Contest) -> None:
        room = self.room
        contest.bubbles.step(contest.tick)
        items.age(contest)
        for angler in contest.anglers.values():
            rod.tend(contest, angler)
        if contest.golden and contest.tick == contest.golden.start:
            contest.announce("golden-time")
        for data in (event.data for event in contest.events):
            if data["type"] == "catch" and data["catch"] in RARES:
                room.say(text("rare", name=self._seating.name(data["seat"]), catch=text(data["catch"])))
            elif data["type"] == "hit" and data["item"] == "freeze-ball":
                frozen_ticks = contest.anglers[data["seat"]].frozen_until - contest.tick
                self._world.bodies["frozen_ticks"][data["seat"]] = frozen_ticks
        room.events += contest.events
        contest.events.clear()

    def _click_sign(self, seat: int, index: int) -> None:
        room = self.room
        signs = (room.contest.venue if room.contest else room.venue).signs
        if index >= len(signs):
            raise Refused(text("no-sign"))
        if math.dist(signs[index].at[:2], self._seating.place_of(seat)[:2]) > SIGN_REACH_M:
            raise Refused(text("sign-too-far"))
        if signs[index].kind == "join":
            room.enter(seat)
        else:
            room.quit(seat)
