"""The page around every game: its link, chat, rematch and replay controls."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness.games import DASH, RACE
from tests.harness.tables import ADD, END, RESIGN, ROLL, running, seated

pytestmark = pytest.mark.browser


@pytest.fixture
def server(serve):
    return serve(games=[RACE, DASH])


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_player_is_told_of_a_lost_link_and_an_action_made_meanwhile_applies_once(serve, server, tabs):
    match, ann, _ = seated(server)
    page = tabs.play(server, match, ann)
    assert not page.evaluate("() => isSecureContext")
    server.stop()
    expect(page.locator("#play-notice")).to_contain_text("Connection lost")
    click(page, "Add")
    serve(games=[RACE], port=server.port)
    expect(page.locator("#view")).to_contain_text('"scores":[3,0]')
    expect(page.locator("#play-notice")).to_be_hidden()
    assert ann.at(server.url).match(match)["version"] == 1
    tabs.errors = [error for error in tabs.errors if "ERR_CONNECTION" not in error]


def test_a_link_that_dies_without_closing_is_noticed_within_seconds(server, tabs):
    match, ann, _ = seated(server)
    page = tabs.open(server, None, ann)
    page.clock.install()
    page.goto(f"/matches/{match}/play")
    expect(page.locator("#view")).to_be_visible()
    (dead,) = server.hall.sessions
    server.call(setattr, dead, "send", lambda message: None)
    with page.expect_websocket():
        page.clock.run_for(9000)


def test_chat_is_text_and_can_be_muted_and_reported(server, tabs):
    match, ann, bob = seated(server)
    page, other = tabs.play(server, match, ann), bob.socket(match)
    other.ask("say", text="<img src=x onerror=alert(1)>")
    click(page, "Chat")
    lines = page.locator("#chat-lines")
    expect(lines).to_contain_text("<img src=x onerror=alert(1)>")
    click(page, "Report")
    expect(lines).to_contain_text("Reported")
    click(page, "Mute")
    expect(lines).not_to_contain_text("<img")
    page.get_by_label("Message").fill("hello")
    page.keyboard.press("Enter")
    assert other.expect("chat")["text"] == "hello"


def test_chat_completes_the_commands_that_this_player_may_use(server, tabs):
    match, _, bob = running(server, players=2)
    page = tabs.play(server, match, bob)
    page.keyboard.press("/")
    expect(page.locator("#chat-completions button")).to_have_text(["/dash lap End a lap"])
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-lines")).to_contain_text("A lap is done.")


def test_a_rematch_is_offered_to_the_other_player(server, tabs):
    match, ann, bob = seated(server)
    page = tabs.play(server, match, bob)
    ann.act(match, RESIGN)
    following = ann.post(f"/matches/{match}/rematch")["id"]
    click(page, "A rematch is on offer. Join it")
    page.wait_for_url(f"**/matches/{following}/play")


def test_a_turn_replay_steps_by_action_and_turn_from_any_side(server, tabs):
    match, ann, bob = seated(server)
    for player, action in ((ann, ROLL), (ann, ADD), (ann, END), (bob, ADD), (bob, END), (ann, RESIGN)):
        player.act(match, action)
    page = tabs.play(server, match, page="replay")
    view, label = page.locator("#view"), page.locator("output")
    for button, position, scores in (
        ("Next turn", 3, "[1,0]"),
        ("Next action", 4, "[1,1]"),
        ("Previous turn", 3, "[1,0]"),
        ("Previous action", 2, "[1,0]"),
        ("Previous turn", 0, "[0,0]"),
    ):
        click(page, button)
        expect(label).to_have_text(f"{position} / 6")
        expect(view).to_contain_text(f'"scores":{scores}')
    assert len(json.loads(view.inner_text())["secrets"]) == 2
    page.get_by_label("Viewpoint").select_option("1")
    expect(label).to_have_text("0 / 5")
    assert json.loads(view.inner_text())["secrets"] == bob.match(match)["view"]["secrets"]
    page.get_by_label("Speed").select_option("8")
    click(page, "Play")
    expect(label).to_have_text("5 / 5")


def test_a_real_time_replay_seeks_and_plays_across_its_chunks(server, tabs):
    match, ann = running(server, {"goal": 2000})
    ann.post(f"/matches/{match}/bots")
    server.step(match, 2000)
    server.settle()
    page = tabs.play(server, match, page="replay")
    click(page, "Pause")
    for tick in (1700, 900, 1790):
        page.get_by_label("Position").fill(str(tick))
        expect(page.locator("#view")).to_contain_text(f'"tick":{tick},')
    page.get_by_label("Speed").select_option("8")
    click(page, "Play")
    expect(page.locator("#view")).to_contain_text('"1":2000')


def test_a_closed_room_says_why(server, tabs):
    match, ann = running(server)
    page = tabs.play(server, match, ann)
    server.call(server.hall.lobby.close, match)
    expect(page.locator("#play-message")).to_have_text("An admin closed this room.")
