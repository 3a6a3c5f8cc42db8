from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from playhall.ext import Player
from playhall.hall.community.matchmaking import GATHER_S, PRESENCE_S, Place, groups
from playhall.hall.community.ratings import RATINGS, Rating
from tests.site.staging import GAMES, bot, duel, id_of, together
from tests.site.surfer import Surfer


def rated(site, name, points):
    user = site.user(name)
    rating = Rating("race", id_of(user), mu=(points - 1000) / 30 + 1, sigma=1)
    site.call(site.hall.store.commit, RATINGS.put(f"race/{rating.player}", rating, None))
    return user


def matches_of(user):
    return user.get("/matches", status="active", mine=True)


def hold_time(site):
    """From now on the clock moves only with `advance`."""
    held = site.clock.now() - site.clock.ahead_s
    site.clock.now = lambda: held + site.clock.ahead_s


def test_the_range_widens_with_the_wait(site):
    ann, bob = rated(site, "ann", 1500), rated(site, "bob", 1900)
    hold_time(site)
    assert ann.post("/queues/race") == {"match": None, "rating": 1500, "range": 100}
    bob.post("/queues/race")
    site.advance(29)
    assert ann.get("/queues/race") == {"match": None, "rating": 1500, "range": 390}
    site.advance(1)
    match = ann.match(bob.get("/queues/race")["match"])
    assert (match["rated"], match["status"], bool(match["clocks"])) == (True, "active", True)


def test_fault_6_a_queue_starts_one_match_each_even_on_two_nodes(site, serve):
    twin = serve(games=GAMES)
    users = [site.user(f"player{n}") for n in range(6)]
    first, *rest = users
    together(*(partial(first.at(node.url).post, "/queues/race") for node in (site, twin) * 3))
    site.advance(600)
    assert matches_of(first) == []
    together(*(partial(user.at((site, twin)[n % 2].url).post, "/queues/race") for n, user in enumerate(rest)))
    together(partial(site.advance, 600), partial(twin.advance, 1200))
    assert [len(matches_of(user)) for user in users] == [1] * 6
    assert len(first.get("/matches", status="active")) == 3


def test_fault_6_a_second_click_on_find_does_not_start_a_second_match(site):
    ann, bob, cat = (site.user(name) for name in ("ann", "bob", "cat"))
    hold_time(site)
    ann.post("/queues/race")
    assert bob.post("/queues/race")["match"] == bob.post("/queues/race")["match"]
    assert cat.post("/queues/race")["match"] is None
    site.advance(60)
    assert bob.post("/queues/race")["match"] == cat.get("/queues/race")["match"] is not None


def test_fault_6_both_asking_for_a_rematch_makes_one(site):
    ann, bob = site.user("ann"), site.user("bob")
    ann.act(match_id := duel(ann, bob), {"type": "resign"})
    browsers = [Surfer(site, user) for user in (ann, bob, ann, bob)]
    went = together(*(partial(browser.submit, f"/matches/{match_id}/rematch") for browser in browsers))
    [rematch] = matches_of(ann)
    assert set(went) == {f"/matches/{rematch['id']}"}
    assert sorted(seat["name"] for seat in rematch["seats"]) == ["ann", "bob"]


def test_fault_21_players_are_matched_however_far_apart_they_queued(site):
    ann, bob = site.user("ann"), site.user("bob")
    ann.post("/queues/race")
    site.advance(20 * 3600)
    assert bob.post("/queues/race")["match"] == ann.get("/queues/race")["match"] is not None


def test_fault_21_nor_does_a_crowd_between_them_hide_them():
    ratings = [1500, *range(5000, 500_000, 1000), 1510]
    places = [Place("race", Player(str(n), ""), points, n / 100, 0) for n, points in enumerate(ratings)]
    assert list(groups(places, 2, 2, now=5)) == [[places[0], places[-1]]]


@given(st.lists(st.tuples(st.integers(1000, 2500), st.integers(0, 60)), max_size=12))
def test_nobody_is_paired_twice_and_no_two_who_suit_are_left(entries):
    places = [
        Place("race", Player(str(n), ""), points, since, 60) for n, (points, since) in enumerate(entries)
    ]
    pairs = list(groups(places, 2, 2, now=60))
    paired = [place for pair in pairs for place in pair]
    left = [place for place in places if place not in paired]
    assert len(set(paired)) == len(paired)
    assert all(one.accepts(other, 60) for one, other in pairs)
    assert not [1 for one in left for other in left if one is not other and one.accepts(other, 60)]


def test_a_real_time_queue_gathers_those_who_are_still_there(site):
    gone, *present = (site.user(name) for name in ("gone", "ann", "bob", "cat"))
    hold_time(site)
    gone.post("/queues/dash")
    site.advance(PRESENCE_S + 1)
    assert [user.post("/queues/dash")["match"] for user in present] == [None] * 3
    site.advance(GATHER_S)
    [match] = matches_of(present[0])
    assert sorted(seat["name"] for seat in match["seats"]) == ["ann", "bob", "cat"]


def test_someone_who_left_is_not_matched(site):
    ann, bob = site.user("ann"), site.user("bob")
    ann.post("/queues/race")
    ann.http.delete("/queues/race")
    assert bob.post("/queues/race")["match"] is None


def test_only_people_with_accounts_queue_and_only_for_versus_games(site):
    ann = site.user("ann")
    asked = [(site.guest(), "race"), (bot(ann), "race"), (ann, "climb"), (ann, "chess")]
    assert [user.http.post(f"/queues/{game}").status_code for user, game in asked] == [403, 403, 422, 404]
