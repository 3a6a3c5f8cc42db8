"""The streams that browsers get. client/src/games/vip/protocol.ts has their types."""

from functools import partial
from typing import Final

import numpy as np
from msgspec.structs import asdict

from playhall.combat.weapons import ticks
from playhall.games.vip import views
from playhall.games.vip.settings import GUNS
from playhall.games.vip.state import Fiesta
from playhall.kit.game import OMNISCIENT, Json, Viewer
from playhall.world.feed import Feed
from playhall.world.kernels import Records
from playhall.world.senses import Sightlines
from playhall.world.tables import Table, angle, pose_columns, whole

AIRBORNE: Final = 1
SLIDING: Final = 2
PROTECTED: Final = 4
LOUD: Final = 8
RELOADING: Final = 16


class Broadcast:
    def __init__(self, fiesta: Fiesta) -> None:
        self._fiesta = fiesta
        bodies, seats = fiesta.world.bodies, fiesta.settings.seats
        self._flags, self._guns, self._shots = np.zeros((3, seats), np.int64)
        self._sightlines = Sightlines(fiesta.world, seats)
        self._public = np.zeros(seats, np.bool_)
        self._by_team = np.zeros((len(fiesta.teams), seats), np.bool_)
        self._rules = {
            "guns": GUNS,
            "weapons": {name: asdict(weapon) for name, weapon in fiesta.settings.weapons.items()},
            "full_health": fiesta.settings.health.full,
        }
        columns = pose_columns(bodies) | {"pitch": angle(bodies["pitch"])}
        columns |= {"flags": whole(self._flags), "gun": whole(self._guns), "shots": whole(self._shots)}
        tables = {
            "players": Table(bodies["active"], columns, self._visible),
            "grenades": fiesta.grenades.table,
        }
        self.feed = Feed(fiesta.world, tables, self._shared, partial(views.own, fiesta), self._prepare)

    def _shared(self) -> Json:
        return views.standings(self._fiesta) | {"rules": self._rules}

    def _prepare(self) -> None:
        fiesta, world = self._fiesta, self._fiesta.world
        loud_since = world.tick - ticks(fiesta.settings.timing.loud_s)
        seats = fiesta.settings.seats
        flags, guns, shots, teams = [0] * seats, [0] * seats, [0] * seats, [-1] * seats
        for seat, player in fiesta.players.items():
            if hands := player.hands:
                flags[seat] = (
                    PROTECTED * (world.tick < player.protected_until)
                    + LOUD * (player.fired_at > loud_since)
                    + RELOADING * (hands.reload_ticks > 0)
                )
                guns[seat], shots[seat], teams[seat] = GUNS.index(hands.gun.name), player.shots, player.team
        self._flags[:], self._guns[:], self._shots[:] = flags, guns, shots
        self._flags += AIRBORNE * (world.bodies["ground"] < 0) + SLIDING * (world.bodies["slide_ticks"] > 0)
        self._by_team = np.arange(len(fiesta.teams))[:, None] == teams
        self._public = self._flags & LOUD != 0
        for team in fiesta.teams:
            if team.vip is not None:
                self._public[team.vip] = True
            for seat in views.pinged(fiesta, team.number):
                self._by_team[team.number, seat] = True
        self._by_team |= self._public

    def _visible(self, viewer: Viewer) -> Records | None:
        """VIPs and shooters for all; mates and the pinged for a team; the rest when nearly in sight."""
        player = self._fiesta.players.get(viewer)
        if player is None:
            return None if viewer == OMNISCIENT else self._public
        known: Records = self._by_team[player.team]
        return self._sightlines.mask(viewer, known) if player.alive else known
