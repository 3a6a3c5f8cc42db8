"""One real-time match: its people and its frames."""

import secrets
from typing import TYPE_CHECKING, Any, Protocol

import msgspec
from msgspec.structs import replace

from playhall.ext import Forbidden, Match, Player, Seat
from playhall.hall.catalog import AnyTickGame
from playhall.hall.commands import CommandQueue, packet_decoder
from playhall.hall.frames import HEADER, WHOLE
from playhall.hall.intake import Source
from playhall.hall.pace import Pace
from playhall.hall.recorder import Recorder
from playhall.hall.room_clerk import RoomClerk
from playhall.hall.tasks import report
from playhall.kit import TICKS_PER_S, BadInput, Dice, Entrant, Json, Refused, RoundOver, Stream
from playhall.kit.streams import ViewStream

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

SEAT_HELD_S = 60


class Viewer(Protocol):
    """A player's socket."""

    @property
    def link(self) -> Source: ...

    def send_frame(self, frame: bytes) -> None: ...

    def end(self, reason: str, detail: str) -> None: ...


class Occupant:
    __slots__ = ("absent_since", "commands", "flags", "player", "seat", "stream", "viewer")

    def __init__(self, player: Player, seat: int, commands: CommandQueue, now: float) -> None:
        self.player = player
        self.seat = seat
        self.commands = commands
        self.viewer: Viewer | None = None
        self.stream: Stream | None = None
        self.flags = WHOLE
        self.absent_since = now


class Room:
    def __init__(self, hall: "Hall", game: AnyTickGame, record: Match, settings: Any) -> None:
        self.game = game
        self.record = record
        self.match = game.setup(settings, Dice(secrets.token_hex(16)))
        self.tick = 0
        self.over = False
        self.occupants: dict[str, Occupant] = {}
        self.clerk = RoomClerk(hall, self)
        delay_s = hall.config.spectator_delay_s if game.versus else 0
        self.recorder = Recorder(self.match, round(delay_s * TICKS_PER_S), self.clerk.save_chunk)
        self._hall = hall
        self.departed: list[Seat] = []
        """Those who walked out of a rated match, whose result still counts."""
        self._pace: Pace | None = None
        self._decode = packet_decoder(game.command_type)

    def seats(self) -> tuple[Seat, ...]:
        seats = {seat: Seat(seat, name, bot=True) for seat, name in self.match.bots().items()}
        seats |= {seat.seat: seat for seat in self.departed}
        seats |= {occupant.seat: _seat_of(occupant) for occupant in self.occupants.values()}
        return tuple(seat for _, seat in sorted(seats.items()))

    def join(self, player: Player, profile: Json, friend: int | None) -> None:
        if self.over:
            raise Refused("This match is over")
        if player.id in self.occupants:
            return
        if self.record.rated and self.tick:
            raise Refused("A rated match cannot be joined once it has begun")
        host = player.id == self.record.host
        seat = self.match.join(Entrant(player.name, host, host or player.admin, friend, profile))
        commands = CommandQueue(self._decode, self.tick)
        self.occupants[player.id] = Occupant(player, seat, commands, self._hall.clock.monotonic())
        self.match.link(seat, False)

    def remove(self, seat: int, kick: bool) -> None:
        occupant = self.occupant_at(seat)
        if occupant is None:
            self.match.remove_bot(seat)
            return
        del self.occupants[occupant.player.id]
        if self.record.rated:
            self.departed.append(_seat_of(occupant))
        if kick:
            self.record = replace(self.record, kicked=(*self.record.kicked, occupant.player.id))
        self.match.leave(seat)
        if occupant.viewer:
            occupant.viewer.end(
                "removed", "The host removed you from this room." if kick else "You left the room."
            )
        if not self.occupants and not self.record.rated:
            self.close("Everyone has left.")

    def occupant_at(self, seat: int) -> Occupant | None:
        return next((occupant for occupant in self.occupants.values() if occupant.seat == seat), None)

    def attach(self, occupant: Occupant, viewer: Viewer, views: bool) -> None:
        """A newer socket takes the seat at once: the older may be dead without our knowing yet."""
        replaced, seat = occupant.viewer, occupant.seat
        occupant.viewer, occupant.flags = viewer, WHOLE
        occupant.commands.restart()
        if replaced:
            replaced.end("replaced", "You are playing this match in another tab.")
            self.match.link(seat, False)
        self.match.link(seat, True)
        if self._pace:
            self._pace.intake.add(viewer.link)
        occupant.stream = ViewStream(lambda: self.match.view(seat)) if views else self.match.stream(seat)

    def detach(self, occupant: Occupant, viewer: Viewer) -> None:
        if self._pace:
            self._pace.intake.remove(viewer.link)
        if occupant.viewer is viewer:
            occupant.viewer = occupant.stream = None
            occupant.absent_since = self._hall.clock.monotonic()
            occupant.commands.restart()
            if self._is_playing(occupant):
                self.match.link(occupant.seat, False)

    def order(self, occupant: Occupant, data: object) -> None:
        if self.game.order_type is None:
            raise Refused(f"{self.game.about.title} takes no orders")
        try:
            order = msgspec.convert(data, self.game.order_type)
        except msgspec.ValidationError as error:
            raise BadInput(f"The order is malformed: {error}") from None
        self._check_playing(occupant)
        self.match.order(occupant.seat, order)

    def chat_command(self, occupant: Occupant, line: str) -> None:
        self._check_playing(occupant)
        self.match.chat_command(occupant.seat, line)
        self.clerk.serve(self.match.requests())

    def resume(self) -> None:
        """Step in real time."""
        if self._pace is None:
            self._pace = Pace(self._paced_step)
            for occupant in self.occupants.values():
                if occupant.viewer:
                    self._pace.intake.add(occupant.viewer.link)

    def pause(self) -> None:
        if self._pace:
            self._pace.stop()
            self._pace = None

    def step(self) -> None:
        """One tick. A fault in the game ends this room and no other."""
        self.tick += 1
        try:
            if not self.over:
                self._play()
            else:
                self.recorder.show(self.tick)
        except Exception as error:
            report(f"{self.game.id} room", error)
            self.close("The game ran into an error, and the match was stopped. No rating was changed.")
        if self.over and (self.recorder.drained() or not self.recorder.spectators):
            self._dispose()

    def sweep(self) -> None:
        now = self._hall.clock.monotonic()
        for occupant in list(self.occupants.values()):
            if not (self.over or occupant.viewer) and now - occupant.absent_since > SEAT_HELD_S:
                self.remove(occupant.seat, kick=False)
                self.clerk.save_seats()

    def close(self, detail: str) -> None:
        """End with no result."""
        if not self.over:
            self._end()
            self.clerk.finish(None, self.record.seats, detail)
        self._dispose()

    def _paced_step(self) -> None:
        cpu_before = self._hall.clock.cpu()
        if self._pace:
            self._pace.intake.read()
        self.step()
        self._hall.rooms.load.spent_s += self._hall.clock.cpu() - cpu_before

    def _play(self) -> None:
        tick, occupants = self.tick, self.occupants.values()
        self.match.step({one.seat: one.commands.take(tick) for one in occupants if one.commands.waiting})
        result = self.match.result()
        if requests := self.match.requests():
            if self.record.rated:
                # A rated room plays one round, so that nobody is rated on those after they left.
                result = result or next((one.result for one in requests if isinstance(one, RoundOver)), None)
                requests = [one for one in requests if not isinstance(one, RoundOver)]
            self.clerk.serve(requests)
        if result or self.tick % self.game.ticks_per_frame == 0:
            self._send_frames()
        if result:
            self._end()
            self.clerk.finish(result, self.seats(), None)

    def _send_frames(self) -> None:
        tick, pack = self.tick, HEADER.pack
        for occupant in list(self.occupants.values()):
            if occupant.viewer and occupant.stream:
                header, occupant.flags = pack(occupant.flags, tick, occupant.commands.ack), 0
                occupant.viewer.send_frame(header + occupant.stream.frame())
        self.recorder.record(tick)

    def _end(self) -> None:
        self.over = True
        self.recorder.flush()

    def _dispose(self) -> None:
        self.pause()
        self._hall.rooms.forget(self)

    def _is_playing(self, occupant: Occupant) -> bool:
        return not self.over and self.occupants.get(occupant.player.id) is occupant

    def _check_playing(self, occupant: Occupant) -> None:
        if not self._is_playing(occupant):
            raise Refused("The match is over") if self.over else Forbidden("You have no seat in this match")


def _seat_of(occupant: Occupant) -> Seat:
    player = occupant.player
    return Seat(occupant.seat, player.name, player.id, guest=player.guest, bot=player.bot)
