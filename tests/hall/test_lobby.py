from concurrent.futures import ThreadPoolExecutor

import pytest

from playhall.ext import RecordedStep, Recording, Seat
from playhall.kit import Dice, Refused
from tests.harness.games import DASH, RACE
from tests.harness.tables import RESIGN, seated
from tests.site.surfer import Surfer


@pytest.fixture
def server(serve):
    return serve(games=[RACE, DASH])


def ids(user, **query):
    return [match["id"] for match in user.get("/matches", **query)]


def test_a_full_match_leaves_the_open_list_and_is_in_each_players_games(server):
    ann, bob = server.guest(), server.guest()
    match = ann.create("race")
    assert (ann.join(match), ann.match(match)["status"], ids(bob)) == (0, "open", [match])
    assert bob.join(match) == 1
    assert ids(bob) == []
    assert ids(ann, mine=True, status="active") == ids(bob, mine=True, status="active") == [match]
    assert (bob.match(match)["seat"], bob.match(match)["to_move"]) == (1, [0])


def test_simultaneous_joins_never_overwrite_a_seat_and_the_rest_are_told_why(server):
    host, *others = (server.guest() for _ in range(10))
    match = host.create("race", {"players": 4})
    with ThreadPoolExecutor(9) as threads:
        replies = list(threads.map(lambda user: user.http.post(f"/matches/{match}/join", json={}), others))
    told = [reply.json()["seat"] if reply.is_success else None for reply in replies]
    assert sorted(seat for seat in told if seat) == [1, 2, 3]
    assert [user.match(match)["seat"] for user in others] == told
    assert {reply.json()["detail"] for reply in replies if not reply.is_success} == {"This match is full"}


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"game": "chess"}, 404, "there are dash, race"),
        ({"game": "race", "settings": {"gaol": 3}}, 400, "gaol"),
        ({"game": "race", "settings": {"players": 99}}, 400, "players"),
        ({"game": "race", "title": "x" * 81}, 400, "80"),
        ({"game": "race", "options": {"hat": 1}}, 400, "no seat options"),
        ({"game": "dash", "clock": {"initial_s": 60}}, 400, "no clocks"),
    ],
)
def test_a_match_that_cannot_be_made_is_refused_with_the_cause(server, body, status, words):
    user = server.guest()
    response = user.http.post("/matches", json=body)
    assert (response.status_code, words in response.json()["detail"]) == (status, True), response.text
    assert ids(user, mine=True) == []


def test_a_visitor_cannot_create_a_match(server):
    assert server.visitor().http.post("/matches", json={"game": "race"}).status_code == 401


def test_a_private_match_is_unlisted_but_its_link_admits(server):
    ann, bob = server.guest(), server.guest()
    match = ann.create("race", private=True)
    assert (ids(bob), ids(ann, mine=True)) == ([], [match])
    assert bob.join(match) == 1


def test_only_the_host_kicks_and_the_kicked_stay_out(server):
    ann, bob = server.guest(), server.guest()
    match = ann.create("race", {"players": 3})
    bob.join(match)
    assert bob.http.post(f"/matches/{match}/kick", json={"seat": 0}).status_code == 403
    assert len(ann.post(f"/matches/{match}/kick", seat=1)["seats"]) == 1
    assert bob.http.post(f"/matches/{match}/join", json={}).status_code == 403


def test_the_next_person_hosts_and_the_last_to_leave_removes_the_match(server):
    ann, bob = server.guest(), server.guest()
    match = ann.create("race", {"players": 4})
    bob.join(match)
    ann.post(f"/matches/{match}/leave")
    bob.post(f"/matches/{match}/bots")
    bob.post(f"/matches/{match}/leave")
    assert bob.http.get(f"/matches/{match}").status_code == 404


def test_a_waiting_room_starts_when_all_are_ready(server):
    ann, bob = server.guest(), server.guest()
    match = ann.create("dash", wait=True)
    bob.join(match)
    ann.post(f"/matches/{match}/bots")
    assert ann.post(f"/matches/{match}/ready")["status"] == "open"
    started = bob.post(f"/matches/{match}/ready")
    assert (started["status"], [seat["bot"] for seat in started["seats"]]) == ("active", [False, False, True])


def test_a_waiting_room_that_is_never_started_is_removed(server):
    ann = server.guest()
    room, correspondence = ann.create("dash", wait=True), ann.create("race")
    server.advance(3601)
    assert (ids(ann), ann.http.get(f"/matches/{room}").status_code) == ([correspondence], 404)


def test_simultaneous_rematches_start_one_match_with_the_seats_swapped(server):
    match, ann, bob = seated(server)
    ann.act(match, RESIGN)
    with ThreadPoolExecutor(6) as threads:
        (following,) = set(
            threads.map(lambda user: user.post(f"/matches/{match}/rematch")["id"], [ann, bob] * 3)
        )
    assert [user.match(following)["seat"] for user in (ann, bob)] == [1, 0]
    assert ids(ann, mine=True, status="active") == [following]
    assert server.guest().http.post(f"/matches/{match}/rematch").status_code == 403


def test_an_admins_close_ends_a_match_with_no_result(server):
    match, ann, _ = seated(server)
    socket = ann.socket(match)
    server.call(server.hall.lobby.close, match)
    assert socket.expect("match")["status"] == "finished"
    assert (ann.match(match)["result"], ann.attempt(match, RESIGN).status_code) == (None, 422)


def test_a_visitor_plays_the_computer_at_once_and_in_private(server):
    surfer = Surfer(server)
    match = surfer.submit("/practise/race").split("/")[-2]
    state = surfer.user.match(match)
    assert (state["status"], [seat["bot"] for seat in state["seats"]]) == ("active", [False, True])
    assert ids(server.visitor(), status="active") == []
    assert surfer.post("/practise/race", level="godlike").status_code == 400
    assert surfer.post("/practise/dash").status_code == 400


def test_a_recording_can_be_removed_whole_but_a_played_match_cannot(server):
    async def documents():
        kept = ("matches", "openings", "checkpoints", "entries")
        return {(name, one.id) async for name, one in server.hall.store.backend.everything() if name in kept}

    played, ann, _ = seated(server)
    ann.act(played, RESIGN)
    before, venue = server.call(documents), server.hall.venue("race")
    opening = RACE.setup(RACE.settings_type(), [{}, {}], Dice("seed"))
    steps = [RecordedStep(0, turn, [[["turn"], turn]]) for turn in (1, 2)]
    recording = Recording("Elsewhere", {}, [Seat(0, "a"), Seat(1, "b")], opening, steps, None)
    match = server.call(venue.add_recording, None, recording).id
    assert len(ann.get(f"/matches/{match}/replay")["steps"]) == 3

    for _ in range(2):
        server.call(venue.remove_recording, match)
    assert ann.http.get(f"/matches/{match}/replay/steps").status_code == 404
    with pytest.raises(Refused, match="imported"):
        server.call(venue.remove_recording, played)
    assert server.call(documents) == before
