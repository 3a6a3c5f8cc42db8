"""Plays Toad in a real browser against a real room, with the test driving the clocks of both."""

import json
from pathlib import Path

from tests.harness.clients import until

KEYS = {
    "forward": "w",
    "dash": "Space",
    "tongue": "e",
    "dive": "Shift",
    "lock": "f",
    "lash": "c",
    "croak": "q",
    "switch": "r",
    "left": "a",
    "right": "d",
    "back": "s",
    "tune": "t",
}
PAD_BUTTONS = {"dash": 0, "dive": 1, "tongue": 2, "croak": 3, "switch": 5, "lock": 6, "lash": 7}
PAD_AXES = {"forward": (1, -1), "back": (1, 1), "left": (0, -1), "right": (0, 1)}
PREFERENCES = {"format": 1, "showNetwork": True, "resolution": 1}


class Lockstep:
    """The browser runs `stride` ticks ahead before it hears from the room, as over a slow link."""

    def __init__(
        self, tabs, server, match_id, user, gamepad=False, stride=10, size=(640, 360), preferences=PREFERENCES
    ):
        self.server, self.match_id, self.gamepad, self.stride = server, match_id, gamepad, stride
        self.room = server.room(match_id)
        self.match = self.room.match
        self.modes = set()
        self.page = tabs.open(server, None, user, size=size)
        self.page.add_init_script(path=Path(__file__).with_name("lockstep.js"))
        self.page.add_init_script(
            f"localStorage['playhall.preferences'] = {json.dumps(json.dumps(preferences))}"
        )
        self.page.goto(f"/matches/{match_id}/play")
        self.page.locator("#play-cover[hidden]").wait_for(state="attached")
        (self.seat,) = (seat.number for seat in self.match.roster.people())
        server.pause(match_id)
        server.step(match_id, self.room.tick % 2)
        self._sent = self._snapshots = self._owed = 0
        self._frame(0)
        self._snapshots = self.page.evaluate("() => lockstep.received()")

    @property
    def player(self):
        return self.match.players[self.seat]

    def change(self, function):
        """Changes the match between two steps, and lets the browser see the result."""
        outcome = self.server.call(function)
        self.run(2 * self.stride)
        return outcome

    def _frame(self, ticks, paint=False):
        self.page.evaluate("(given) => lockstep.frame(...given)", [ticks, paint, self._snapshots])
        self._sent += ticks

    def run(self, ticks, paint=False):
        """`ticks` must be even. With `paint`, the last frame is really drawn."""
        queue = self.room.occupant_at(self.seat).commands
        while ticks > 0:
            stride = min(ticks, self.stride)
            ticks -= stride
            self._frame(stride, paint and ticks == 0)
            until(lambda: queue.received >= self._sent)
            stride, self._owed = stride + self._owed, 0
            self.server.call(self._step, stride)
            self._snapshots += stride // 2

    def run_ahead(self, ticks):
        """The mode that the browser shows after this many ticks of which the room has stepped none."""
        self._frame(ticks)
        self._owed += ticks
        return self.page.get_attribute(".shell", "data-mode")

    def _step(self, ticks):
        for _ in range(ticks):
            self.room.step()
            self.modes.add(self.player.mode)

    def until(self, condition, limit_s=10):
        for _ in range(round(limit_s * 60 / self.stride)):
            if condition():
                return
            self.run(self.stride)
        raise AssertionError(f"still waiting after {limit_s} s: {self.match.view(self.seat)['me']}")

    def hold(self, action, down=True):
        if not self.gamepad:
            (self.page.keyboard.down if down else self.page.keyboard.up)(KEYS[action])
        elif action in PAD_AXES:
            axis, way = PAD_AXES[action]
            self.page.evaluate("([axis, tilt]) => { lockstep.pad.axes[axis] = tilt }", [axis, way * down])
        else:
            script = "([button, pressed]) => { lockstep.pad.buttons[button] = { pressed } }"
            self.page.evaluate(script, [PAD_BUTTONS[action], down])

    def tap(self, action):
        self.hold(action)
        self.run(2)
        self.hold(action, False)
        self.run(2)

    def corrections(self):
        return int(self.page.inner_text(".hud-network").split()[-1])
