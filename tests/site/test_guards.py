import re
from pathlib import Path

import pytest

from playhall.hall.community.site_settings import check_site_settings
from playhall.hall.config import Config
from playhall.kit import BadInput
from playhall.web import limits
from tests.harness.clients import PASSWORD
from tests.site.staging import GAMES, admin, duel, finish, id_of
from tests.site.surfer import Surfer

MARKUP = '<i>"x"</i>{{7*7}}'


def test_a_cookie_acts_only_with_the_page_s_own_token(site):
    ann, other = Surfer(site).register("ann"), Surfer(site)

    def create(**headers):
        return ann.http.post("/api/v1/matches", json={"game": "race"}, headers=headers).status_code

    token = {"X-CSRF-Token": ann.csrf_token}
    assert [create(), create(**{"X-CSRF-Token": other.csrf_token}), create(**token)] == [403, 403, 201]
    assert create(**token, Origin="http://127.0.0.1:1") == create(**token, Origin="null") == 403
    assert create(**token, **{"Sec-Fetch-Site": "same-site"}) == 403
    assert create(**token, Origin=site.url) == 201
    assert ann.http.post("/sign-out").status_code == 403
    assert other.http.post("/sign-in", data={"username": "ann", "password": PASSWORD}).status_code == 403


def test_cookies_are_secure_only_under_https(site):
    def cookie(**headers):
        browser = Surfer(site)
        sent = browser.http.post("/play/dash", data={"csrf_token": browser.csrf_token}, headers=headers)
        return {part.strip().lower() for part in sent.headers["set-cookie"].split(";")}

    assert {"httponly", "samesite=lax"} <= cookie()
    assert "secure" not in cookie()
    assert "secure" in cookie(**{"X-Forwarded-Proto": "https"})


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/v1/games", "/static/logo.svg"])
def test_every_reply_has_the_strict_policy(site, path):
    headers = Surfer(site).get(path).headers
    policy = headers["content-security-policy"]
    assert re.search(r"script-src 'self' 'sha256-[\w+/=]+';", policy)
    assert "unsafe" not in policy
    assert "frame-ancestors 'none'" in policy
    assert headers["x-content-type-options"] == "nosniff"


def test_the_way_back_after_signing_in_cannot_leave_the_site(site):
    ann = Surfer(site).register("ann")
    for bait in (
        "//example.org",
        "https://example.org",
        "\\example.org",
        "/\t/example.org",
        "a\r\nX-Added: 1",
    ):
        assert re.fullmatch(r"/[^/\\\s]\S*", ann.get("/sign-in", next=bait).headers["location"])


def test_api_errors_are_json_with_a_detail(site):
    api = site.visitor().http
    replies = {
        400: api.post("/accounts", json={"email": "a@example.com", "username": "ann"}),
        401: api.get("/me", headers={"Authorization": "Bearer wrong"}),
        404: api.get("/nowhere"),
        405: api.put("/accounts"),
        413: api.post("/tokens", content=b" " * (limits.MAX_BODY_BYTES + 1)),
        414: api.get("/games", params={"a": "b" * limits.MAX_TARGET_BYTES}),
    }
    assert [reply.status_code for reply in replies.values()] == list(replies)
    assert all(reply.json()["detail"] for reply in replies.values())
    assert "password" in replies[400].json()["detail"]


def test_a_body_of_unannounced_length_is_cut_off_too(site):
    chunks = iter([b" " * 1024] * 65)
    assert site.visitor().http.post("/tokens", content=chunks).status_code == 413


def test_limits_are_per_address_and_recover(serve):
    site = serve(games=GAMES, rate_scale=0.01)

    def enter(address):
        return site.visitor().http.post("/guests", json={}, headers={"X-Forwarded-For": address})

    assert [enter(f"2001:db8::{n}").status_code for n in range(1, 7)] == [201] * 5 + [429]
    wait_s = int(enter("2001:db8::1").headers["retry-after"])
    assert enter("2001:db8:1::1").status_code == 201
    site.advance(wait_s)
    assert enter("2001:db8::1").status_code == 201


def test_one_account_s_flood_leaves_its_household_alone(serve):
    site = serve(games=GAMES, rate_scale=0.01)
    flooder, sibling = site.guest(), site.guest()
    frozen = site.clock.monotonic()
    site.clock.monotonic = lambda: frozen
    assert [flooder.http.get("/me").status_code for _ in range(21)] == [200] * 20 + [429]
    assert sibling.http.get("/me").status_code == 200
    assert 429 in [site.visitor().http.get("/nowhere").status_code for _ in range(30)]


def test_the_manual_lists_every_rate():
    manual = (Path(__file__).parents[2] / "docs" / "site.md").read_text(encoding="utf-8").lower()
    for rate in (value for value in vars(limits).values() if isinstance(value, limits.Rate)):
        assert f"| {rate.what.lower()} | {rate.burst:,} | {rate.per_minute:,} |" in manual


def test_static_files_are_compressed_revalidated_and_fenced_in(site):
    browser = Surfer(site)
    script = browser.get("/static/games/race/game.js")
    assert "export function mount" in script.text
    assert script.headers["content-encoding"] == "gzip"
    assert script.headers["content-type"].startswith("text/javascript")
    assert browser.http.get(script.url, headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert browser.http.head(script.url).status_code == 200
    for path in ("%2e%2e/app.py", "games/race/%2e%2e/games.py", "games/race/..%5cgames.py", "built", "a%00"):
        assert browser.get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize("sent_prefix", ["/hall", ""], ids=["kept by the proxy", "stripped by the proxy"])
def test_under_a_prefix_every_address_has_it(serve, sent_prefix):
    site = serve(games=GAMES, public_url="https://example.org/hall")
    root = admin(site)
    match_id = root.create("race")
    browser = Surfer(site, root, prefix=sent_prefix)
    for path in (
        "",
        "games",
        "games/race",
        "settings",
        "admin",
        "my-games",
        f"matches/{match_id}",
        "players/root",
        "x",
    ):
        addresses = re.findall(r'(?:href|src|action|hx-get)="(/[^"]*)', browser.get(f"/{path}").text)
        assert addresses
        assert all(address.startswith("/hall/") for address in addresses), path
    assert f'value="https://example.org/hall/matches/{match_id}"' in browser.get(f"/matches/{match_id}").text
    assert browser.get("/leaderboards").headers["location"] == "/hall/leaderboards/climb"


def test_what_players_type_stays_text_on_every_page(site):
    root, rogue = admin(site), site.user("rogue")
    browser, rogue_browser = Surfer(site, root), Surfer(site, rogue)
    rogue_browser.submit("/settings/name", username=MARKUP)
    waiting, running = rogue.create("race", title=MARKUP), duel(rogue, root, title=MARKUP)
    over = finish(site, [[rogue], [root]])
    rogue.post("/reports", player=id_of(root), reason=MARKUP)
    rogue_browser.submit("/party")
    party = re.search(r"/parties/[\w-]+", rogue_browser.get("/party").text)[0]
    pages = [
        "/",
        "/games/race",
        "/my-games",
        "/admin",
        "/leaderboards/race",
        f"/players/{id_of(rogue)}",
        party,
    ]
    for path in [*pages, f"/matches/{waiting}", f"/matches/{running}/play", f"/matches/{over}"]:
        page = browser.get(path).text
        assert "&lt;i&gt;&#34;x&#34;&lt;/i&gt;{{7*7}}" in page, path
        assert "<i>" not in page, path


def test_the_operator_s_links_show_only_when_set(site, serve):
    assert ">Source<" not in Surfer(site).get("/").text
    page = (
        Surfer(serve(games=GAMES, source_url="https://example.org/src", discord_url="https://example.org/d"))
        .get("/")
        .text
    )
    assert 'href="https://example.org/src">Source<' in page
    assert 'href="https://example.org/d">Discord<' in page
    assert "Not a real hill." in page


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"discord_client_id": "1"}, "PLAYHALL_DISCORD_CLIENT_SECRET"),
        ({"smtp_url": "smtp://mail.example.org"}, "PLAYHALL_MAIL_FROM"),
        ({"smtp_url": "mail.example.org:25", "mail_from": "a@example.org"}, "PLAYHALL_SMTP_URL"),
        ({"source_url": "javascript:alert(1)"}, "PLAYHALL_SOURCE_URL"),
    ],
)
def test_a_half_made_setting_is_named_at_start_up(tmp_path, settings, named):
    with pytest.raises(BadInput, match=named):
        check_site_settings(Config(data=tmp_path, **settings))
