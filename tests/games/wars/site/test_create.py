import io
import json
import re

import pytest
from PIL import Image

from playhall.ext import ClockRule
from playhall.games.wars.game import GAME
from tests.games.wars.site.visitors import (
    STANDARD_FORM,
    complaint,
    create,
    destination,
    get,
    post,
    stored,
    upload,
)

EASIEST = GAME.bot_levels[0]


def checked(page, name):
    return re.findall(rf'name="{name}" value="(\w+)" checked', page.text)


def choices(match):
    return [(seat.options["co"], seat.options["country"]) for seat in match.seats]


@pytest.mark.parametrize("path", ["create", "upload", "replays", "position"])
def test_a_visitor_is_sent_to_sign_in(wars, path):
    assert destination(get(wars.visitor(), f"games/wars/{path}")).startswith("sign-in")


def test_a_new_account_starts_from_sami_and_orange_star_and_may_change_both(wars, ada):
    page = get(ada, "games/wars/create")
    assert (checked(page, "co"), checked(page, "country")) == (["sami"], ["os"])
    destination(post(ada, "preferences", co="hawke", country="pl"))
    for path in ("games/wars/create", "settings"):
        assert (checked(get(ada, path), "co"), checked(get(ada, path), "country")) == (["hawke"], ["pl"])
    assert choices(stored(wars, ada.create("wars"))) == [("hawke", "pl")]
    assert post(ada, "preferences", co="mario", country="pl").status_code == 400


def test_favourites_give_way_to_a_taken_colour_and_a_barred_tier(wars, ada, bo):
    match_id = create(ada, co="adder", tiers=["T4"])
    page = get(bo, f"matches/{match_id}")
    assert (checked(page, "co"), checked(page, "country")) == (["jake"], ["bm"])
    assert 'value="sami"' not in page.text
    bo.join(match_id)
    assert choices(stored(wars, match_id)) == [("adder", "os"), ("jake", "bm")]


def test_every_field_of_the_form_reaches_the_match(wars, ada):
    rules = {
        "weather": "snow",
        "funds_per_property": 2000,
        "starting_funds": 5000,
        "capture_limit": 25,
        "day_limit": 30,
        "unit_cap": 40,
        "banned_units": ["stealth", "black_bomb"],
        "lab_units": ["neotank"],
        "tiers": ["T1", "T2"],
    }
    switches = {"fog": "on", "tags": "on", "powers": "", "private": "on"}
    clock = {"clock": "days", "days": 3, "increment_days": 1}
    match_id = create(
        ada, **rules, **switches, **clock, map="long-acre", tag_co="hawke", title="Derby", seat=1
    )
    match = stored(wars, match_id)
    assert {name: match.settings[name] for name in rules} == rules
    assert [match.settings[name] for name in ("fog", "tags", "powers")] == [True, True, False]
    assert (match.title, match.private, match.clock) == ("Derby", True, ClockRule(3 * 86400, 86400))
    assert match.settings["map"]["name"] == "Long Acre"
    assert [(seat.seat, seat.options["tag_co"], seat.options["team"]) for seat in match.seats] == [
        (1, "hawke", 1)
    ]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"day_limit": "soon"}, "Day limit must be a whole number from 1 to 10,000, not 'soon'"),
        ({"clock": "live", "minutes": "0"}, "Minutes each must be"),
        ({"clock": "sundial"}, "'sundial' is not one of the choices"),
        ({"tiers": []}, "at least one tier"),
        ({"tiers": ["T4"]}, "Sami"),
        ({"capture_limit": "1"}, "capture limit"),
        ({"opponent-0": "godlike"}, "godlike"),
    ],
)
def test_a_refused_form_says_why_keeps_what_was_typed_and_makes_no_match(ada, fields, reason):
    page = post(ada, "create", **STANDARD_FORM | {"title": '<b>"Mine"', "country": "tg"} | fields)
    assert page.status_code in (400, 422)
    assert reason in complaint(page)
    assert 'value="&lt;b&gt;&#34;Mine&#34;"' in page.text
    assert checked(page, "country") == ["tg"]
    assert "You have no current games" in get(ada, "my-games").text


def test_computers_fill_seats_on_the_teams_asked_for(wars, ada):
    fields = {"team": 0, "opponent-0": EASIEST, "team-0": 0, "opponent-2": EASIEST, "team-2": 1}
    match_id = create(ada, map="four-winds", tiers=["T2"], **fields)
    destination(post(ada, f"matches/{match_id}/computer", level=EASIEST, co="max", team=1))
    match = stored(wars, match_id)
    assert match.status == "active"
    assert [(seat.level, seat.options["team"]) for seat in match.seats] == [
        (None, 0),
        (EASIEST, 0),
        (EASIEST, 1),
        (EASIEST, 1),
    ]
    assert match.seats[2].options["co"] == "max"


def test_a_taken_colour_is_refused(ada, bo):
    refused = post(bo, f"matches/{create(ada)}/join", co="jess", country="os")
    assert (refused.status_code, "Orange Star" in refused.text) == (422, True)


def test_the_picture_of_a_fog_match_shows_only_what_the_visitor_sees(wars, ada, bo):
    def pictures(units):
        terrain = "42,39," + "1," * 12 + "44,47"
        map_id = upload(ada, f"Strip {len(units)}", terrain, units_text=json.dumps(units))
        match_id = create(ada, map=map_id, fog="on")
        bo.join(match_id)
        return [
            get(user, f"games/wars/matches/{match_id}/picture.png").content
            for user in (ada, wars.visitor(), bo)
        ]

    without, hiding = pictures([]), pictures([{"type": "tank", "x": 13, "y": 0, "country": "bm"}])
    assert Image.open(io.BytesIO(without[0])).size == (256, 16)
    assert [one == other for one, other in zip(without, hiding, strict=True)] == [True, True, False]


@pytest.mark.parametrize("form", ["position", "notation"])
def test_a_position_is_played_on_from(wars, ada, bo, form):
    first = create(ada, co="jess", country="tg", map="pocket-war", starting_funds=7000)
    bo.join(first)
    ada.act(first, ada.get(f"/matches/{first}/legal", type="build")[0])
    ada.act(first, {"type": "end_turn"})
    seen = ada.match(first)["view"]
    exported = ada.post(f"/matches/{first}/query", name="position")["answer"][form]
    text = exported if form == "notation" else json.dumps(exported)

    second = destination(post(bo, "position", files={"position": ("p.txt", text.encode("utf-16"))})).split(
        "/"
    )[1]
    assert "Pocket War" in get(ada, f"matches/{second}").text
    assert get(ada, f"games/wars/matches/{second}/picture.png").status_code == 200
    destination(post(ada, f"matches/{second}/join"))
    resumed = bo.match(second)["view"]
    assert [resumed[part] for part in ("units", "players", "seat")] == [
        seen[part] for part in ("units", "players", "seat")
    ]


@pytest.mark.parametrize("text", ["", "{", "hello"])
def test_what_is_no_position_is_refused(ada, text):
    assert post(ada, "position", position_text=text).status_code == 400


def test_art_is_revalidated_and_unknown_art_is_not_found(wars):
    visitor = wars.visitor()
    first = get(visitor, "games/wars/art/atlas.json")
    assert len(first.json()["units"]) == 25
    assert visitor.http.get(first.url, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    for path in ("cos/mario/full.svg", "cos/sami/side.svg", "units/xx/tank.png", "units/os/horse.png"):
        assert get(visitor, f"games/wars/art/{path}").status_code == 404


def test_the_create_form_counts_against_the_limit_on_new_matches(serve):
    ada = serve(games=["wars"], rate_scale=0.05).user("Ada")
    while ada.http.post("/matches", json={"game": "wars"}).is_success:
        pass
    replies = (post(ada, "create", **STANDARD_FORM) for _ in range(3))
    assert "new matches" in next(reply.text for reply in replies if reply.status_code == 429)
