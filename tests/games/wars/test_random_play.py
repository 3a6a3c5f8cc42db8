from collections import Counter

import msgspec
import pytest

from playhall.games.wars.game import GAME
from playhall.games.wars.maps import bundled_maps
from playhall.games.wars.positions.notation import notation, read_position
from playhall.games.wars.positions.writing import export
from playhall.games.wars.rules.actions import AnyAction
from playhall.games.wars.settings import WarsSettings
from playhall.games.wars.tables import TERRAIN
from playhall.kit import OMNISCIENT, Dice, Refused
from playhall.kit.simulation import begin
from tests.games.wars.scenes import random_action, random_position, wild_action
from tests.games.wars.shared_maps import SHARED_MAPS, shared_map


def check(state):
    """A state rebuilt from its dump has fresh indexes, sight and caches: the played one must agree."""
    dump, kept = GAME.dump(state), state.sheets
    state.sheets = {}
    assert GAME.dump(state) == dump
    state.sheets = kept
    fresh = GAME.load(msgspec.json.decode(msgspec.json.encode(dump)))
    assert GAME.dump(fresh) == dump
    assert (fresh.sight, fresh.close_sight, fresh.ground, fresh.seams) == (
        state.sight,
        state.close_sight,
        state.ground,
        state.seams,
    )
    assert GAME.legal(fresh, state.seat) == GAME.legal(state, state.seat)
    for viewer in range(OMNISCIENT, len(state.players)):
        assert msgspec.json.encode(GAME.view(fresh, viewer)) == msgspec.json.encode(GAME.view(state, viewer))
    assert sum(unit is not None for unit in state.occupants) == len(dump["units"])
    for seat, player in enumerate(state.players):
        assert +player.kinds == Counter(site.kind for site in state.sites.values() if site.owner == seat)
        assert seat == state.seat or not any(unit.waited for unit in player.units.values())
        assert player.co.meter <= player.co.price(player.co.commander.scop)
    for tile, site in state.sites.items():
        if TERRAIN[site.kind].capturable and site.points < 20:
            unit = state.occupants[tile]
            assert unit.kind.captures
            assert site.owner is None or state.teams[site.owner] != state.teams[unit.seat]


def play(state, dice, steps, every):
    done = Counter()
    for step in range(steps):
        if state.outcome:
            break
        action = random_action(state, dice)
        sent = GAME.parse_action(msgspec.json.decode(msgspec.json.encode(action)))
        GAME.apply(state, state.seat, sent, dice)
        done[action.type] += 1
        if step % every == 0:
            check(state)
    return done


def test_invariants_hold_in_random_positions_through_every_kind_of_action():
    done = Counter()
    for seed in range(50):
        dice = Dice(seed)
        done += play(GAME.load(random_position(dice)), dice, 80, 4)
    assert set(done) == {kind.__struct_config__.tag for kind in AnyAction.__args__}


def play_on(game_map):
    dice = Dice(game_map.name)
    settings = WarsSettings(
        map=game_map, fog=game_map.width % 2 == 1, funds_per_property=4000, starting_funds=9000
    )
    assert play(begin(GAME, settings, dice), dice, 300, 20)


@pytest.mark.parametrize("key", bundled_maps())
def test_invariants_hold_on_every_map_that_ships(key):
    play_on(bundled_maps()[key])


@pytest.mark.parametrize("name", SHARED_MAPS)
def test_invariants_hold_on_players_maps(shared, name):
    play_on(shared_map(shared, name))


@pytest.mark.parametrize("seed", range(15))
def test_whatever_is_accepted_is_listed_and_whatever_is_refused_changes_nothing(seed):
    def gist(action):
        fields = msgspec.structs.asdict(action)
        path = fields.pop("path", [None])
        return action.type, path[0], path[-1], *fields.values()

    dice = Dice(seed)
    state = GAME.load(random_position(dice))
    dump, listed = GAME.dump(state), {gist(action) for action in GAME.legal(state, 0)}
    for _ in range(400):
        action = wild_action(state, dice)
        try:
            GAME.apply(state, 0, action, dice)
        except Refused:
            state.anything_changed()
            assert GAME.dump(state) == dump
        else:
            assert gist(action) in listed
            state = GAME.load(dump)


def test_the_real_result_always_lies_inside_the_forecast():
    fights = 0
    for seed in range(70):
        dice = Dice(seed)
        state = GAME.load(random_position(dice, width=6, height=5))
        for player in state.players:
            player.power = dice.choice([None, "scop"])
        dump = GAME.dump(state)
        for shot in GAME.legal(GAME.load(dump), 0, {"type": "attack"})[:8]:
            state = GAME.load(dump)
            forecasts = GAME.query(state, 0, "forecast", {"unit": shot.path[0], "from": shot.path[-1]})
            forecast = next(one for one in forecasts if tuple(one["target"]) == shot.target)
            units = [state.occupants[state.grid.tile(at)] for at in (shot.target, shot.path[0])]
            before = [unit.hp for unit in units]
            if not any(event.data["type"] == "attack" for event in GAME.apply(state, 0, shot, dice)):
                continue
            fights += 1
            for unit, hp, (least, most) in zip(
                units, before, (forecast["damage"], forecast["counter"] or (0, 0)), strict=True
            ):
                assert min(least, hp) <= hp - unit.hp <= most
            assert forecast["destroy_chance"][1] > 0 if not units[0].hp else forecast["destroy_chance"][0] < 1
    assert fights > 150


@pytest.mark.parametrize("seed", range(40))
def test_both_position_formats_round_trip(seed):
    dice = Dice(seed)
    state = GAME.load(random_position(dice))
    play(state, dice, seed * 3, 1000)
    position = export(state)
    assert export(read_position(msgspec.json.encode(position))) == position
    assert export(read_position(notation(state))) == position
    assert (
        GAME.view(read_position(notation(state)), OMNISCIENT)["units"]
        == GAME.view(state, OMNISCIENT)["units"]
    )
