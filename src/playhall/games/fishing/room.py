"""A room's round of waiting, counting down, fishing and paying out."""

from typing import Literal

import msgspec

from playhall.games.fishing.rules.contest import Contest
from playhall.games.fishing.rules.lake import Lake
from playhall.games.fishing.rules.scoring import prize
from playhall.games.fishing.rules.venue import Venue, own_venue, stored_venue
from playhall.games.fishing.seating import Seating
from playhall.games.fishing.settings import Settings, ticks
from playhall.games.fishing.strings import text
from playhall.games.fishing.wardrobe import PROFILE_FORMAT
from playhall.kit import Dice, Entrant, Event, Json, Keep, Refused, Request, Result, RoundOver, Say, Standing


class Room:
    def __init__(self, settings: Settings, lake: Lake, dice: Dice) -> None:
        self.settings, self.lake, self._dice = settings, lake, dice
        self.seating = Seating(lake, settings.game.max_players, dice)
        self.venue = own_venue(lake)
        self.fill_to = settings.bots.fill_to
        self.joined: list[int] = []
        """The people who have joined. Bots follow them in."""
        self.starts_at: int | None = None
        self.contest: Contest | None = None
        self.contests_begun = 0
        self.last: list[Json] = []
        """How the last finished contest came out, until the next begins."""
        self.result: Result | None = None
        self.requests: list[Request] = []
        self.events: list[Event] = []
        self._called_minutes: float | None = None
        """Set by /fpb start, which also waives min-players."""
        self._contests_finished = 0
        self._unattended = False
        self._fill()

    @property
    def tick(self) -> int:
        return self.seating.world.tick

    @property
    def phase(self) -> Literal["waiting", "countdown", "running"]:
        return "running" if self.contest else "waiting" if self.starts_at is None else "countdown"

    def entrants(self) -> list[int]:
        if self.contest:
            return list(self.contest.anglers)
        return [*self.joined, *self.seating.minds] if self.joined or self._unattended else []

    def say(self, line: str, seat: int | None = None) -> None:
        self.requests.append(Say(line, seat))

    def arrive(self, entrant: Entrant) -> int:
        if self.seating.roster.free_seat() is None and self.seating.minds:
            self.depart(max(self.seating.minds), refill=False)
        saved = entrant.profile.get("setup") if entrant.host else None
        venue = stored_venue(self.lake, saved) if saved else None
        if venue:
            self._adopt(venue)
        seat = self.seating.seat_person(entrant, self.venue.lobby)
        if saved and venue is None:
            self.say(text("setup-unusable"), seat)
        return seat

    def depart(self, seat: int, *, refill: bool = True) -> None:
        self._withdraw(seat)
        self.seating.unseat(seat)
        if refill:
            self._fill()

    def enter(self, seat: int) -> None:
        if seat in self.joined:
            raise Refused(text("already-joined"))
        self.joined.append(seat)
        self.say(text("joined-late" if self.contest else "joined"), seat)
        if self.contest:
            self._admit(self.contest, [seat])
        self._fill()

    def quit(self, seat: int) -> None:
        if seat not in self.joined:
            raise Refused(text("not-joined"))
        if self.contest:
            self.seating.move([seat], self.venue.lobby, self.lake.bounds)
        self.say(text("left"), seat)
        self._withdraw(seat)
        self._fill()

    def call(self, seat: int, minutes: float) -> None:
        """An admin's start. With nobody joined, it joins the admin."""
        if self.contest:
            raise Refused(text("already-running"))
        if not self.joined:
            self.enter(seat)
        self._called_minutes = minutes
        self.say(text("starting", name=self.seating.name(seat), minutes=minutes))

    def play_unattended(self) -> None:
        """Let the bots fish with no person among them."""
        self._unattended = True
        self._called_minutes = self.settings.game.default_duration

    def stop(self, why: str = "stopped") -> None:
        if self.phase == "waiting" and self._called_minutes is None:
            raise Refused(text("not-running"))
        self.say(text(why))
        self.events.append(Event({"type": "stopped"}))
        self._clear()

    def retune(self, settings: Settings) -> None:
        """A running contest holds on to the settings that it began with."""
        if settings.bots != self.settings.bots:
            self.fill_to = settings.bots.fill_to
        self.settings = settings
        self._fill()

    def hold_bot_count(self) -> None:
        """Make the present number of bots the one to keep, after the host has added or removed one."""
        self.fill_to = len(self.seating.minds) + max(1, len(self.joined))

    def set_up(self, venue: Venue, seat: int) -> None:
        self._adopt(venue)
        host = self.seating.host()
        if host is not None:
            stored = (
                None if venue == own_venue(self.lake) else msgspec.json.decode(msgspec.json.encode(venue))
            )
            self.requests.append(Keep(host, put={"format": PROFILE_FORMAT, "setup": stored}))
        self.say(text("setup-unsaved" if host is None else "setup-saved"), seat)

    def keep_time(self) -> None:
        """Move from phase to phase, once a tick."""
        if self.contest:
            if self.tick >= self.contest.until:
                self._finish(self.contest)
            return
        needed = 1 if self._called_minutes else self.settings.game.min_players
        if self.result or len(self.entrants()) < needed:
            if self.starts_at is not None:
                self.say(text("countdown-cancelled"))
            self.starts_at = self._called_minutes = None
            return
        if self.starts_at is None:
            self.starts_at = self.tick + ticks(self.settings.game.countdown_seconds)
        if self.tick >= self.starts_at:
            self._begin()

    def _adopt(self, venue: Venue) -> None:
        lobby_moved, self.venue = venue.lobby != self.venue.lobby, venue
        if lobby_moved and not self.contest:
            self._send_bots_to_lobby()

    def _send_bots_to_lobby(self) -> None:
        for seat in self.seating.minds:
            self.seating.stand_aside(seat, self.venue.lobby)

    def _begin(self) -> None:
        length = max(1, ticks(60 * (self._called_minutes or self.settings.game.default_duration)))
        self.contests_begun += 1
        dice, entrants = self._dice.fork(f"contest {self.contests_begun}"), self.entrants()
        self.contest = Contest(self.settings, self.lake, self.venue, dice, self.tick, length)
        self.starts_at, self.last = None, []
        self._admit(self.contest, entrants)
        self.events.append(Event({"type": "started"}))

    def _admit(self, contest: Contest, seats: list[int]) -> None:
        self.seating.move(seats, contest.venue.spawn, contest.venue.area)
        for seat in seats:
            angler = contest.enter(seat, self.seating.name(seat))
            angler.x, angler.y, angler.z = self.seating.world.position(seat)

    def _withdraw(self, seat: int) -> None:
        if self.contest and seat in self.contest.anglers:
            self.contest.withdraw(seat)
        if seat in self.joined:
            self.joined.remove(seat)
            if self.contest and not self.joined and not self._unattended:
                self.stop("abandoned")

    def _finish(self, contest: Contest) -> None:
        standings = []
        for seat, place in contest.places().items():
            angler, points = contest.anglers[seat], contest.anglers[seat].tenths / 10
            emeralds = prize(place, angler.tenths, contest.settings.rewards.emeralds)
            stats = {"catches": angler.catches, "rares": angler.rares, "best_combo": angler.combo.best}
            standings.append(Standing(seat, place, seat, points, stats))
            row = {"seat": seat, "name": angler.name, "place": place, "points": points, "emeralds": emeralds}
            self.last.append(row | stats)
            if emeralds and seat in self.seating.wardrobes:
                self.requests.append(self.seating.wardrobes[seat].pay(emeralds))
                self.say(text("paid", place=place, emeralds=emeralds), seat)
        winners = tuple(standing.seat for standing in standings if standing.rank == 1 and standing.score)
        names = " and ".join(map(self.seating.name, winners))
        self.say(text("won", names=names, points=standings[0].score) if winners else text("nobody-scored"))
        self.events.append(Event({"type": "finished"}))
        result = Result("time", winners, tuple(standings))
        self._contests_finished += 1
        if 0 < self.settings.game.contests <= self._contests_finished:
            self.result = result
        else:
            self.requests.append(RoundOver(result))
        self._clear()

    def _clear(self) -> None:
        if self.contest:
            self.seating.move(self.joined, self.venue.lobby, self.lake.bounds)
            self._send_bots_to_lobby()
        self.contest = self.starts_at = self._called_minutes = None
        self.joined = []
        self._fill()

    def _fill(self) -> None:
        """Between contests, keep just enough bots to make the numbers up. One place is a newcomer's."""
        if self.contest or self.result or self._unattended:
            return
        seating, wanted = self.seating, max(0, self.fill_to - max(1, len(self.joined)))
        while len(seating.minds) > wanted:
            seating.unseat(max(seating.minds))
        while len(seating.minds) < wanted and seating.roster.free_seat() is not None:
            seating.seat_bot(self.settings.bots.skill, self.venue.lobby)
