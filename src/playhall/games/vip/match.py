"""One match: the hall's calls, turned into the rules'."""

from collections.abc import Mapping, Sequence
from typing import Final

import msgspec

from playhall.games.vip import contest, fighting, lineup, views
from playhall.games.vip.bot import THINK_TICKS, Bot
from playhall.games.vip.broadcast import Broadcast
from playhall.games.vip.deploying import deploy
from playhall.games.vip.orders import Arrange, Deploy, Order
from playhall.games.vip.settings import Settings
from playhall.games.vip.state import Fiesta
from playhall.games.vip.succession import draw_vips
from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.game import Event, Json, Result, Viewer
from playhall.kit.streams import Stream
from playhall.kit.tick import Entrant, TickMatch
from playhall.world.command import WalkCommand
from playhall.world.pilot import SKILLS

_RESUPPLY_TICKS: Final = 10


class VipMatch(TickMatch[WalkCommand]):
    def __init__(self, settings: Settings, dice: Dice) -> None:
        self.fiesta = Fiesta(settings, dice, lambda data, viewers: self._feed.tell(data, viewers))
        self._feed = Broadcast(self.fiesta).feed
        self._crates = self.fiesta.world.level.zones_tagged("ammo")
        self._bots: dict[int, Bot] = {}

    def join(self, entrant: Entrant) -> int:
        seat = lineup.seat_person(self.fiesta, entrant)
        self._bots = {number: bot for number, bot in self._bots.items() if number in self.bots()}
        return seat

    def leave(self, seat: int) -> None:
        if self.fiesta.settings.bots:
            lineup.hand_to_bot(self.fiesta, seat)
            self._wake_bot(seat)
        else:
            lineup.remove(self.fiesta, seat)

    def add_bot(self, level: str) -> int:
        if level not in SKILLS:
            raise Refused(f"A bot is {', '.join(SKILLS)}")
        seat = lineup.seat_bot(self.fiesta, level)
        self._wake_bot(seat)
        return seat

    def _wake_bot(self, seat: int) -> None:
        fiesta = self.fiesta
        dice = fiesta.dice.fork(f"bot {seat} at {fiesta.world.tick}")
        self._bots[seat] = Bot(fiesta.roster.seats[seat].bot_level, dice, fiesta.settings.weapons)

    def remove_bot(self, seat: int) -> None:
        self.fiesta.roster.remove_bot(seat)
        lineup.remove(self.fiesta, seat)
        del self._bots[seat]

    def bots(self) -> Mapping[int, str]:
        return self.fiesta.roster.bots()

    def team(self, seat: int) -> int:
        return self.fiesta.players[seat].team

    def order(self, seat: int, order: Order) -> None:
        fiesta = self.fiesta
        if fiesta.phase == "over":
            raise Refused("The match is over")
        if isinstance(order, Arrange):
            if not views.is_host(fiesta, seat):
                raise Refused("Only the host can arrange the teams")
            lineup.arrange(fiesta, order.seat, order.team)
        else:
            deploy(fiesta, fiesta.players[seat], order)
            contest.start(fiesta)

    def step(self, commands: Mapping[int, Sequence[WalkCommand]]) -> Sequence[Event]:
        fiesta, world = self.fiesta, self.fiesta.world
        if fiesta.phase in ("playing", "overtime"):
            self._play({**commands, **self._bot_commands()})
        world.advance()
        contest.watch_clock(fiesta)
        return self._feed.take_events()

    def _bot_commands(self) -> dict[int, Sequence[WalkCommand]]:
        """Bots take turns to think, which bounds their work in a step. At the start all deploy at once."""
        fiesta, senses = self.fiesta, None
        for seat, bot in self._bots.items():
            if (fiesta.world.tick + seat) % THINK_TICKS == 0 or not bot.has_thought:
                senses = senses or views.Senses(fiesta)
                for order in bot.think(senses.of(seat)):
                    deploy(fiesta, fiesta.players[seat], msgspec.convert(order, Deploy))
        return {seat: (bot.command(),) for seat, bot in self._bots.items() if fiesta.players[seat].hands}

    def _play(self, commands: Mapping[int, Sequence[WalkCommand]]) -> None:
        fiesta, world = self.fiesta, self.fiesta.world
        for batch in fiesta.roster.rounds(commands, self._idle):
            world.walk(batch)
            # Alternating the order gives no seat the first shot in every duel.
            for seat in reversed(batch) if world.tick % 2 else batch:
                fighting.handle(fiesta, fiesta.players[seat], batch[seat])
        fighting.fly_grenades(fiesta)
        fiesta.health.regenerate(world.tick)
        for seat in range(world.tick % _RESUPPLY_TICKS, fiesta.settings.seats, _RESUPPLY_TICKS):
            if seat in fiesta.players:
                fighting.resupply(fiesta, fiesta.players[seat], self._crates)
        draw_vips(fiesta)

    def _idle(self, seat: int) -> WalkCommand:
        hands = self.fiesta.players[seat].hands
        return msgspec.structs.replace(self.fiesta.world.idle_command(seat), slot=hands.slot if hands else 0)

    def view(self, viewer: Viewer) -> Json:
        return views.standings(self.fiesta) | views.Senses(self.fiesta).of(viewer)

    def stream(self, viewer: Viewer) -> Stream:
        return self._feed.stream(viewer)

    def result(self) -> Result | None:
        return self.fiesta.result

    def state_hash(self) -> str:
        fiesta = self.fiesta
        arrays = fiesta.health.points, fiesta.grenades.rows
        return fiesta.world.state_hash(
            *arrays, fiesta.players, fiesta.teams, fiesta.phase, fiesta.dice.position
        )
