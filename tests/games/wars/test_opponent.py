from collections import Counter

import pytest

from benchmarks.wars_support.duels import GREEDY, Duel, play
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import bundled_maps
from playhall.games.wars.settings import WarsSettings
from playhall.kit import Dice
from playhall.kit.simulation import begin
from tests.games.wars.drawn import Drawn
from tests.games.wars.scenes import random_position


def turn(state, level="hard", seed=0):
    """The computer's actions for one turn."""
    dice, number, done = Dice(seed), state.turn, []
    while state.turn == number and not state.outcome:
        done.append(GAME.bot_action(GAME.view(state, state.seat), state.seat, (), level, dice))
        GAME.apply(state, state.seat, done[-1], dice)
        assert len(done) < 200
    return done


def kinds(actions):
    return [action.type for action in actions]


def test_it_opens_with_infantry_and_captures():
    state = begin(GAME, WarsSettings(), Dice(0))
    done = [action for _ in range(8) for action in turn(state)]
    assert {action.unit_type for action in done[:3] if action.type == "build"} == {"infantry"}
    assert min(len(player.tiles) for player in state.players) >= 5


@pytest.mark.parametrize(
    ("enemy", "answers"),
    [("b_copter", {"anti_air"}), ("bomber", {"anti_air"}), ("tank", {"tank", "md_tank"})],
)
def test_it_builds_a_counter(enemy, answers):
    game = Drawn(
        f"b0 .:infantry0 .:infantry0 .:infantry0 .:infantry0{' .' * 16}{f' .:{enemy}1' * 3} h1", funds=9000
    )
    assert next(action.unit_type for action in turn(game.state) if action.type == "build") in answers


def test_it_focuses_fire_to_destroy_one_unit():
    game = Drawn("""
        r:tank0 r r       r
        r       r r:tank1 r
        r       r r       r
        r       r r:tank1 r
        r:tank0 r r       r
    """)
    turn(game.state)
    assert [unit.hp for unit in game.players[1].units.values()] == [100]


def test_it_shields_its_artillery():
    game = Drawn("""
        .:md_tank0 . m           m m m m m m
        .          . .:artillery0 . . . . . .:tank1
        .          . m           m m m m m m
    """)
    turn(game.state)
    assert game.state.seat == 1
    targets = {game[shot.target].kind.id for shot in game.legal(1, type="attack")}
    assert "artillery" not in targets


def test_it_sends_a_wreck_for_repairs():
    game = Drawn("c0 . . .:tank0/20 . . . . . . . . . . . . h1:tank1")
    turn(game.state)
    assert game[0, 0].kind.id == "tank"


def test_it_defends_its_hq_before_taking_a_richer_shot():
    game = (
        Drawn("""
        h0:infantry1 . . .:tank0 . .:rocket1
        .            . . .       . h1
    """)
        .end()
        .do("capture", (0, 0))
        .end()
    )
    assert turn(game.state)[0].target == (0, 0)


def test_it_stands_on_its_hq_when_samis_super_could_take_it_at_once():
    def guarded(meter):
        game = Drawn(
            """
            .:infantry1 m m h0 . .:tank0 . . . . . . . . . . .:artillery1
        """,
            cos=("max", "sami"),
        )
        game.players[1].co.meter = meter
        turn(game.state)
        return game[3, 0] is not None

    assert (guarded(0), guarded(720_000)) == (False, True)


def test_in_fog_it_guards_its_hq_from_samis_super_without_seeing_a_soldier():
    game = Drawn(f"h0 . .:tank0{' .' * 12} h1:infantry1", cos=("max", "sami"), fog=True)
    game.players[1].co.meter = 720_000
    for _ in range(2):
        turn(game.state)
        assert game[0, 0].kind.id == "tank"
        game.end()


def test_a_bomber_low_on_fuel_passes_up_a_shot_and_finds_its_airport_kept_free():
    game = Drawn(f"a0{' .' * 10} .:bomber0 . . . . .:rocket1 h1", funds=30_000)
    bomber = game[11, 0]
    bomber.fuel = 19
    for _ in range(2):
        assert "build" not in kinds(turn(game.state))
        game.end()
    assert (game[0, 0], bomber.fuel) == (bomber, 99)


def test_it_dives_a_sub_that_a_battleship_could_hit():
    game = Drawn("d0 m s:sub0 m m m s:battleship1")
    turn(game.state)
    assert game[2, 0].hidden


@pytest.mark.parametrize(
    ("day", "own", "answer"),
    [(3, "infantry", "decline_draw"), (20, "neotank", "decline_draw"), (20, "infantry", "offer_draw")],
)
def test_it_agrees_to_a_draw_only_late_and_when_not_ahead(day, own, answer):
    game = Drawn(f".:{own}0 s s s .:tank1")
    game.state.day, game.players[1].draw = day, "offered"
    assert kinds(turn(game.state))[0] == answer


@pytest.mark.parametrize(
    ("drawing", "day", "funds", "resigns"),
    [
        ("h0:infantry0 s s s s .:md_tank1 h1 c1", 12, 0, True),
        ("h0:infantry0 s s s s .:md_tank1 h1 c1", 11, 0, False),
        ("h0:infantry0 s s s s .:md_tank1 h1 c1", 12, 5000, False),
        ("h0:infantry0 s s s s .:md_tank1 h1 c0", 12, 0, False),
        ("h0 s .:md_tank1 s .:infantry0 . h1 c1", 12, 0, False),
    ],
    ids=["hopeless", "too early", "money left", "land left", "at their HQ"],
)
def test_it_resigns_only_a_hopeless_match(drawing, day, funds, resigns):
    game = Drawn(drawing, funds=funds)
    game.state.day = day
    assert ("resign" in kinds(turn(game.state))) == resigns


def test_it_does_not_resign_while_it_has_an_ally():
    game = Drawn("h0:infantry0 s s s s .:md_tank1 h1 c1 s h2:infantry2", cos=["adder"] * 3, teams=[0, 1, 0])
    game.state.day = 12
    assert "resign" not in kinds(turn(game.state))


def test_it_holds_its_power_until_the_armies_meet():
    def opening_action(gap):
        game = Drawn(f".:tank0 .:tank0 .:tank0{' .' * gap} .:tank1", cos=("max", "max"))
        game.players[0].co.meter = 540_000
        return kinds(turn(game.state))

    assert "power" not in opening_action(20)
    assert opening_action(2)[0] == "power"


def test_eagle_saves_his_second_move_for_when_the_first_is_made():
    game = Drawn("r:tank0 r:neotank1/60 r:apc1", cos=("eagle", "max"))
    game.players[0].co.meter = 810_000
    assert kinds(turn(game.state)).index("power") == 1


@pytest.mark.parametrize(
    "drawing", ["h0:infantry0 . o s s:lander0 s s o . h1", "h0:infantry0 .:t_copter0 s s s s s s s s . . h1"]
)
def test_it_crosses_water_to_take_an_hq(drawing):
    game, done = Drawn(drawing), Counter()
    while game.state.day < 9 and not game.ending:
        done.update(kinds(turn(game.state)))
    assert game.ending == ("hq_capture", (0,))
    assert (done["load"], done["unload"]) == (1, 1)


@pytest.mark.parametrize(
    ("home", "sails"),
    [(".:infantry1 . . . . . . . h0", True), ("h0 . .:infantry1 . . . . . .", False)],
    ids=["far from its HQ", "at its HQ"],
)
def test_a_raid_keeps_its_foot_soldiers_at_home_only_if_it_threatens_the_hq(home, sails):
    game = Drawn(f"{home} . .:infantry0 .:infantry0 .:infantry0 o:lander0 s s s s s s s o . h1")
    assert ("load" in kinds(turn(game.state))) == sails


def test_it_breaks_a_seam_that_walls_it_in():
    game = Drawn("h0:infantry0 .:md_tank0 . y . h1")
    while game.state.day < 12 and not game.ending:
        turn(game.state)
    assert game.ending == ("hq_capture", (0,))


@pytest.mark.parametrize("level", GAME.bot_levels)
def test_every_level_plays_only_legal_actions_in_any_position(level):
    for seed in range(25):
        state = GAME.load(random_position(Dice(f"{level}{seed}")))
        for _ in range(4):
            assert state.outcome or turn(state, level, seed)


@pytest.mark.parametrize("bots", [("hard", GREEDY), (GREEDY, "hard")])
def test_the_strongest_beats_the_greedy_bot(bots):
    assert play(Duel(bundled_maps()["pocket-war"], bots, seed=0, day_limit=18)).winner == "hard"
