"""Two states that differ only in what a viewer cannot see must give that viewer the same bytes.

What is hidden is worked out here from the rules' own words, without the engine's idea of sight.
"""

import copy

import msgspec
import pytest

from playhall.games.wars.commanders import COS
from playhall.games.wars.game import GAME
from playhall.games.wars.tables import TERRAIN, TERRAIN_IDS, UNITS
from playhall.kit import PUBLIC, Dice, Refused
from tests.games.wars.scenes import random_action, random_position, random_unit, wild_action


def point(key):
    return tuple(map(int, key.split(",")))


class Eyes:
    def __init__(self, dump, viewer):
        self.dump, self.fog = dump, dump["rules"]["fog"]
        self.team = dump["players"][viewer]["team"] if viewer >= 0 else PUBLIC
        self.own = {point(key): unit for key, unit in dump["units"].items() if self.friendly(unit["seat"])}

    def friendly(self, seat):
        return seat is not None and self.dump["players"][seat]["team"] == self.team

    def stats(self, seat):
        player = self.dump["players"][seat]
        return COS[player["co"]["id"]].stats(player["power"])

    def kind(self, x, y):
        return TERRAIN_IDS[self.dump["map"]["terrain"][y][x]].kind

    def sees(self, x, y, unit=None):
        if self.friendly(self.dump["sites"].get(f"{x},{y}", {}).get("owner")):
            return True
        hidden = unit and unit["hidden"]
        covered = self.kind(x, y) in ("wood", "reef") and not (unit and UNITS[unit["type"]].domain == "air")
        for (u, v), watcher in self.own.items():
            stats, kind = self.stats(watcher["seat"]), UNITS[watcher["type"]]
            peak = 3 * (kind.captures and self.kind(u, v) == "mountain")
            reach = max(1, kind.vision + stats.vision + peak - (self.dump["weather"] == "rain"))
            if abs(x - u) + abs(y - v) <= (1 if hidden or (covered and not stats.sees_into_cover) else reach):
                return True
        return not self.fog and not hidden


def twin(dump, viewer, dice):
    """The same position to this viewer, with all that it cannot see made up afresh."""
    eyes, other = Eyes(dump, viewer), copy.deepcopy(dump)
    enemies = [
        seat for seat, player in enumerate(dump["players"]) if not eyes.friendly(seat) and not player["out"]
    ]
    units = {
        key: unit
        for key, unit in other["units"].items()
        if eyes.friendly(unit["seat"]) or eyes.sees(*point(key), unit)
    }
    for unit in units.values():
        enemy = not eyes.friendly(unit["seat"])
        blind = enemy and eyes.stats(unit["seat"]).hides_hp
        unit["hp"] = dice.between(1, 100) if blind else (unit["hp"] + 9) // 10 * 10 - dice.below(10)
        if enemy and eyes.fog and (carries := UNITS[unit["type"]].carries):
            unit["cargo"] = [{"type": carries[0], "seat": unit["seat"]}][: dice.below(2)]
    for y, row in enumerate(dump["map"]["terrain"]):
        for x in range(len(row)):
            key = f"{x},{y}"
            kind = dump["sites"].get(key, {}).get("kind") or eyes.kind(x, y)
            if key not in units and kind != "teleporter" and dice.chance(0.4):
                unit = random_unit(dice, dice.choice(enemies), kind)
                if not eyes.sees(x, y, unit):
                    units[key] = unit
            if key in dump["sites"] and not eyes.sees(x, y):
                site = dump["sites"][key]
                other["remembered"][str(eyes.team)].setdefault(key, site)
                if TERRAIN[kind].capturable:
                    other["sites"][key] = site | {
                        "owner": dice.choice([None, *enemies]),
                        "points": dice.between(1, 20),
                    }
                elif kind == "pipe_seam":
                    other["sites"][key] = site | {"points": dice.between(1, 99)}
                elif kind == "silo":
                    other["sites"][key] = site | {"kind": "silo_empty"}
    shuffled = list(units.items())
    dice.shuffle(shuffled)
    other["units"] = dict(shuffled)
    if eyes.fog:
        for seat in enemies:
            other["players"][seat]["funds"] = dice.below(90_000)
            if viewer == PUBLIC or len({player["team"] for player in dump["players"]}) > 2:
                other["players"][seat]["co"]["meter"] = dice.below(400_000)
    return other


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except Refused as refusal:
        return str(refusal)


def everything(state, viewer, probes):
    """All that the viewer can get without changing the match."""
    answers = [
        GAME.view(state, viewer),
        GAME.summary(state),
        GAME.legal(state, viewer) if viewer >= 0 else [],
    ]
    answers += [GAME.query(state, viewer, name, {}) for name in ("orders", "threat", "position", "plan")]
    for at in state.grid.points:
        answers += [attempt(GAME.query, state, viewer, name, {"at": at}) for name in ("details", "threat")]
    for unit, stand in probes:
        answers.append(attempt(GAME.query, state, viewer, "forecast", {"unit": unit, "from": stand}))
    return [msgspec.json.encode(answer) for answer in answers]


def played(seed):
    dice = Dice(seed)
    state = GAME.load(random_position(dice, fog=seed % 4 > 0, width=11))
    for _ in range(dice.below(40)):
        before = GAME.dump(state)
        GAME.apply(state, state.seat, random_action(state, dice), dice)
        if state.outcome:
            return GAME.load(before), dice
    return state, dice


@pytest.mark.parametrize("seed", range(60))
def test_views_legal_lists_and_queries_tell_nothing_hidden(seed):
    state, dice = played(seed)
    dump = GAME.dump(state)
    probes = [
        (point(key), at) for key in dump["units"] for at in (point(key), dice.choice(state.grid.points))
    ]
    for viewer in (state.seat, dice.choice([PUBLIC, (state.seat + 1) % len(state.players)])):
        other = twin(dump, viewer, dice)
        assert other != dump
        assert everything(GAME.load(other), viewer, probes) == everything(state, viewer, probes)


@pytest.mark.parametrize("seed", range(30))
def test_whether_and_why_an_action_is_refused_tells_nothing_hidden(seed):
    state, dice = played(seed)
    dumps = [GAME.dump(state), twin(GAME.dump(state), state.seat, dice)]
    states = [GAME.load(dump) for dump in dumps]
    for _ in range(250):
        action = wild_action(state, dice)
        replies = [attempt(GAME.apply, one, state.seat, action, Dice(0)) for one in states]
        refusals = [reply if isinstance(reply, str) else None for reply in replies]
        assert refusals[0] == refusals[1], action
        if refusals[0] is None:
            states = [GAME.load(dump) for dump in dumps]


@pytest.mark.parametrize("seed", range(40))
def test_an_enemys_action_that_changes_nothing_in_sight_sends_nothing(seed):
    state, dice = played(seed)
    announced = ("power", "end_turn", "tag", "resign", "offer_draw", "decline_draw", "launch")
    for _ in range(30):
        dump, action, seat = GAME.dump(state), random_action(state, dice), state.seat
        viewers = [PUBLIC, *(other for other, team in enumerate(state.teams) if team != state.teams[seat])]
        before = {viewer: GAME.view(state, viewer) for viewer in viewers}
        actor = dump["units"].get(
            "{},{}".format(*getattr(action, "path", [getattr(action, "at", (0, 0))])[0])
        )
        events = GAME.apply(state, seat, action, dice)
        if state.outcome:
            return
        public = any(event.data["type"] == "out" or event.data.get("points") == 0 for event in events)
        for viewer in viewers:
            eyes, told = Eyes(dump, viewer), [event.data for event in events if event.reaches(viewer)]
            for data in told:
                assert all(eyes.sees(*at, actor) for leg in data.get("legs", []) for at in leg)
            tiles = [
                *getattr(action, "path", ()),
                *(getattr(action, key) for key in ("at", "target") if hasattr(action, key)),
            ]
            flying = {"type": "fighter", "hidden": False}
            if (
                eyes.fog
                and action.type not in (*announced, "explode")
                and not public
                and not any(eyes.sees(*at, flying) for at in tiles)
            ):
                assert told == []
                assert GAME.view(state, viewer) == before[viewer]


def test_the_events_of_an_action_that_discovers_nothing_tell_nothing_hidden():
    compared = 0
    for seed in range(60):
        state, dice = played(seed)
        dump, seat = GAME.dump(state), state.seat
        other = twin(dump, seat, dice)
        for _ in range(12):
            action, states = random_action(state, dice), [GAME.load(dump), GAME.load(other)]
            told = [
                [e.data for e in GAME.apply(one, seat, action, Dice(0)) if e.reaches(seat)] for one in states
            ]
            kinds = {data["type"] for events in told for data in events}
            # These find things out by rule: exact health, where a missile lands, an ambush, a fired silo.
            finding = ("attack", "attack_seam", "capture", "launch", "power", "repair", "end_turn", "tag")
            if action.type not in finding and "ambush" not in kinds:
                assert told[0] == told[1]
                compared += 1
    assert compared > 200
