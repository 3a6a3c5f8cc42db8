import msgspec
import pytest

from playhall.games.wars.game import GAME
from playhall.games.wars.maps import GameMap
from playhall.games.wars.settings import WarsSettings
from playhall.games.wars.tables import COUNTRIES, terrain_id
from playhall.kit import BadInput, Dice, Refused
from playhall.kit.settings import load_settings
from playhall.kit.simulation import begin, simulate


def seated(settings, *wishes):
    seats = {}
    for seat, wanted in enumerate(wishes):
        seats[seat] = GAME.admit(settings, seats, seat, wanted)
    return list(seats.values())


def test_empty_choices_are_filled_in_around_those_taken():
    seats = seated(WarsSettings(), {"country": "bm", "team": 1}, {})
    assert seats[1] == {"co": "andy", "tag_co": None, "country": "os", "team": 0}


def test_defaults_respect_tiers_tags_and_the_maps_teams():
    seats = seated(WarsSettings(map="twin-fords", tiers=("T4",), tags=True), {}, {}, {"tag_co": "jake"}, {})
    assert [seat["team"] for seat in seats] == [0, 1, 0, 1]
    assert [(seat["co"], seat["tag_co"]) for seat in seats[1:3]] == [("jess", "grimm"), ("grimm", "jake")]


@pytest.mark.parametrize(
    ("settings", "wanted", "error", "words"),
    [
        ({}, {"co": "napoleon"}, BadInput, "no CO 'napoleon'"),
        ({}, {"country": "xx"}, BadInput, "no country 'xx'"),
        ({}, {"colour": "os"}, BadInput, "colour"),
        ({}, {"team": 16}, BadInput, "team"),
        ({}, {"country": "os"}, Refused, "Orange Star is taken"),
        ({}, {"team": 0}, Refused, "Everyone else is on that team"),
        ({}, {"tag_co": "max"}, Refused, "not a tag match"),
        ({"tags": True}, {"co": "max", "tag_co": "max"}, Refused, "two different COs"),
        ({"tiers": ("T2", "T3")}, {"co": "hachi"}, Refused, "Hachi is in tier T0"),
    ],
)
def test_a_bad_seat_choice(settings, wanted, error, words):
    with pytest.raises(error, match=words):
        seated(WarsSettings(**settings), {}, wanted)


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"map": "atlantis"}, "no map 'atlantis'"),
        ({"capture_limit": 3}, "won before anyone moves"),
        ({"funds_per_property": 0}, "Orange Star has no unit and could never build one"),
        ({"banned_units": ["dragon"]}, "dragon"),
        ({"day_limit": 0}, "day_limit"),
        ({"map": {"terrain": [[1, 999]]}}, "999"),
        ({"position": "wars1 result.reason=draw\nh@r h@b"}, "is over"),
    ],
)
def test_settings_that_make_no_match(choices, words):
    with pytest.raises(BadInput, match=words):
        GAME.seats(load_settings(GAME, choices=choices))


def test_settings_with_a_whole_map_survive_storage():
    whole = msgspec.json.decode(msgspec.json.encode(WarsSettings().game_map))
    settings = load_settings(GAME, choices={"map": whole, "lab_units": ["neotank"]})
    assert settings.map == WarsSettings().game_map
    assert msgspec.json.decode(msgspec.json.encode(settings), type=WarsSettings) == settings


def test_a_seat_takes_over_its_countrys_start_in_any_colour_and_the_first_is_paid():
    settings = WarsSettings(starting_funds=500)
    view = GAME.view(GAME.setup(settings, seated(settings, {"country": "uw"}, {"country": "os"}), Dice(0)), 0)
    assert [(player["country"], player["funds"]) for player in view["players"]] == [("uw", 3500), ("os", 500)]
    assert (view["sites"]["2,2"]["owner"], [unit["seat"] for unit in view["units"].values()]) == (0, [1])


def test_sixteen_players_take_turns():
    bases = tuple(terrain_id("base", country=country) for country in list(COUNTRIES)[:16])
    state, order = begin(GAME, WarsSettings(map=GameMap(terrain=(bases,))), Dice(0)), []
    while state.day == 1:
        order += GAME.to_move(state)
        GAME.apply(state, state.seat, GAME.parse_action({"type": "end_turn"}), Dice(0))
    assert order == list(range(16))


def test_a_match_can_go_on_from_a_position():
    view = GAME.view(begin(GAME, WarsSettings(position="wars1 day=9 seat=1\nh@r p03055bf h@b"), Dice(0)), 1)
    assert (view["day"], view["seat"], view["units"]["1,0"]["hp"]) == (9, 1, 6)


def test_the_same_seed_gives_the_same_match():
    runs = [simulate(GAME, WarsSettings(map="pocket-war", day_limit=8), seed) for seed in (1, 1, 2)]
    assert runs[0].finished
    assert runs[0] == runs[1] != runs[2]


def test_an_exhibition_finds_a_map_for_the_number_of_players():
    assert GAME.seats(GAME.exhibition(WarsSettings(), 4, Dice(0))) == 4
    with pytest.raises(BadInput, match="has 17 players"):
        GAME.exhibition(WarsSettings(), 17, Dice(0))


def test_training_sees_and_numbers_a_whole_match():
    dice = Dice(3)
    state, rewards = begin(GAME, WarsSettings(map="pocket-war", fog=True, day_limit=7), dice), 0
    while not state.outcome:
        seat, view, legal = state.seat, GAME.view(state, state.seat), GAME.legal(state, state.seat)
        seen, numbered = GAME.observe(view), GAME.number_actions(view, legal)
        assert len(seen) == GAME.observation_size
        assert -1 <= min(seen) <= max(seen) <= 1
        assert 0 <= min(numbered) <= max(numbered) < GAME.action_count
        assert {action.type for action in set(legal) - set(numbered.values())} <= {
            "delete",
            "resign",
            "offer_draw",
        }
        action = GAME.bot_action(view, seat, legal, "easy", dice)
        GAME.apply(state, seat, action, dice)
        if action.type == "build" and action.unit_type == "infantry" and state.day == 1:
            rewards += GAME.reward(view, GAME.view(state, seat))
    assert rewards == pytest.approx(4 * 0.001)
