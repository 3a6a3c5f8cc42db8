"""A room of Toad: who is in it, which level is being played, and one tick of it all."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from playhall.games.toad import bests, moves, views
from playhall.games.toad.bot import Bot
from playhall.games.toad.course import CAMPAIGN, pond
from playhall.games.toad.enemy import ticks
from playhall.games.toad.fight import Fight
from playhall.games.toad.motion.controller import CONTROLLER, FROG_SHAPE
from playhall.games.toad.motion.modes import Button, Grip, Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.orders import Choose, Order, Tune, tuned
from playhall.games.toad.player import Player
from playhall.games.toad.run import Run
from playhall.games.toad.settings import LevelName, Settings
from playhall.games.toad.sky import Sky
from playhall.games.toad.space import ahead, moved
from playhall.games.toad.tutorial import note_deeds
from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.game import Event, Json, Result, Standing, Viewer
from playhall.kit.streams import Stream
from playhall.kit.tick import Entrant, Keep, Request, RoundOver, TickMatch
from playhall.world.roster import Roster
from playhall.world.world import World

INTERMISSION_S: Final = 15
SPAWN_RING_M: Final = 3.4
"""The first seat starts on the checkpoint, and the other seven this far round it."""
UNATTENDED_LIMIT_S: Final = 900
"""A match that ends with its level gives up after this long if only bots are playing."""


class Match(TickMatch[Command]):
    def __init__(self, settings: Settings, dice: Dice) -> None:
        self.world = World(pond(), settings.max_players, settings.motion, CONTROLLER)
        self.roster = Roster(settings.max_players, dice)
        self.players: dict[int, Player] = {}
        self.profiles: dict[int, Json] = {}
        self.summary: Json | None = None
        """How the level went, once it is over."""
        self._untuned, self._dice = settings, dice
        self._bots: dict[int, Bot] = {}
        self._requests: list[Request] = []
        self._result: Result | None = None
        self._undecided = settings.level == "next"
        sky = Sky(settings.enemies, dice.fork("enemies"))
        self.views = views.Views(self, sky)
        self.feed = self.views.feed
        self.fight = Fight(settings, sky, self.players, self.feed.tell)
        self._start("tutorial" if settings.level == "next" else settings.level)
        for _ in range(min(settings.companions, settings.max_players)):
            self.add_bot("normal")

    def _start(self, level: LevelName) -> None:
        self._tune(self._untuned)
        for name in {solid.name for solid in self.world.level.solids} - self.world.switched_off:
            self.world.switch(name, False)
        self.world.switch(level, True)
        self.run, self.summary = Run(level, self.fight, self.feed.tell), None
        for seat in self.players:
            self._spawn(seat)

    def _tune(self, settings: Settings) -> None:
        self.fight.settings = settings
        self.world.tune(settings.motion)

    def _spawn(self, seat: int) -> None:
        home = self.fight.checkpoint
        place = moved(home, ahead(seat * math.tau / 7), SPAWN_RING_M if seat else 0)
        self.world.place(seat, place, shape=FROG_SHAPE)
        frog = self.world.states[seat]
        frog["home_x"], frog["home_y"], frog["home_z"] = home
        self.players[seat] = Player(seat, self.fight.settings.combat.health, self.world.bodies[seat], frog)

    def join(self, entrant: Entrant) -> int:
        seat = self.roster.join(entrant).number
        self._bots.pop(seat, None)
        self.profiles[seat] = entrant.profile
        self._spawn(seat)
        if self._undecided:
            self._undecided = False
            self._start(bests.next_level(entrant.profile))
        return seat

    def leave(self, seat: int) -> None:
        self.roster.leave(seat)
        self.world.remove(seat)
        for by_seat in (self.players, self.profiles, self._bots):
            by_seat.pop(seat, None)

    def link(self, seat: int, connected: bool) -> None:
        self.roster.seats[seat].connected = connected

    def add_bot(self, level: str) -> int:
        seat = self.roster.add_bot(level).number
        self._bots[seat] = Bot(self._dice.fork(f"bot {seat}"))
        self._spawn(seat)
        return seat

    def remove_bot(self, seat: int) -> None:
        self.roster.remove_bot(seat)
        self.leave(seat)

    def bots(self) -> Mapping[int, str]:
        return self.roster.bots()

    def profile_changed(self, seat: int, profile: Json) -> None:
        if seat in self.profiles:
            self.profiles[seat] = profile

    def team(self, seat: int) -> int:
        return 0

    def in_charge(self, seat: int) -> bool:
        """The host, or anyone while the host is away."""
        people = {each.number: each.entrant for each in self.roster.people() if each.entrant}
        return seat in people and (
            people[seat].admin or not any(entrant.admin for entrant in people.values())
        )

    def order(self, seat: int, order: Order) -> None:
        if not self.in_charge(seat):
            raise Refused("Only the host can do that")
        if isinstance(order, Choose):
            self._start(order.level)
        elif self.run.level != "practice":
            raise Refused("Numbers can be tuned in practice only")
        else:
            self._tune(tuned(self.fight.settings, order) if isinstance(order, Tune) else self._untuned)

    def step(self, commands: Mapping[int, Sequence[Command]]) -> Sequence[Event]:
        sent = {**commands, **self._bot_commands()}
        for each in self.roster.rounds(sent, self._idle):
            for seat, command in each.items():
                self._drive(self.players[seat], command)
        self.fight.step()
        moves.carry(self.fight)
        people = self.roster.people()
        self.run.step([seat.number for seat in people if seat.connected] if people else list(self._bots))
        unattended = (
            not people and not self._untuned.carry_on and self.world.tick >= ticks(UNATTENDED_LIMIT_S)
        )
        if self.summary is None and self.run.finished:
            self._finish()
        elif self.summary and self.summary["next"] and self.world.tick >= self.summary["next_tick"]:
            self._start(self.summary["next"])
        elif unattended and self._result is None:
            self._result = Result("out of time", (), self._standings())
        self.fight.sky.remember()
        self.world.advance()
        return self.feed.take_events()

    def _idle(self, seat: int) -> Command:
        """A frog whose link has stalled keeps its lock, and its grip on the heron."""
        player = self.players[seat]
        if not self.roster.seats[seat].connected:
            return Command()
        return Command(buttons=Button.TONGUE * (player.mode == Mode.CLIMB), target=player.target)

    def _bot_commands(self) -> dict[int, list[Command]]:
        """Companions stay on the ground while every person does, so that they never clear a sky alone."""
        if not self._bots:
            return {}
        common = self.views.common()
        people = [self.players[seat.number] for seat in self.roster.people()]
        waiting = bool(people) and all(person.mode < Mode.LAUNCH for person in people)
        return {
            seat: [
                Command()
                if waiting and self.players[seat].mode < Mode.LAUNCH
                else bot.act(self.views.whole(seat, common))[0]
            ]
            for seat, bot in self._bots.items()
        }

    def _drive(self, player: Player, command: Command) -> None:
        before = moves.Before.of(player)
        croak_ticks = player.frog["croak_ticks"]
        near = self.run.near(player, command.target, self.world.tick - command.seen if command.seen else 0)
        self.world.drive(player.seat, command, near)
        if self.run.level == "tutorial":
            note_deeds(self.fight, player, before, command)
        if player.frog["croak_ticks"] > croak_ticks:
            player.deeds["croak"] += 1
            self.fight.tell("croak", player, player.at)
        if player.mode == Mode.LAUNCH != before.mode:
            self.fight.tell("launch", player, player.at)
        if player.mode < Mode.FALL:
            player.chain = 0
        moves.resolve(self.fight, player, before, command, Grip(int(near["grip"])))

    def _standings(self) -> tuple[Standing, ...]:
        scores = [player.score for player in self.players.values()]
        return tuple(
            Standing(
                seat,
                rank=1 + sum(score > player.score for score in scores),
                team=0,
                score=player.score,
                stats={"kills": player.kills, "chain": player.best_chain, "time_s": self.run.time_s},
            )
            for seat, player in sorted(self.players.items())
        )

    def _finish(self) -> None:
        run, settings = self.run, self._untuned
        limited, records = settings.motion.breath_limited, []
        for seat, player in self.players.items():
            # The bonus is for those who took part, not for one who came in as the others landed.
            if player.kills == 0:
                continue
            player.score += run.time_bonus()
            if seat in self.profiles:
                best = bests.stored_best(self.profiles[seat], run.level, limited)
                records += [seat] if best is None or player.score > best.score else []
                outcome = bests.Best(player.score, run.time_s, player.best_chain)
                put = bests.improved(self.profiles[seat], run.level, limited, outcome)
                self.profiles[seat] = self.profiles[seat] | put
                self._requests.append(Keep(seat, put))
        later = CAMPAIGN[CAMPAIGN.index(run.level) + 1 :]
        self.summary = {
            "time_s": run.time_s,
            "bonus": run.time_bonus(),
            "records": records,
            "next": later[0] if later and settings.carry_on else None,
            "next_tick": self.world.tick + ticks(INTERMISSION_S),
        }
        table = "" if run.level == "tutorial" else run.course.title + ("" if limited else " (endless breath)")
        result = Result("finished", tuple(sorted(self.players)), self._standings(), table)
        self.feed.tell({"type": "finished"})
        if settings.carry_on:
            self._requests.append(RoundOver(result))
        else:
            self._result = result

    def requests(self) -> Sequence[Request]:
        requests, self._requests = self._requests, []
        return requests

    def view(self, viewer: Viewer) -> Json:
        return self.views.whole(viewer, self.views.common())

    def stream(self, viewer: Viewer) -> Stream:
        return self.feed.stream(viewer)

    def result(self) -> Result | None:
        return self._result

    def state_hash(self) -> str:
        run = self.run
        progress = run.level, run.stage, run.beaten, run.ticks
        return self.world.state_hash(progress, self.players, self.fight.sky.enemies)
