"""Runs TypeScript under Node, and compares a controller with its twin there."""

import contextlib
import hashlib
import json
import subprocess
from pathlib import Path

import numpy as np
from msgspec.structs import asdict

from playhall.world.body import BODY

CLIENT_TESTS = Path(__file__).parents[2] / "client" / "tests"


def run_typescript(file, argument):
    """What the default export of client/tests/FILE returns for this JSON argument."""
    command = ["node", CLIENT_TESTS / "world" / "run.mjs", CLIENT_TESTS / file]
    done = subprocess.run(command, input=json.dumps(argument), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@contextlib.contextmanager
def typescript(file):
    """The same as a function to call again and again, with the module's state kept in between."""
    command = ["node", CLIENT_TESTS / "world" / "run.mjs", CLIENT_TESTS / file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def call(**argument):
            print(json.dumps(argument), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call


class Recorder:
    """Steps body 0 of a world. Between steps a test may place, push or set anything on it."""

    def __init__(self, world):
        self.world = world
        self.fields = [*BODY.names, *world.states.dtype.names]
        self.steps, self.hashes = [], []
        self._left = np.full(len(self.fields), np.nan)

    def _state(self):
        return np.concatenate((self.world.numbers[0], self.world.state_numbers[0]))

    def step(self, command, anchor=None):
        state = self._state()
        changed = np.flatnonzero(state.view("i8") != self._left.view("i8"))
        shown = None if anchor is None else dict(zip(anchor.dtype.names, anchor.item(), strict=True))
        self.steps.append((asdict(command), {self.fields[i]: state[i] for i in changed}, shown))
        if self.world.controller:
            self.world.drive(0, command, anchor)
        else:
            self.world.walk({0: command})
        self._left = self._state()
        self.hashes.append(hashlib.sha256(self._left).hexdigest()[:12])

    def assert_twin_agrees(self, file):
        """FILE's default export is `(recording) => replay(CONTROLLER, recording)`: see world/parity.ts."""
        world = self.world
        recording = {"level": world.level.source, "tuning": world.tuning_by_name, "fields": self.fields}
        theirs = run_typescript(file, recording | {"steps": self.steps})
        for number, (ours, twin) in enumerate(zip(self.hashes, theirs, strict=True)):
            assert ours == twin, f"the bits first differ at step {number}: {self.steps[number]}"
