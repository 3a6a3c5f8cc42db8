import httpx
import pytest

from playhall.hall.community.discord import parse_webhook
from playhall.kit import BadInput
from tests.harness.clients import PASSWORD, TLS
from tests.site.discord_stand_in import HOOK, HOOK_URL
from tests.site.staging import GAMES, duel, id_of
from tests.site.surfer import Surfer, text_of


def way_back(leaving):
    """The address to which Discord returns a browser that this reply sent there."""
    return httpx.get(leaving.headers["location"], trust_env=False, verify=TLS).headers["location"]


def sign_in(browser, **query):
    return browser.get(way_back(browser.get("/discord/start", **query)))


def link_discord(browser):
    return browser.get(way_back(browser.post("/discord/link", current=PASSWORD)))


def test_discord_is_offered_first_and_only_when_set_up(discord_site, serve):
    page = Surfer(discord_site).read("/sign-in")
    assert page.index("Continue with Discord") < page.index("Password")
    plain = Surfer(serve(games=GAMES))
    assert "Discord" not in plain.get("/sign-in").text
    assert plain.get("/discord/start").status_code == 404


def test_only_the_discord_id_picks_the_account(discord_site, discord):
    with_password = discord_site.user("nelly")
    first, again, namesake = Surfer(discord_site), Surfer(discord_site), Surfer(discord_site)
    discord.user |= {"email": "nelly@example.com"}
    assert sign_in(first, next="games/race?a=b&c").headers["location"] == "/games/race?a=b&c"
    discord.user = discord.user | {"username": "renamed"}
    sign_in(again)
    discord.user = {"id": "2", "username": "nelly", "global_name": "\u200b"}
    sign_in(namesake)
    assert id_of(first.user) == id_of(again.user)
    assert len({id_of(with_password), id_of(first.user), id_of(namesake.user)}) == 3
    assert namesake.user.get("/me")["name"].startswith("nelly ")
    assert (
        discord_site.visitor()
        .http.post("/tokens", json={"username": first.user.get("/me")["name"], "password": ""})
        .status_code
        == 401
    )


def test_a_guest_who_signs_in_with_discord_keeps_their_id(discord_site, discord):
    guest = Surfer(discord_site, discord_site.guest())
    before = id_of(guest.user)
    discord.user |= {"global_name": "Nelly B"}
    sign_in(guest)
    me = guest.user.get("/me")
    assert (me["id"], me["name"], me["guest"]) == (before, "Nelly B", False)


def test_linking_and_unlinking(discord_site):
    ann, bob, returning = (
        Surfer(discord_site).register("ann"),
        Surfer(discord_site).register("bob"),
        Surfer(discord_site),
    )
    assert ann.post("/discord/link", current="wrong").status_code == 403
    link_discord(ann)
    assert "Linked to Discord as nelly" in ann.read("/settings")
    assert "linked to another account" in text_of(link_discord(bob))
    sign_in(returning)
    assert id_of(returning.user) == id_of(ann.user)
    ann.submit("/discord/unlink")
    assert link_discord(bob).status_code == 303


def test_the_only_way_in_cannot_be_unlinked(discord_site):
    nelly = Surfer(discord_site)
    sign_in(nelly)
    assert "Set a password first" in text_of(nelly.post("/discord/unlink"))
    nelly.submit("/settings/password", password=PASSWORD)
    nelly.submit("/discord/unlink")


def test_a_refusal_changes_nothing(discord_site, discord):
    browser, discord.consents = Surfer(discord_site), False
    assert "cancelled" in browser.read(sign_in(browser).headers["location"])
    assert browser.token is None


def test_a_wrong_missing_or_used_state_signs_nobody_in(discord_site):
    browser, stranger = Surfer(discord_site), Surfer(discord_site)
    leaving = browser.get("/discord/start")
    assert "samesite=lax" in leaving.headers["set-cookie"].lower()
    address = way_back(leaving)
    assert [reply.status_code for reply in (browser.get(address + "x"), stranger.get(address))] == [400, 400]
    assert browser.token is stranger.token is None
    assert browser.get(address).status_code == 303
    assert browser.get(address).status_code == 400


def test_a_short_429_is_waited_out_and_a_long_one_explained(discord_site, discord):
    discord.limits = [0.125]
    assert sign_in(Surfer(discord_site)).status_code == 303
    discord.limits = [64.57]
    reply = sign_in(Surfer(discord_site))
    assert (reply.status_code, "Discord is busy" in text_of(reply)) == (503, True)


def test_an_outage_is_explained_and_passwords_still_work(discord_site, discord):
    browser, late = Surfer(discord_site), Surfer(discord_site)
    discord.down = True
    assert "Discord is having trouble" in text_of(sign_in(browser))
    address = way_back(late.get("/discord/start"))
    discord.__exit__()
    assert "Discord cannot be reached" in text_of(late.get(address))
    assert browser.register("ann").token


@pytest.mark.parametrize(
    "url",
    [
        f"http://discord.com/api/webhooks/{HOOK}",
        f"https://discord.com.example.org/api/webhooks/{HOOK}",
        f"https://discord.com@example.org/api/webhooks/{HOOK}",
        f"https://discord.com:8443/api/webhooks/{HOOK}",
        f"https://example.org/{HOOK_URL}",
        f"{HOOK_URL}/../../users",
    ],
)
def test_only_discord_s_own_addresses_are_webhooks(url):
    with pytest.raises(BadInput):
        parse_webhook(url)


def test_every_spelling_of_discord_s_address_is_the_same_webhook():
    assert parse_webhook(f" https://canary.discordapp.com/api/v10/webhooks/{HOOK}/\n") == HOOK


def test_a_turn_is_announced_as_plain_text_until_the_hook_is_deleted(discord_site, discord):
    ann, bob = discord_site.user("ann"), discord_site.user("bob")
    settings = Surfer(discord_site, bob)
    assert settings.post("/settings/webhook", webhook=HOOK_URL + "x").status_code == 422
    settings.submit("/settings/webhook", webhook=HOOK_URL)
    match_id = duel(ann, bob, title="@everyone [a](b)")

    def end_turns(*players):
        for player in players:
            player.act(match_id, {"type": "end"})
        discord_site.settle()

    ann.act(match_id, {"type": "add", "amount": 1})
    end_turns(ann, bob)
    link = f"{discord_site.url}/matches/{match_id}"
    assert discord.messages[1:] == [
        {
            "content": rf"bob, it is your turn in \@everyone \[a\]\(b\): <{link}>",
            "allowed_mentions": {"parse": []},
        }
    ]
    discord.hooks.clear()
    calls = discord.hook_calls
    end_turns(ann, bob)
    end_turns(ann, bob)
    assert discord.hook_calls == calls + 1
    assert "Message me there" in settings.read("/settings")
