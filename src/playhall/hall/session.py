"""One socket, from its ticket to its close, whatever carries it."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

import msgspec

from playhall.ext import Forbidden
from playhall.hall.buckets import TokenBucket
from playhall.hall.errors import REFUSALS, TooFast, status_of
from playhall.hall.intake import Source
from playhall.hall.matches import news_of
from playhall.hall.messages import PROTOCOL, Alive, Hello, Ping, Request, Speak, read_message, request_id
from playhall.hall.places import Place, take_place
from playhall.hall.tasks import report
from playhall.hall.tickets import Ticket
from playhall.kit import PUBLIC, BadInput, Json

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

HELLO_WITHIN_S = 30
BEAT_EVERY_S = 3
ANSWER_WITHIN_S = 25
MAX_WAITING_REQUESTS = 256
MESSAGES_PER_S = 100
MESSAGE_BURST = 400
encode = msgspec.json.Encoder().encode


class Link(Source, Protocol):
    """The transport. It drops a reader whose backlog grows too large, and then calls `closed`."""

    def send_text(self, data: bytes) -> None: ...

    def send_binary(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Session:
    def __init__(self, hall: "Hall", link: Link) -> None:
        now = hall.clock.monotonic()
        self.ticket: Ticket | None = None
        self.send_frame = link.send_binary
        self.link = link
        self._hall = hall
        self._open = True
        self._place: Place | None = None
        self._unsubscribe: Callable[[], None] | None = None
        self._waiting: deque[Hello | Request] = deque()
        self._burst = MESSAGE_BURST * hall.config.rate_scale
        self._requests = TokenBucket(MESSAGES_PER_S * hall.config.rate_scale, self._burst, now)
        self._lines = TokenBucket(1, 10, now)
        self._beat = 0
        self._beat_at = now
        self._answered = True
        self._packets = 0
        """Since the last sweep, a second ago."""

    def send(self, message: Json) -> None:
        self.link.send_text(encode(message))

    def end(self, reason: str, detail: str) -> None:
        """Close, and say why. After any reason but "restart" and "silent", a client should not come back."""
        if self._open:
            self.send({"type": "bye", "reason": reason, "detail": detail})
            self.link.close()
            self.closed()

    def closed(self) -> None:
        if self._open:
            self._open = False
            self._hall.sessions.forget(self)
            if self._unsubscribe:
                self._unsubscribe()
            if self._place:
                self._place.leave()

    def on_binary(self, packet: bytes) -> None:
        self._packets += 1
        if not self._open or self._packets > self._burst:
            return
        try:
            if self._place is None:
                raise BadInput("The first message must be a hello")
            if self._place.receive is None:
                raise BadInput("Only a player of a real-time game sends commands")
            self._place.receive(packet)
        except BadInput as error:
            self.end("malformed", str(error))

    def on_text(self, data: bytes) -> None:
        if not self._open:
            return
        try:
            message = read_message(data)
            if isinstance(message, Alive):
                self._answered |= message.beat == self._beat
                return
            if len(self._waiting) >= MAX_WAITING_REQUESTS or not self._requests.take(
                self._hall.clock.monotonic()
            ):
                raise TooFast("Too many messages; slow down")
            if isinstance(message, Hello) != (self.ticket is None and not self._waiting):
                raise BadInput("The first message, and no other, must be a hello")
        except (BadInput, TooFast) as error:
            self._refuse(request_id(data) if self._place else None, error)
            return
        if isinstance(message, Ping):
            self.send({"type": "reply", "id": message.id, "answer": None})
            return
        self._waiting.append(message)
        if len(self._waiting) == 1:
            self._hall.tasks.spawn(self._work())

    def sweep(self, now: float) -> None:
        """The server drives the heartbeat, because a hidden tab's timers may run once a minute."""
        self._packets = 0
        if not self._open:
            return
        if self.ticket is None:
            if now - self._beat_at > HELLO_WITHIN_S:
                self.end("silent", "No ticket was presented.")
        elif not self._answered:
            if now - self._beat_at > ANSWER_WITHIN_S:
                self.end("silent", "The connection stopped answering.")
        elif now - self._beat_at >= BEAT_EVERY_S:
            self._beat, self._beat_at, self._answered = self._beat + 1, now, False
            self.send({"type": "beat", "beat": self._beat})

    async def _work(self) -> None:
        """Requests are answered in the order sent."""
        while self._waiting and self._open:
            message = self._waiting[0]
            try:
                if isinstance(message, Hello):
                    await self._greet(message)
                else:
                    self.send({"type": "reply", "id": message.id, "answer": await self._answer(message)})
            except Exception as error:
                self._refuse(message.id if isinstance(message, Request) else None, error)
            self._waiting.popleft()

    def _refuse(self, request: int | None, error: Exception) -> None:
        status, detail = status_of(error), str(error)
        if not isinstance(error, REFUSALS):
            report("socket request", error)
            detail = "The server ran into an error; nothing was changed."
        if request is None:
            self.end({400: "malformed", 500: "restart", 503: "restart"}.get(status, "refused"), detail)
        else:
            self.send({"type": "reply", "id": request, "status": status, "detail": detail})

    async def _greet(self, hello: Hello) -> None:
        if hello.protocol != PROTOCOL:
            raise Forbidden(f"This server speaks protocol {PROTOCOL}, not {hello.protocol}. Reload the page.")
        hall = self._hall
        ticket = self.ticket = hall.sessions.check_ticket(hello.ticket)
        # News that comes while the place is being prepared is newer than the record read, and follows it.
        early: list[Json] = []
        stop_collecting = hall.bus.subscribe(f"match:{ticket.match}", lambda news: early.append(news))
        try:
            match = await hall.matches.get(ticket.match)
            place = await take_place(hall, self, match, ticket.player, hello.views)
            history = await hall.chat.history(match.id, place.viewer)
            async with place.entering() as state:
                if not self._open:
                    return
                self._place = place
                about = {"viewer": place.viewer, "match": news_of(match), "chat": history}
                self.send({"type": "welcome", **about, **state})
                place.enter()
                if self._open:
                    self._unsubscribe = hall.bus.subscribe(f"match:{match.id}", self._hear)
                for news in early:
                    self._hear(news)
        finally:
            stop_collecting()

    def _hear(self, news: Json) -> None:
        viewers = news.get("viewers")
        if news["type"] == "bye":
            self.end(news["reason"], news["detail"])
        elif self._place and (viewers is None or max(self._place.viewer, PUBLIC) in viewers):
            self.send(news)

    async def _answer(self, request: Request) -> Any:
        assert self._place and self.ticket
        if not isinstance(request, Speak):
            return await self._place.answer(request)
        if self.ticket.player is None:
            raise Forbidden("Sign in to chat")
        if request.text.startswith("/"):
            return self._place.chat_command(request.text)
        if not self._lines.take(self._hall.clock.monotonic()):
            raise TooFast("You are sending messages too quickly")
        viewers = await self._place.audience(request.team)
        return await self._hall.chat.say(self.ticket.match, self.ticket.player, request.text, viewers)
