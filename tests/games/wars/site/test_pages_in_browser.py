import re

import pytest
from playwright.sync_api import expect

from playhall.games.wars.game import GAME
from tests.games.wars.site.visitors import DUEL, create, stored

pytestmark = pytest.mark.browser


def loaded(picture):
    picture.scroll_into_view_if_needed()
    return picture.evaluate("image => image.decode().then(() => image.naturalWidth > 0)")


def test_one_player_creates_a_game_and_another_joins_it_from_the_open_list(wars, ada, bo, tabs):
    host = tabs.open(wars, "/games/wars/create", ada)
    chosen = host.locator(".co-chosen article:visible")
    expect(chosen).to_contain_text("Victory March")
    host.get_by_role("radio", name="Hawke").check()
    expect(chosen).to_contain_text("Black Storm")
    assert loaded(chosen.locator("img"))
    host.get_by_role("radio", name="Teal Galaxy").check()
    host.get_by_label("Map", exact=True).select_option("long-acre")
    assert loaded(host.get_by_alt_text("Map: Long Acre"))
    host.get_by_label("Game name").fill("Evening duel")
    host.get_by_label("Clock").select_option("live")
    host.get_by_label("Minutes each").fill("20")
    host.get_by_role("button", name="Create game").click()
    expect(host.get_by_text("Waiting for a player")).to_be_visible()

    guest = tabs.open(wars, "/games/wars", bo)
    listed = guest.locator("#open-games article", has_text="Evening duel")
    expect(listed).to_contain_text(
        re.compile(rf"{ada.name}.*Long Acre · Created \d+ \w+ \d{{4}}.*20 min", re.DOTALL)
    )
    listed.get_by_role("link", name="Join").click()
    expect(guest.get_by_role("radio", name="Teal Galaxy")).to_be_disabled()
    guest.get_by_role("radio", name="Jess").check()
    guest.get_by_role("button", name="Join game").click()
    for page in (guest, host):
        page.wait_for_url("**/play")
        expect(page.locator("#play-cover")).to_be_hidden()

    guest.goto("/games/wars")
    expect(guest.locator("#open-games article", has_text="Evening duel")).to_have_count(0)
    guest.goto("/my-games")
    card = guest.locator("article", has_text="Evening duel")
    expect(card).to_contain_text(f"Day 1 · {ada.name} to move")
    assert all(loaded(card.get_by_alt_text(text)) for text in ("Board: Long Acre", "Hawke", "Jess"))


def test_a_map_is_uploaded_found_and_played_against_the_computer(wars, ada, tabs):
    page = tabs.open(wars, "/games/wars/upload", ada)
    page.get_by_label("Or paste the map").fill("1,1\n1,oops")
    page.get_by_label("Name").fill("Quince Orchard")
    page.get_by_role("button", name="Add to the library").click()
    expect(page.get_by_role("alert")).to_contain_text("'oops'")
    page.get_by_label("Map file").set_input_files(
        {"name": "q.csv", "mimeType": "text/csv", "buffer": DUEL.encode()}
    )
    page.get_by_role("button", name="Add to the library").click()
    page.wait_for_url("**/maps/quince-orchard")

    page.goto("/games/wars/maps")
    page.get_by_label("Name or author").fill("quin")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("article")).to_have_count(1)
    page.get_by_role("link", name="Quince Orchard").click()
    page.get_by_role("link", name="Play on this map").click()
    page.get_by_label("Opponent").select_option(GAME.bot_levels[-1])
    page.get_by_role("button", name="Create game").click()
    page.wait_for_url("**/play")
    match = stored(wars, page.url.split("/")[-2])
    assert (match.settings["map"]["name"], match.seats[1].level) == ("Quince Orchard", GAME.bot_levels[-1])


def test_a_real_replay_is_imported_once_its_map_is_given_and_is_watched(wars, ada, tabs, shared):
    page = tabs.open(wars, "/games/wars/replays", ada)
    page.get_by_label("Replay zip").set_input_files(shared / "wars" / "raw" / "wharf-to-wilds-a.zip")
    page.get_by_role("button", name="Import and watch").click()
    expect(page.get_by_role("alert")).to_contain_text("AWBW map 59589")
    page.get_by_label("Map file").set_input_files(shared / "wars" / "maps" / "from-wharf-to-wilds.txt")
    page.get_by_role("button", name="Import and watch").click()
    page.wait_for_url("**/replay")
    expect(page.locator("#play-cover")).to_be_hidden()
    page.get_by_role("slider").first.press("End")
    expect(page.get_by_text("Day 12").first).to_be_visible()


def test_no_page_is_wider_than_a_phone(wars, ada, bo, tabs):
    match_id = create(bo, map="four-winds", title="W" * 60)
    ada.join(match_id)
    page = tabs.open(wars, None, ada, size=(360, 640))
    own = ("create", "cos", "maps", "maps/tidewater", "upload", "replays", "position", "editor")
    for path in (*(f"games/wars/{name}" for name in own), f"matches/{match_id}", "my-games", "settings"):
        page.goto(f"/{path}")
        assert page.evaluate("() => document.documentElement.scrollWidth") == 360, path


def test_a_map_chosen_before_the_pages_script_arrives_is_shown(server, tabs):
    page, held = tabs.open(server, None, server.user("ann")), []
    page.route("**/site/site.js", lambda route: held.append(route))
    page.goto("/games/wars/create", wait_until="commit")
    page.get_by_label("Map", exact=True).select_option("pocket-war")
    expect(page.locator('#map-section img[src*="millrace"]')).to_be_attached()
    while not held:
        page.evaluate("0")
    held[0].continue_()
    expect(page.locator('#map-section img[src*="pocket-war"]')).to_be_attached()
