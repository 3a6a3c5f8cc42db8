"""Each flow by clicks, on plain HTTP at a host name, as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.browser import by_name
from tests.harness.clients import PASSWORD
from tests.site.discord_stand_in import HOOK_URL
from tests.site.staging import GAMES, admin, community, duel, id_of

pytestmark = pytest.mark.browser


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    page.wait_for_load_state()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def fill(page, **values):
    for label, value in values.items():
        page.get_by_label(label.replace("_", " ")).filter(visible=True).first.fill(value)


def in_game(page):
    expect(page.locator("#view")).to_contain_text("{")
    return re.search(r"matches/(\w+)/play", page.url)[1]


def test_a_guest_plays_in_one_click_then_registers_and_signs_out_and_in(site, tabs):
    page = tabs.open(site)
    press(page, "Play now Climb")
    match_id = in_game(page)
    page.goto("/my-games")
    follow(page, "Register")
    fill(page, Email="ann@example.com", Username="ann", Password=PASSWORD)
    press(page, "Create account")
    expect(page.locator(f"main a[href$='{match_id}']")).to_be_visible()

    press(page, "ann")
    press(page, "Sign out")
    follow(page, "Sign in")
    fill(page, Username="ANN", Password=PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_role("link", name="Profile")).to_be_visible()


def test_the_menu_opens_by_hover_click_and_keyboard(site, tabs):
    page = tabs.open(site, user=site.user("ann"))
    button, settings = page.get_by_role("button", name="ann"), page.get_by_role("link", name="Settings")
    button.hover()
    expect(settings).to_be_visible()
    page.mouse.move(0, 400)
    expect(settings).to_be_hidden()
    button.click()
    page.mouse.move(0, 400)
    expect(settings).to_be_visible()
    page.keyboard.press("Escape")
    expect(settings).to_be_hidden()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_hosting_inviting_bots_kicking_and_readying(site, tabs):
    host = tabs.open(site, "/games/dash")
    follow(host, "Host a room")
    fill(host, Your_name="hosty", Goal="6")
    host.get_by_label("Private").check()
    press(host, "Create room")
    expect(host.locator(".controls")).to_have_text("Goal6")
    press(host, "Copy")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    link = host.input_value("#invite-link")
    assert link.startswith(by_name(site.url))

    friend, pest = tabs.open(site, link), tabs.open(site, link)
    fill(friend, Your_name="pal")
    fill(pest, Your_name="pest")
    press(pest, "Join as a guest")
    expect(friend.locator("#seats")).to_contain_text("pest")
    press(friend, "Join as a guest")
    press(host, "Kick pest")
    expect(pest.get_by_text("The host removed you")).to_be_visible()
    press(host, "Add a bot")
    press(host, "Remove Computer (normal)")
    press(friend, "I am ready")
    expect(host.locator("li", has_text="pal")).to_contain_text("Ready")
    press(host, "I am ready")
    match_id = in_game(host)
    assert in_game(friend) == match_id
    assert [seat["name"] for seat in site.visitor().match(match_id)["seats"]] == ["hosty", "pal"]


def test_the_list_of_rooms_is_live_and_a_finished_match_offers_a_rematch(site, tabs):
    ann, bob = site.user("ann"), site.user("bob")
    page = tabs.open(site, "/games/race", bob)
    expect(page.get_by_text("Nobody is waiting")).to_be_visible()
    match_id = ann.create("race", title="Friday")
    follow(page, "Join")
    press(page, "Join")
    assert in_game(page) == match_id
    ann.act(match_id, {"type": "resign"})
    page.goto("/players/bob")
    follow(page, "Friday")
    press(page, "Rematch")
    expect(page.get_by_text("1 free seat")).to_be_visible()
    rematch = ann.post(f"/matches/{match_id}/rematch")["id"]
    assert in_game(page) == rematch


def test_a_visitor_watches_a_running_room_and_is_offered_a_seat_only_while_one_is_free(site, tabs):
    match_id = site.user("ann").create("dash")
    page = tabs.open(site)
    expect(page.locator("#live .button")).to_have_text(["Watch", "Join"])
    for _ in range(site.visitor().match(match_id)["capacity"] - 1):
        site.guest().join(match_id)
    page.reload()
    expect(page.locator("#live .button")).to_have_text(["Watch"])
    follow(page, "Watch")
    expect(page).to_have_url(re.compile(f"{match_id}/play"))


def test_a_room_that_bots_have_filled_is_listed_as_having_seats(site, tabs):
    ann = site.user("ann")
    match_id = ann.create("dash", {"players": 3})
    for _ in range(2):
        ann.post(f"/matches/{match_id}/bots")
    page = tabs.open(site)
    expect(page.locator("#live")).to_contain_text("1 of 3 players, and 2 bots")
    expect(page.locator("#live .button")).to_have_text(["Watch", "Join"])


def test_a_party_follows_its_leader_and_keeps_a_tally(site, tabs):
    ann = site.user("ann")
    leader = tabs.open(site, "/party", ann)
    press(leader, "Start a party")
    friend = tabs.open(site, leader.input_value("#invite-link"))
    fill(friend, Your_name="pal")
    press(friend, "Join the party")
    expect(leader.locator("table")).to_contain_text("pal")
    press(leader, "Play Race")
    match_id = in_game(friend)
    assert in_game(leader) == match_id
    ann.act(match_id, {"type": "resign"})
    leader.goto("/party")
    expect(leader.locator("tbody tr").first).to_contain_text(re.compile(r"pal.*1\s*1\s*2\s*$", re.DOTALL))
    press(leader, "Play Dash")
    expect(friend.locator("#seats")).to_contain_text("pal")


def test_a_rated_match_is_found_and_reaches_the_rankings(site, tabs):
    ann, bob = site.user("ann"), site.user("bob")
    page = tabs.open(site, "/games/race", ann)
    press(page, "Find a rated match")
    expect(page.get_by_text("You are the only one waiting")).to_be_visible()
    bob.post("/queues/race")
    bob.act(in_game(page), {"type": "resign"})
    page.goto("/")
    follow(page, "Rankings")
    follow(page, "Race")
    follow(page, "ann")
    expect(page.get_by_role("img", name="Rating from 1500 to 1587")).to_be_visible()


def test_a_turn_brings_a_badge_a_title_and_a_chime(site, tabs):
    ann, bob = site.user("ann"), site.user("bob")
    match_id = duel(ann, bob)
    page = tabs.open(site, None, bob)
    page.add_init_script(
        "const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { window.chimed = true; start.call(this, at); };"
    )
    with page.expect_response("**/me/pulse"):
        page.goto("/faq")
    expect(page.locator("[data-turn-badge]")).to_be_hidden()
    ann.act(match_id, {"type": "end"})
    expect(page).to_have_title("Your turn · FAQ · Playhall")
    expect(page.locator("[data-turn-badge]")).to_be_visible()
    assert page.evaluate("() => window.chimed")


def test_discord_sign_in_then_everything_on_the_settings_page(discord_site, discord, tabs):
    page = tabs.open(discord_site, "/settings")
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "Continue with Discord")
    page.get_by_text("Set a password").click()
    fill(page, New_password=PASSWORD)
    press(page, "Save password")
    press(page, "Unlink Discord")
    page.get_by_text("Sign in with Discord too").click()
    fill(page, Current_password=PASSWORD)
    press(page, "Link Discord")
    expect(page.get_by_text("Linked to Discord as nelly")).to_be_visible()

    fill(page, Discord_webhook=HOOK_URL)
    press(page, "Message me there")
    expect(page.get_by_role("button", name="Stop messages")).to_be_visible()
    assert len(discord.messages) == 1
    fill(page, New_bot="clank")
    press(page, "Make a bot")
    assert len(page.input_value("#token")) > 40
    follow(page, "Back to settings")
    press(page, "Revoke")
    expect(page.get_by_text("no token")).to_be_visible()
    with page.expect_download() as download:
        follow(page, "Export my data")
    assert '"nelly"' in download.value.path().read_text(encoding="utf-8")

    press(page, "Sign out everywhere")
    follow(page, "Continue with Discord")
    page.goto("/settings")
    page.get_by_text("Delete my account").click()
    fill(page, Type_your_username="nelly", Current_password=PASSWORD)
    press(page, "Delete for good")
    expect(page.get_by_text("Your account is deleted")).to_be_visible()


def test_a_reset_link_then_a_report_that_an_admin_acts_on(site, tabs):
    ann, rogue, people = site.user("ann"), site.user("rogue"), community(site)
    link = site.call(people.resets.link, site.call(people.accounts.get, id_of(ann)))
    page = tabs.open(site, by_name(link))
    fill(page, New_password="a new password")
    press(page, "Save and sign in")
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    page.goto("/players/rogue")
    page.get_by_text("Report this player").click()
    fill(page, What_happened="Stalls")
    press(page, "Send to the admins")
    expect(page.get_by_text("will read your report")).to_be_visible()

    desk = tabs.open(site, "/admin", admin(site))
    desk.on("dialog", lambda dialog: dialog.accept())
    follow(desk, "rogue")
    press(desk, "Ban")
    press(desk, "Resolve")
    expect(desk.locator("#log")).to_contain_text("Resolved report")
    assert rogue.http.get("/me").status_code == 403


def test_the_site_plays_under_a_path_prefix(serve, tabs):
    site = serve(games=GAMES, public_url="http://playhall.test/hall")
    page = tabs.open(site, None)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/hall/")
    press(page, "Play now Climb")
    in_game(page)
    assert [url for url in asked if not url.startswith(f"{by_name(site.url)}/hall/")] == []
