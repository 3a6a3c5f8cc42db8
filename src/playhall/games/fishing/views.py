"""What is shown. client/src/games/fishing/protocol.ts has the same shapes; times are ticks."""

from functools import lru_cache

import msgspec

from playhall.games.fishing.commands import Commands
from playhall.games.fishing.room import Room
from playhall.games.fishing.rules.angler import Angler
from playhall.games.fishing.rules.combo import combo_multiplier
from playhall.games.fishing.rules.contest import Buoy, Contest
from playhall.games.fishing.rules.venue import Venue
from playhall.games.fishing.settings import Settings
from playhall.games.fishing.wardrobe import PLAIN
from playhall.kit import OMNISCIENT, Json, Viewer


class Views:
    def __init__(self, room: Room, commands: Commands) -> None:
        self._room, self._commands = room, commands
        self._settings: tuple[Settings | None, Json] = None, {}

    def shared(self) -> Json:
        """What everyone may know, the blinded included."""
        room, contest = self._room, self._room.contest
        settings = contest.settings if contest else room.settings
        if self._settings[0] is not settings:
            self._settings = settings, _plain(settings)
        entrants = set(room.entrants())
        return {
            "phase": room.phase,
            "until": contest.until if contest else room.starts_at or 0,
            "settings": self._settings[1],
            "venue": _venue(contest.venue if contest else room.venue),
            "people": {str(seat): self._person(seat, seat in entrants) for seat in room.seating.roster.seats},
            "last": list(room.last),
            "contest": _contest(contest) if contest else None,
        }

    def lines(self) -> Json:
        """Every line as it looks from the bank: never when its fish will bite."""
        anglers = self._room.contest.anglers if self._room.contest else {}
        return {
            str(seat): {
                "x": line.x,
                "z": line.z,
                "phase": line.phase,
                "since": line.since,
                "bubbly": line.bubbly,
            }
            for seat, angler in anglers.items()
            if (line := angler.line)
        }

    def bodies(self) -> Json:
        seating = self._room.seating
        positions = seating.world.positions.round(2).tolist()
        return {str(seat): positions[seat] for seat in seating.roster.seats}

    def is_blind(self, viewer: Viewer) -> bool:
        contest = self._room.contest
        angler = contest.anglers.get(viewer) if contest else None
        return angler is not None and self._room.tick < angler.blind_until

    def private(self, viewer: Viewer, lines: Json) -> Json:
        room, contest = self._room, self._room.contest
        angler = contest.anglers.get(viewer) if contest else None
        wardrobe, wizard = room.seating.wardrobes.get(viewer), self._commands.wizards.get(viewer)
        traps = contest.traps if contest else []
        return {
            "lines": {} if self.is_blind(viewer) else lines,
            "traps": [_buoy(trap) for trap in traps if viewer in (trap.owner, OMNISCIENT)],
            "angler": _own(contest, angler) if contest and angler else None,
            "purse": {"emeralds": wardrobe.emeralds, "owned": wardrobe.owned} if wardrobe else None,
            "admin": wardrobe is not None and room.seating.is_admin(viewer),
            "wizard": wizard.prompt() | {"draft": _venue(wizard.draft)} if wizard and not contest else None,
        }

    def whole(self, viewer: Viewer, shared: Json, lines: Json, bodies: Json) -> Json:
        """A viewer's view, from parts that are gathered once for all the bots that think in a tick."""
        if self.is_blind(viewer):
            bodies = {str(viewer): bodies[str(viewer)]}
        return (
            shared | self.private(viewer, lines) | {"tick": self._room.tick, "seat": viewer, "bodies": bodies}
        )

    def _person(self, seat: int, joined: bool) -> Json:
        seating = self._room.seating
        wardrobe = seating.wardrobes.get(seat)
        worn = wardrobe.worn if wardrobe else {"rod": PLAIN, "float": PLAIN}
        return {"name": seating.name(seat), "bot": wardrobe is None, "joined": joined, **worn}


def _plain(value: msgspec.Struct) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value), type=dict)


@lru_cache(maxsize=64)
def _venue(venue: Venue) -> Json:
    return _plain(venue)


def _buoy(buoy: Buoy) -> Json:
    return {"owner": buoy.owner, "x": buoy.x, "z": buoy.z, "until": buoy.until}


def _contest(contest: Contest) -> Json:
    return {
        "golden_until": contest.golden.stop if contest.tick in contest.golden else 0,
        "anglers": {
            str(seat): _rival(contest, contest.anglers[seat], place)
            for seat, place in contest.places().items()
        },
        "bubbles": [
            {"start": list(patch.start), "end": list(patch.end), "since": patch.since, "until": patch.until}
            for patch in contest.bubbles.patches
        ],
        "beacons": [_buoy(beacon) for beacon in contest.beacons],
        "balls": [{"x": b.x, "z": b.z, "dx": b.dx, "dz": b.dz, "since": b.since} for b in contest.balls],
    }


def _rival(contest: Contest, angler: Angler, place: int) -> Json:
    return {
        "place": place,
        "points": angler.tenths / 10,
        "combo": angler.combo.current(contest.tick),
        "blind_until": angler.blind_until,
        "frozen_until": angler.frozen_until,
        "immune_until": angler.immune_until,
    }


def _own(contest: Contest, angler: Angler) -> Json:
    return {
        "items": list(angler.items),
        "casting": angler.line is not None,
        "held": angler.held,
        "ready_at": angler.ready_at,
        "combo_until": angler.combo.until,
        "multiplier": combo_multiplier(angler.combo.current(contest.tick), contest.settings.combo),
        "lucky": angler.lucky,
        "luck_until": angler.luck_until,
    }
