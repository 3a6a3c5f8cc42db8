import pytest

from playhall.games.wars.game import GAME
from playhall.kit import Dice
from tests.games.wars.drawn import Drawn

THREE = {"cos": ["andy"] * 3}


def take(game, x):
    """Two captures by a full-health foot soldier."""
    return game.do("capture", (x, 0)).end(len(game.players)).do("capture", (x, 0))


def test_a_capture_takes_off_shown_hp_and_damage_alone_does_not_undo_it():
    game = Drawn("c:infantry0/65 .:infantry1").do("capture", (0, 0)).end().do("attack", (1, 0), target=(0, 0))
    assert game.site(0, 0).points == 13


def test_leaving_or_dying_undoes_a_capture():
    game = Drawn("c:infantry0 . c:infantry0/10 .:tank1").do("capture", (0, 0)).do("capture", (2, 0)).end()
    assert game.do("attack", (3, 0), target=(2, 0)).site(2, 0).points == 20
    assert game.end().do("move", (0, 0), (1, 0)).site(0, 0).points == 20


def test_a_captured_property_changes_hands_whole():
    site = take(Drawn("b1:mech0 .:tank1"), 0).site(0, 0)
    assert (site.owner, site.points) == (0, 20)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("c:tank0", "Only infantry"),
        ("c0:mech0", "no neutral or enemy"),
        ("c2:mech0", "no neutral or enemy"),
        ("i:mech0", "no neutral or enemy"),
    ],
)
def test_a_forbidden_capture(cell, words):
    game = Drawn(cell, **THREE, teams=[0, 1, 0])
    game.refuses(words, "capture", (0, 0))
    assert not game.legal(type="capture")


def test_taking_any_one_hq_wins():
    game = take(Drawn("h1:mech0 h1 .:tank1"), 0)
    assert game.ending == ("hq_capture", (0,))
    game.refuses("match is over", "end_turn")
    assert game.legal() == []
    assert GAME.to_move(game.state) == ()


def test_the_captor_of_an_hq_inherits_the_properties_and_the_units_vanish():
    game = take(Drawn("h1:mech0 h1 b1:tank1 h2", **THREE), 0)
    assert [(game.site(x, 0).kind, game.site(x, 0).owner) for x in range(3)] == [
        ("city", 0),
        ("city", 0),
        ("base", 0),
    ]
    assert (game[2, 0], game.ending) == (None, None)
    assert game.end().state.seat == 2


@pytest.mark.parametrize(("rest", "ending"), [("c1", ("lab_capture", (0,))), ("l1", None), ("h1", None)])
def test_the_last_lab_stands_in_for_a_missing_hq(rest, ending):
    assert take(Drawn(f"l1:mech0 {rest}"), 0).ending == ending


def test_losing_the_last_unit_is_a_rout_however_it_goes():
    assert Drawn("r:tank0 r:mech1/10").do("attack", (0, 0), target=(1, 0)).ending == ("rout", (0,))
    assert Drawn("r:mech0/10 r:tank1").do("attack", (0, 0), target=(1, 0)).ending == ("rout", (1,))
    assert Drawn("r:tank0 h1").do("delete", at=(0, 0)).ending == ("rout", (1,))
    assert Drawn("r:black_bomb0 h1").do("explode", (0, 0)).ending == ("rout", (1,))


def test_having_no_units_yet_is_no_rout():
    assert Drawn("b0 b1").end(4).ending is None


def test_a_seat_whose_last_unit_crashes_is_passed_over():
    game = Drawn("b0 h1:fighter1 b2", **THREE).end(3)
    game[1, 0].fuel = 5
    game.end()
    assert (game.state.seat, game.site(1, 0).kind, game.site(1, 0).owner) == (2, "city", None)


def test_resigning_works_off_turn_and_on_turn_passes_the_turn():
    game = Drawn("h0 h1 h2 h3", cos=["andy"] * 4).do("resign", seat=2)
    assert game.state.seat == 0
    game.refuses("You are out", "resign", seat=2)
    assert game.do("resign").state.seat == 1
    assert game.end().state.seat == 3
    GAME.forfeit(game.state, 3, "timeout", Dice(0))
    assert game.ending == ("timeout", (1,))
    assert [standing.rank for standing in GAME.result(game.state).standings] == [3, 1, 4, 2]


def test_a_beaten_team_mate_shares_the_win():
    game = Drawn("h0 h1 h2", **THREE, teams=[0, 1, 0]).do("resign", seat=2).do("resign", seat=1)
    assert game.ending == ("resign", (0, 2))
    assert [standing.rank for standing in GAME.result(game.state).standings] == [1, 2, 1]


def test_the_capture_limit_leaves_out_towers_and_labs():
    assert take(Drawn("t:mech0 h0 l0 h1", capture_limit=2), 0).ending is None
    assert take(Drawn("c:mech0 h0 h1", capture_limit=2), 0).ending == ("capture_limit", (0,))


@pytest.mark.parametrize(("drawing", "winners"), [("h0 h1 t1", (1,)), ("h0 h1", ())])
def test_after_the_last_day_most_properties_wins(drawing, winners):
    game = Drawn(drawing, day_limit=2).end(3)
    assert game.ending is None
    assert game.end().ending == ("day_limit", winners)


def test_a_draw_needs_everyone_still_in_play():
    game = Drawn("h0 h1 h2", **THREE).do("offer_draw", seat=1).do("offer_draw", seat=0)
    assert game.ending is None
    assert game.do("offer_draw", seat=2).ending == ("draw", ())
    assert {standing.rank for standing in GAME.result(game.state).standings} == {1}


def test_a_declined_offer_cannot_be_repeated_until_the_next_turn():
    game = Drawn("h0 h1")
    game.refuses("Nobody else", "decline_draw")
    game.do("offer_draw").do("decline_draw", seat=1).refuses("already offered", "offer_draw")
    assert game.end(2).do("offer_draw").view(1)["players"][0]["offers_draw"]
    assert not game.end(2).view(1)["players"][0]["offers_draw"]
