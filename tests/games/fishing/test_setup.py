import pytest

from playhall.games.fishing.rules.lake import the_lake
from playhall.games.fishing.rules.venue import own_venue
from playhall.kit import Entrant, Keep, Refused, Say
from playhall.world.command import FIRE
from tests.games.fishing.outing import ANN, BOB, Outing

STORED_IN_FORMAT_1 = {
    "format": 1,
    "lobby": [-8.0, 40.0, 0.0],
    "spawn": [0.0, 14.0, 0.0],
    "area": [-24.0, -22.0, 0.0, 20.0],
    "fishspot": [-10.0, 0.0],
    "signs": [{"kind": "join", "at": [-8.0, 36.0, 0.0]}],
}


@pytest.fixture
def outing():
    return Outing(start=False)


def set_from(outing, spot, words, looking_at=None):
    outing.stand(ANN, *spot)
    if looking_at:
        outing.press(ANN, 0, looking_at)
    return outing.say(ANN, f"/fpb setup {words}")


def test_the_lake_comes_set_up_with_everything_in_its_place():
    lake = the_lake()
    venue = own_venue(lake)
    assert all(lake.is_land(x, z) for x, z, _ in (venue.lobby, venue.spawn, *(s.at for s in venue.signs)))
    assert venue.area.holds(*venue.spawn[:2])
    assert not venue.area.holds(*venue.lobby[:2])
    assert lake.is_water(*venue.fishspot)


def test_each_thing_is_set_where_the_admin_stands_or_looks_and_then_played(outing):
    set_from(outing, (-8, 40), "lobby")
    set_from(outing, (0, 20), "area")
    assert "The spawn has moved to stay inside the area." in set_from(outing, (-24, -22), "area")
    set_from(outing, (-1, 14), "spawn")
    set_from(outing, (-1, 14), "fishspot", looking_at=(-6, 13))
    outing.begin([ANN, BOB])
    assert outing.world.position(ANN) == pytest.approx((-1, 0, 14), abs=0.02)
    assert outing.catch("salmon", at=(-6, 13))["points"] == 3
    outing.wait(2)
    outing.press(ANN, FIRE, (6, 14))
    assert "outside the fishing area" in outing.last("refused")["text"]
    outing.finish()
    assert outing.away_m(ANN, (-8, 40)) == 0


def test_signs_are_put_up_and_taken_down_where_the_admin_looks(outing):
    set_from(outing, (8, 44), "sign leave", looking_at=(8, 0, 40))
    sign = outing.room.venue.signs[-1]
    assert (sign.kind, sign.at[:2]) == ("leave", pytest.approx((8, 40), abs=0.02))
    set_from(outing, (8, 44), "sign remove", looking_at=(8, 1.7, 40))
    assert outing.room.venue == own_venue(the_lake())
    for _ in range(5):
        set_from(outing, (8, 44), "sign", looking_at=(8, 0, 40))
    with pytest.raises(Refused, match="already 8 signs"):
        outing.say(ANN, "/fpb setup sign")


@pytest.mark.parametrize(
    ("first", "second", "why"), [((-10, 30), (10, 44), "no water"), ((10, 19), (12, -25), "too narrow")]
)
def test_an_area_that_cannot_be_fished_is_refused(outing, first, second, why):
    set_from(outing, first, "area")
    with pytest.raises(Refused, match=why):
        set_from(outing, second, "area")
    assert (outing.room.venue, outing.asked(Keep)) == (own_venue(the_lake()), [])


@pytest.mark.parametrize(
    ("spot", "words", "looking_at", "why"),
    [
        ((0, 40), "spawn", None, "inside the fishing area"),
        ((0, 40), "fishspot", (0, 0, 36), "open water"),
        ((12, 19), "sign", (12, 10), "Point at the ground"),
        ((12, 19), "sign remove", (12, 10), "no such sign"),
    ],
)
def test_a_thing_in_the_wrong_place_is_refused(outing, spot, words, looking_at, why):
    with pytest.raises(Refused, match=why):
        set_from(outing, spot, words, looking_at)


def test_the_set_up_cannot_change_under_a_running_contest():
    with pytest.raises(Refused, match="Stop the contest"):
        Outing().say(ANN, "/fpb setup lobby")


def test_the_wizard_goes_step_by_step_and_saves_once_at_the_end(outing):
    assert outing.say(ANN, "/fpb setup")[0].startswith("Step 1 of 6: Stand where players should wait.")
    set_from(outing, (-8, 40), "next")
    set_from(outing, (0, 20), "next")
    with pytest.raises(Refused, match="no water"):
        set_from(outing, (-9, 30), "next")
    set_from(outing, (-24, -22), "next")
    set_from(outing, (0, 14), "next")
    set_from(outing, (0, 14), "next", looking_at=(-10, 0))
    assert (outing.match.view(ANN)["wizard"]["step"], outing.match.view(BOB)["wizard"]) == ("sign", None)
    assert outing.room.venue == own_venue(the_lake())
    assert outing.say(ANN, "/fpb setup skip") == ["Set-up saved."]
    (keep,) = outing.asked(Keep)
    for thing in ("lobby", "spawn", "area", "fishspot"):
        assert keep.put["setup"][thing] == pytest.approx(STORED_IN_FORMAT_1[thing], abs=0.03)


def test_a_cancelled_wizard_changes_nothing(outing):
    outing.say(ANN, "/fpb setup")
    set_from(outing, (-8, 40), "next")
    outing.say(ANN, "/fpb setup cancel")
    assert (outing.room.venue, outing.asked(Keep)) == (own_venue(the_lake()), [])


def test_a_stored_set_up_opens_whole_for_its_host_and_for_nobody_else():
    profile = {"format": 1, "setup": STORED_IN_FORMAT_1}
    hosted, visited = Outing(start=False, profile=profile), Outing(start=False)
    visited.match.join(Entrant("Cat", profile=profile))
    assert hosted.match.view(BOB)["venue"] == STORED_IN_FORMAT_1
    assert visited.room.venue == own_venue(the_lake())
    hosted.say(ANN, "/fpb setup reset")
    assert hosted.asked(Keep)[0].put["setup"] is None


def test_a_server_admins_change_is_saved_for_the_host(outing):
    admin = outing.match.join(Entrant("Root", admin=True))
    outing.say(admin, "/fpb setup lobby")
    assert [keep.seat for keep in outing.asked(Keep)] == [ANN]


@pytest.mark.parametrize("damage", [{"format": 99}, {"area": [-10, 30, 10, 44]}])
def test_a_stored_set_up_that_does_not_fit_is_reported_and_left_in_storage(damage):
    outing = Outing(start=False, profile={"setup": STORED_IN_FORMAT_1 | damage})
    outing.step()
    assert outing.room.venue == own_venue(the_lake())
    assert "does not fit" in outing.asked(Say)[0].text
    assert not outing.asked(Keep)
