"""The state machine: what each button does in each mode, and that the browser's twin does the same."""

import random
from functools import cache
from itertools import product

import numpy as np
import pytest

from playhall.games.toad.enemy import Kind
from playhall.games.toad.motion.modes import TRANSITIONS, Button, Grip, Mode
from playhall.games.toad.motion.state import NEAR, Command, enter
from tests.games.toad.scene import Scene, put
from tests.world.twin import Recorder

PRESSES = (Button.DASH, Button.DIVE, Button.TONGUE, Button.LASH)
# The mode, whether it is locked on, and the mode after a press of dash, dive, tongue and lash.
ANSWERS = """
    stand   free    leap    stand   stand   stand
    leap    free    leap    leap    leap    leap
    drop    locked  drop    drop    drop    drop
    tumble  locked  tumble  tumble  tumble  tumble
    launch  locked  launch  launch  launch  launch
    fall    free    dash    dive    fall    fall
    dive    free    dash    dive    fall    fall
    dash    free    dash    dash    dash    dash
    bounce  free    dash    bounce  bounce  bounce
    hover   locked  lunge   slam    reel    lash
    lash    locked  lunge   slam    reel    lash
    bounce  locked  lunge   slam    reel    lash
    lunge   locked  lunge   lunge   lunge   lunge
    reel    locked  reel    reel    reel    reel
    slam    locked  slam    slam    slam    slam
    ride    locked  bounce  ride    ride    ride
    swing   locked  bounce  swing   bounce  bounce
    cling   locked  bounce  cling   cling   cling
    climb   locked  bounce  climb   climb   climb
"""


@pytest.mark.parametrize("line", ANSWERS.strip().splitlines(), ids=lambda line: "-".join(line.split()[:2]))
def test_each_press_starts_its_move_or_is_refused(line):
    name, lock, *expected = line.split()
    answers = []
    for button in PRESSES:
        scene = Scene() if name == "stand" else Scene.aloft()
        if name != "stand":
            put(scene.frog, scene.frog.at, Mode[name.upper()])
        scene.frog.frog["ticks"], scene.frog.body["vy"] = 13, 5
        if lock == "locked":
            scene.target = scene.frog.frog["target"] = scene.enemy(Kind.BEETLE, (10, -20, 0)).id
        scene.tap(button)
        answers.append(scene.frog.mode.name.lower())
    assert answers == expected


def test_a_slam_needs_its_target_to_be_below():
    scene = Scene.aloft()
    scene.lock(scene.enemy(Kind.MIDGE, (10, 8, 0)))
    scene.tap(Button.DIVE)
    assert scene.frog.mode == Mode.HOVER


def test_a_refused_transition_changes_nothing():
    frog = Scene().frog.frog
    for before, after in product(Mode, Mode):
        frog["mode"], frog["ticks"] = before, 7
        legal = after in TRANSITIONS[before]
        assert (enter(frog, after), frog["mode"], frog["ticks"]) == (
            (True, after, 0) if legal else (False, before, 7)
        )


def test_the_launch_is_the_only_way_into_the_aerial_state():
    ways = {(old, new) for old in Mode for new in TRANSITIONS[old] if old < Mode.FALL <= new}
    assert ways == {(Mode.LAUNCH, Mode.FALL)}


@cache
def wild_play(seed=7, count=24_000, **motion):
    """Random sticks, buttons and anchors. Returns the recording and the changes of mode that it made."""
    dice = random.Random(seed)
    scene = Scene("practice", motion=motion)
    recorder, frog, changes = Recorder(scene.match.world), scene.frog, set()
    command, enemy = Command(), [0.0] * 8
    for tick in range(count):
        if tick % 240 == 0:
            spot = dice.uniform(-25, 55), dice.choice((3, 9, 14, 60, 300)), dice.uniform(-20, 25)
            if dice.random() < 0.85:
                put(frog, spot)
            else:
                put(frog, dice.choice(((0, 1, 0), (12, 7.5, -1), (0, 200, 0))), Mode.LEAP)
        if dice.random() < 0.08:
            stick = [dice.choice((0, 127, -127, dice.randint(-127, 127))) for _ in range(2)]
            buttons = sum(button for button in Button if dice.random() < 0.22)
            target = command.target if dice.random() < 0.9 else dice.choice((0, 1, 1, 2))
            command = Command(*stick, dice.randrange(65536), buttons, target)
        if tick % 240 == 0 or dice.random() < 0.005:
            spread_m = dice.choice((3, 6, 20, 55))
            enemy[:3] = [ours + dice.uniform(-spread_m, spread_m) for ours in frog.at]
            enemy[3:] = [
                *(dice.uniform(0, 6.28) for _ in range(3)),
                dice.uniform(1, 5),
                dice.choice(list(Grip)),
            ]
        enemy[0] += 0.05
        near = np.array([(*enemy, *scene.match.run.near(frog, 0, 0).item()[8:])], NEAR)[0]
        before = frog.mode
        recorder.step(command, near)
        changes.add((before, frog.mode))
    return recorder, changes


def test_python_and_typescript_agree_to_the_bit_in_every_mode():
    recorder, changes = wild_play()
    assert {before for before, after in changes if before == after} == set(Mode)
    assert {after for before, after in changes if before != after} == set(Mode)
    recorder.assert_twin_agrees("toad/parity.ts")


def test_they_agree_under_other_tuning():
    other = {"breath_s": 0.3, "leap_s": 0.27, "dash_s": 0.4, "ride_limit_s": 0.5, "launch_s": 1.5}
    wild_play(8, 5000, **other)[0].assert_twin_agrees("toad/parity.ts")


def test_wild_play_never_makes_a_refused_transition():
    # One tick may end a move, begin another and land, so a change may pass through the modes between them.
    passing = {Mode.FALL, Mode.HOVER, Mode.BOUNCE}
    for before, after in wild_play()[1]:
        allowed = {before} | TRANSITIONS[before]
        for _ in range(2):
            allowed = allowed.union(*(TRANSITIONS[mode] for mode in allowed & passing))
        assert after in allowed, before
        assert before >= Mode.LAUNCH or after <= Mode.LAUNCH
