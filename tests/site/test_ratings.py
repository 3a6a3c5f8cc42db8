from functools import partial

import pytest
from openskill.models import PlackettLuce

from playhall.ext import Player
from tests.site.staging import board, bot, community, duel, finish, id_of, rated_duel, together
from tests.site.surfer import Surfer


@pytest.fixture
def people(site):
    return [site.user(name) for name in ("ann", "bob", "cat", "dan")]


def points(site):
    return {name: row["value"] for name, row in board(site).items()}


def test_a_rated_match_moves_both_ratings_as_openskill_says(site, people):
    ann, bob, *_ = people
    bob.act(rated_duel(ann, bob), {"type": "resign"})
    model = PlackettLuce()
    [winner], [loser] = model.rate([[model.rating()], [model.rating()]])
    stored = site.call(community(site).ratings.of, "race", id_of(ann))
    assert (stored.mu, stored.sigma) == (winner.mu, winner.sigma)
    assert points(site) == {"ann": 1587, "bob": round(1000 + 30 * (loser.mu - loser.sigma))}
    profile = Surfer(site).get("/players/ann").text
    assert "1587 (+87)" in profile
    assert "Rating from 1500 to 1587" in profile
    assert "number 1 on the leaderboard" in profile
    assert board(site, "dash") == {}


def test_a_friendly_match_is_history_but_not_rated(site, people):
    ann, bob, *_ = people
    bob.act(duel(ann, bob), {"type": "resign"})
    assert board(site) == {}
    assert "Won ann vs bob" in Surfer(site).read("/players/ann")


def test_a_private_match_shows_only_on_one_s_own_profile(site, people):
    ann, bob, *_ = people
    bob.act(match_id := duel(ann, bob, private=True), {"type": "resign"})
    assert match_id in Surfer(site, ann).get("/players/ann").text
    for path in ("/players/ann", "/games/race", "/"):
        assert match_id not in Surfer(site).get(path).text


def test_team_mates_rise_and_fall_together(site, people):
    finish(site, [people[:2], people[2:]])
    after = points(site)
    assert after["ann"] == after["bob"] > 1500 > after["cat"] == after["dan"]


def test_a_free_for_all_is_rated_by_place_and_ties_are_equal(site, people):
    finish(site, [[person] for person in people], ranks=[4, 2, 2, 1])
    after = points(site)
    assert after["dan"] > after["bob"] == after["cat"] > after["ann"]


def test_bots_and_guests_neither_have_nor_move_a_rating(site, people):
    ann, bob, cat, dan = people
    guest, clank = site.guest(), bot(ann)
    finish(site, [[ann], [guest], [clank], [None]])
    assert board(site) == {}
    finish(site, [[guest], [ann], [None], [bob, None], [clank]])
    finish(site, [[cat], [dan]])
    assert points(site) == {"ann": 1587, "cat": 1587, "bob": 1429, "dan": 1429}


def test_a_quitter_loses_whatever_their_stand_in_achieves(site, people):
    ann, bob, *_ = people
    finish(site, [[ann], [bob]], game="dash", left=(0,))
    assert {name: (row["value"], row["wins"]) for name, row in board(site, "dash").items()} == {
        "bob": (1587, 0),
        "ann": (1429, 0),
    }
    assert "Lost ann vs bob" in Surfer(site).read("/players/ann")


def test_fault_7_matches_that_finish_together_all_count(site, people):
    ann, *rivals = people
    arrange = partial(site.hall.lobby.arrange, "race", rated=True)
    matches = [
        site.call(arrange, [Player(**one.get("/me")) for one in (ann, rival)]).id for rival in rivals * 2
    ]
    together(*(partial(ann.act, match_id, {"type": "resign"}) for match_id in matches))
    assert {name: row["games"] for name, row in board(site).items()} == {
        "ann": 6,
        "bob": 2,
        "cat": 2,
        "dan": 2,
    }
    history = site.call(partial(community(site).history.of, id_of(ann), private=True))
    steps = sorted((played.rating for played in history), reverse=True)
    assert [before for before, _ in steps] == [1500, *(after for _, after in steps[:-1])]
    assert steps[-1][1] == points(site)["ann"]


def test_a_score_table_keeps_each_player_s_best(site, people):
    ann, bob, *_ = people
    for scores in ([50, 70], [90, 10], [20, 20]):
        finish(site, [[ann, bob]], game="climb", scores=scores, table="Hill")
    finish(site, [[bob, None]], game="climb", scores=[5, 900], table="Alp & dale")
    finish(site, [[bob]], game="climb", scores=[9999])
    assert [(name, row["value"]) for name, row in board(site, "climb", table="Hill").items()] == [
        ("ann", 90),
        ("bob", 70),
    ]
    assert list(board(site, "climb")) == ["bob"]
    assert "table=Alp%20%26%20dale" in Surfer(site).get("/leaderboards/climb").text


def test_a_long_table_is_paged(site):
    guests = [site.guest() for _ in range(52)]
    finish(site, [guests], game="climb", scores=list(range(52)), table="Hill")
    last_page = site.visitor().get("/leaderboards/climb", page=2)
    assert [(row["place"], row["value"]) for row in last_page] == [(51, 1), (52, 0)]
    assert "table=Hill&amp;page=2" in Surfer(site).get("/leaderboards/climb").text
