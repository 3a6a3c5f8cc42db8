"""The /fpb commands."""

import math
from typing import Final

from playhall.games.fishing.room import Room
from playhall.games.fishing.rules.lake import Spot
from playhall.games.fishing.rules.venue import Venue, own_venue, with_area
from playhall.games.fishing.settings import MAX_MINUTES
from playhall.games.fishing.strings import text
from playhall.games.fishing.wizard import Stance, Wizard, changed
from playhall.kit import TICKS_PER_S, ChatCommand, Refused, Reload

_PLAY: Final = ("help", "status", "join", "leave")
_SETUP: Final = ("spawn", "lobby", "area", "fishspot", "sign", "sign leave", "sign remove", "reset")
_WIZARD: Final = ("next", "skip", "cancel")
_ADMIN: Final = ("start", "stop", "reload", "setup", *(f"setup {word}" for word in _SETUP + _WIZARD))

CHAT_COMMANDS: Final = tuple(
    ChatCommand(f"/fpb {words}", text("help-" + words.replace(" ", "-")), admin=words in _ADMIN)
    for words in _PLAY + _ADMIN
)


class Commands:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.wizards: dict[int, Wizard] = {}
        self.corners: dict[int, Spot] = {}
        """The first corner that each admin has marked with /fpb setup area."""

    def forget(self, seat: int) -> None:
        self.wizards.pop(seat, None)
        self.corners.pop(seat, None)

    def run(self, seat: int, line: str) -> None:
        room = self._room
        prefix, *words = line.lower().split() or [""]
        verb, rest = (words[0], " ".join(words[1:])) if words else ("help", "")
        if prefix != "/fpb" or verb not in _PLAY + _ADMIN:
            raise Refused(text("unknown-command", command=line[:40].strip()))
        if verb in _ADMIN and not room.seating.is_admin(seat):
            raise Refused(text("needs-admin", command=f"/fpb {verb}"))
        if rest and verb not in ("start", "setup"):
            raise Refused(text("too-many-words", command=f"/fpb {verb}"))
        match verb:
            case "help":
                self._help(seat)
            case "status":
                room.say(self._status(seat), seat)
            case "join":
                room.enter(seat)
            case "leave":
                room.quit(seat)
            case "start":
                room.call(seat, _minutes(rest) if rest else room.settings.game.default_duration)
            case "stop":
                room.stop()
            case "reload":
                room.requests.append(Reload(seat))
            case _:
                self._set_up(seat, "sign" if rest == "sign join" else rest)

    def _help(self, seat: int) -> None:
        for command in CHAT_COMMANDS:
            allowed = not command.admin or self._room.seating.is_admin(seat)
            if allowed and command.text.split()[-1] not in _WIZARD:
                self._room.say(f"{command.text}: {command.help}", seat)

    def _status(self, seat: int) -> str:
        room, contest, joined = self._room, self._room.contest, len(self._room.entrants())
        if contest is None:
            if room.starts_at is None:
                return text("status-waiting", joined=joined, needed=room.settings.game.min_players)
            seconds = math.ceil((room.starts_at - room.tick) / TICKS_PER_S)
            return text("status-countdown", seconds=seconds, joined=joined)
        places = contest.places()
        leader = contest.anglers[next(iter(places))]
        minutes, seconds = divmod(math.ceil((contest.until - room.tick) / TICKS_PER_S), 60)
        lead = {"name": leader.name, "points": leader.tenths / 10}
        status = text("status-running", minutes=minutes, seconds=seconds, joined=joined, **lead)
        if seat in places:
            status += " " + text("status-own", place=places[seat], points=contest.anglers[seat].tenths / 10)
        return status

    def _set_up(self, seat: int, thing: str) -> None:
        room = self._room
        if thing and thing not in _SETUP + _WIZARD:
            raise Refused(text("unknown-command", command=f"/fpb setup {thing[:30]}"))
        if thing == "cancel" and (seat in self.wizards or seat in self.corners):
            self.forget(seat)
            room.say(text("setup-cancelled"), seat)
            return
        if room.contest:
            raise Refused(text("setup-while-running"))
        stance = Stance(room.seating.place_of(seat), room.seating.aim_of(seat))
        if not thing or thing in _WIZARD:
            self._guide(seat, thing, stance)
        elif thing == "area":
            self._mark_corner(seat, stance.place[:2])
        else:
            reset = thing == "reset"
            self._save(seat, own_venue(room.lake) if reset else changed(room.venue, room.lake, thing, stance))

    def _guide(self, seat: int, word: str, stance: Stance) -> None:
        if not word:
            self.wizards[seat] = Wizard(self._room.venue, self._room.lake)
        wizard = self.wizards.get(seat)
        if wizard is None:
            raise Refused(text("no-wizard"))
        if word == "next":
            wizard.confirm(stance)
        elif word == "skip":
            wizard.skip()
        if wizard.done:
            self._save(seat, wizard.draft)
        else:
            self._room.say(text("wizard-step", **wizard.prompt()), seat)

    def _mark_corner(self, seat: int, corner: Spot) -> None:
        room, first = self._room, self.corners.pop(seat, None)
        if first is None:
            self.corners[seat] = corner
            room.say(text("first-corner"), seat)
            return
        venue = with_area(room.venue, room.lake, first, corner)
        if venue.spawn != room.venue.spawn:
            room.say(text("spawn-moved"), seat)
        if venue.fishspot != room.venue.fishspot:
            room.say(text("fishspot-moved"), seat)
        self._save(seat, venue)

    def _save(self, seat: int, venue: Venue) -> None:
        # A wizard's draft would otherwise undo this change when it finishes.
        self.forget(seat)
        self._room.set_up(venue, seat)


def _minutes(typed: str) -> float:
    try:
        minutes = float(typed)
    except ValueError:
        minutes = math.nan
    if not 0 < minutes <= MAX_MINUTES:
        raise Refused(text("bad-minutes", most=MAX_MINUTES))
    return minutes
