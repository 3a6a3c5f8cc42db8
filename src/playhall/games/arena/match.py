"""A room of Arena: who is seated, and the order in which the rules run each tick."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct

from playhall.combat.hands import Hands
from playhall.combat.weapons import ticks
from playhall.games.arena import attacks, drops, gunplay, offers, traps, views, waves
from playhall.games.arena.bot import ArenaBot
from playhall.games.arena.run import PLAYER_SIDE, Fighter, Run
from playhall.games.arena.scoring import Tally
from playhall.games.arena.settings import SEATS, ArenaSettings
from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.game import Event, Json, Result, Standing, Viewer
from playhall.kit.streams import Stream
from playhall.kit.tick import Entrant, Keep, Request, TickMatch
from playhall.world.command import WalkCommand
from playhall.world.feed import Feed
from playhall.world.roster import Roster, Seat

_BESTS: Final = ("score", "wave", "chain")
_PROFILE_FORMAT: Final = 1


class Pause(Struct, frozen=True, tag_field="type", tag="pause"):
    paused: bool


class ArenaMatch(TickMatch[WalkCommand]):
    def __init__(self, settings: ArenaSettings, dice: Dice, needs_people: bool = True) -> None:
        self.run = run = Run(settings, dice.fork("run"))
        run.wave.rest_ends = ticks(settings.waves.first_rest_s)
        self._dice, self._needs_people = dice, needs_people
        self._roster = Roster(SEATS, dice)
        self._bots: dict[int, ArenaBot] = {}
        self._kept: dict[int, Json] = {}
        self._requests: list[Request] = []
        self._pause_asked = False
        self._most_players = 0
        self._result: Result | None = None
        tables = views.Tables(run)
        self._feed = Feed(
            run.world,
            tables.by_name,
            lambda: views.shared(run, self.paused),
            lambda viewer: views.private(run, viewer),
            tables.prepare,
        )
        run.listener = self._feed.tell

    @property
    def paused(self) -> bool:
        """One person may stop their own run, and a friend's arrival does not start its first wave.

        It also waits while nobody is connected.
        """
        people = self._roster.people()
        nobody_here = self._needs_people and not any(seat.connected for seat in people)
        return nobody_here or (self._pause_asked and (len(people) == 1 or not self.run.wave.number))

    def join(self, entrant: Entrant) -> int:
        seat = self._roster.join(entrant)
        self._bots.pop(seat.number, None)
        self._pause_asked &= not self.run.wave.number
        self.profile_changed(seat.number, entrant.profile)
        return self._enlist(seat, self._kept[seat.number])

    def add_bot(self, level: str) -> int:
        seat = self._roster.add_bot(level)
        self._bots[seat.number] = ArenaBot(level, self._dice.fork(f"bot {seat.number}"), seat.number)
        return self._enlist(seat, dict.fromkeys(_BESTS, 0))

    def _enlist(self, seat: Seat, best: Json) -> int:
        run, number = self.run, seat.number
        spawn = run.world.level.spawns_tagged("player")[number]
        run.missiles.disown(number)
        run.world.place(number, spawn.at, spawn.yaw_rad, side=PLAYER_SIDE)
        run.health.restore(number)
        run.fighters[number] = Fighter(
            number, seat.name, Hands([run.gun("pistol")]), Tally(run.settings.score), best, run.clock
        )
        self._most_players = max(self._most_players, len(run.fighters))
        run.tell("joined", seat=number, name=seat.name)
        return number

    def leave(self, seat: int) -> None:
        self._keep_bests()
        self._roster.leave(seat)
        self._pause_asked = False
        self._dismiss(seat)

    def remove_bot(self, seat: int) -> None:
        self._roster.remove_bot(seat)
        self._dismiss(seat)

    def _dismiss(self, seat: int) -> None:
        for seated in (self.run.fighters, self._bots, self._kept):
            seated.pop(seat, None)
        self.run.world.remove(seat)
        self.run.missiles.disown(seat)

    def bots(self) -> Mapping[int, str]:
        return self._roster.bots()

    def link(self, seat: int, connected: bool) -> None:
        self._roster.seats[seat].connected = connected
        fighter = self.run.fighters[seat]
        fighter.arriving = not connected and (fighter.arriving or fighter.joined_at == self.run.clock)

    def team(self, seat: int) -> int:
        return 0

    def order(self, seat: int, order: Pause) -> None:
        if order.paused and len(self._roster.people()) > 1:
            raise Refused("Only a solo run can be paused")
        self._pause_asked = order.paused

    def step(self, commands: Mapping[int, Sequence[WalkCommand]]) -> Sequence[Event]:
        if self.run.fighters and not self.paused and self._result is None:
            self._play({**commands, **self._bot_commands()})
        self.run.world.advance()
        return self._feed.take_events()

    def _bot_commands(self) -> dict[int, list[WalkCommand]]:
        for seat, bot in self._bots.items():
            if bot.wants_view:
                bot.think(self.view(seat))
        return {seat: [bot.command()] for seat, bot in self._bots.items()}

    def _play(self, commands: Mapping[int, Sequence[WalkCommand]]) -> None:
        run = self.run
        run.clock += 1
        for batch in self._roster.rounds(commands, run.world.idle_command):
            for seat, command in batch.items():
                fighter = run.fighters[seat]
                run.world.drive(seat, command)
                if not fighter.down:
                    gunplay.use_hands(run, fighter, command)
                    drops.walk_over(run, fighter)
                    offers.use(run, fighter, command.buttons)
        offers.let_go(run)
        attacks.move_enemies(run)
        for impact in run.missiles.step():
            if breed := impact.payload.fired_by:
                attacks.shot_lands(run, impact, breed)
            else:
                gunplay.grenade_lands(run, impact)
        traps.work_traps(run)
        drops.expire_drops(run)
        offers.mend(run)
        if all(fighter.down or fighter.arriving for fighter in run.fighters.values()):
            self._finish()
        elif waves.direct(run):
            self._keep_bests()

    def _finish(self) -> None:
        run = self.run
        scores = [fighter.tally.score for fighter in run.fighters.values()]
        standings = tuple(
            Standing(
                seat,
                1 + sum(score > fighter.tally.score for score in scores),
                0,
                fighter.tally.score,
                {
                    "wave": run.wave.number,
                    "kills": fighter.tally.kills,
                    "best_chain": fighter.tally.best_chain,
                },
            )
            for seat, fighter in run.fighters.items()
        )
        table = "Solo" if self._most_players == 1 else "Co-op"
        self._result = Result(f"Overrun in wave {run.wave.number}", (), standings, table)
        run.over = True
        self._keep_bests()
        run.tell("overrun", wave=run.wave.number)

    def _keep_bests(self) -> None:
        """After each wave too, so that a closed tab loses little."""
        for seat, kept in self._kept.items():
            tally = self.run.fighters[seat].tally
            now = {
                "score": tally.score,
                "wave": self.run.wave.number if tally.kills else 0,
                "chain": tally.best_chain,
            }
            if beaten := {name: now[name] for name in _BESTS if now[name] > kept[name]}:
                self._kept[seat] = kept | beaten
                bests = {f"best_{name}": value for name, value in beaten.items()}
                self._requests.append(Keep(seat, {"format": _PROFILE_FORMAT, **bests}))

    def profile_changed(self, seat: int, profile: Json) -> None:
        if seat in self._roster.seats and seat not in self._bots:
            self._kept[seat] = {name: profile.get(f"best_{name}", 0) for name in _BESTS}

    def requests(self) -> Sequence[Request]:
        requests, self._requests = self._requests, []
        return requests

    def view(self, viewer: Viewer) -> Json:
        return views.seat_view(self.run, viewer, self.paused)

    def stream(self, viewer: Viewer) -> Stream:
        return self._feed.stream(viewer)

    def result(self) -> Result | None:
        return self._result

    def state_hash(self) -> str:
        run = self.run
        return run.world.state_hash(
            run.horde.foes,
            run.health.points,
            run.missiles.rows,
            run.fighters,
            run.drops,
            run.wave,
            run.dice.position,
        )
