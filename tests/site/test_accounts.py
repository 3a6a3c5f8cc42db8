import sqlite3
from contextlib import closing
from functools import partial

import pytest

from playhall.hall.community import logins
from playhall.store.opening import DATABASE_FILE
from tests.harness.clients import PASSWORD, User
from tests.site.staging import GAMES, board, bot, community, duel, finish, id_of, together
from tests.site.surfer import Surfer, text_of


def register(site, email, username, password=PASSWORD):
    return site.visitor().http.post(
        "/accounts", json={"email": email, "username": username, "password": password}
    )


def sign_in(site, username, password=PASSWORD, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    return site.visitor().http.post(
        "/tokens", json={"username": username, "password": password}, headers=headers
    )


def works(user):
    return user.http.get("/me").status_code == 200


def test_names_and_addresses_are_unique_however_they_are_spelt(site):
    assert register(site, "zoe@example.com", "Zo\u00eb Lee").status_code == 201
    name = register(site, "other@example.com", " ZOE\u0308  lee")
    email = register(site, " ZOE@Example.COM ", "Other")
    assert (name.status_code, name.json()["detail"]) == (409, "That username is taken")
    assert (email.status_code, email.json()["detail"]) == (409, "That email address already has an account")
    assert register(site, "other@example.com", "Other").status_code == 201
    assert sign_in(site, "zoe\u0308 LEE").json()["username"] == "Zo\u00eb Lee"
    assert sign_in(site, "Zoe@example.com").json()["username"] == "Zo\u00eb Lee"


def test_a_race_for_one_name_has_one_winner(site):
    replies = together(*(partial(register, site, f"{n}@example.com", "ann") for n in range(5)))
    assert sorted(reply.status_code for reply in replies) == [201, 409, 409, 409, 409]


def test_any_long_password_will_do_but_a_short_one_will_not(site):
    assert "at least 8" in register(site, "a@example.com", "ann", "1234567").json()["detail"]
    assert register(site, "a@example.com", "ann", "caf\u00e9 " * 100).status_code == 201
    assert sign_in(site, "ann", "cafe\u0301 " * 100).is_success
    assert sign_in(site, "ann", "caf\u00e9 " * 99).status_code == 401


def test_a_refused_form_says_why_and_keeps_what_was_typed(site):
    reply = Surfer(site).post("/register", email="ann@example.com", username="ann", password="short")
    assert reply.status_code == 400
    assert "at least 8 characters" in text_of(reply)
    assert 'value="ann@example.com"' in reply.text
    assert "short" not in reply.text


def test_the_cookie_outlasts_a_restart_and_no_secret_is_stored(serve, tmp_path):
    first = serve(games=GAMES)
    ann = Surfer(first).register("ann")
    first.stop()
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir() if file.is_file())
    assert b"$argon2id$v=19$m=19456,t=2,p=1$" in stored
    assert PASSWORD.encode() not in stored
    assert ann.token.encode() not in stored
    assert "ann" in Surfer(serve(games=GAMES), ann.user).get("/settings").text


def test_signing_in_renews_the_token_and_signing_out_ends_it(site):
    ann = Surfer(site).register("ann")
    before = ann.user
    assert ann.submit("/sign-in", username="ann", password=PASSWORD, next="my-games") == "/my-games"
    after = ann.user
    assert (works(before), works(after)) == (False, True)
    ann.submit("/sign-out")
    assert not works(after)
    assert ann.get("/my-games").headers["location"] == "/sign-in?next=my-games"


def test_a_sign_in_lapses_only_when_unused(site):
    busy, idle = site.user("busy"), site.user("idle")
    for _ in range(2):
        site.advance(logins.IDLE_LIFE_S * 0.6)
        assert works(busy)
    assert not works(idle)
    assert site.call(site.hall.store.count, logins.LOGINS, "expires") == 1


def test_a_wrong_name_and_a_wrong_password_look_the_same(site):
    site.user("ann")
    wrong_name, wrong_password = sign_in(site, "nobody"), sign_in(site, "ann", "not the password")
    assert wrong_name.status_code == wrong_password.status_code == 401
    assert wrong_name.json() == wrong_password.json()


def test_guessing_is_stopped_without_locking_out_the_owner_or_the_household(site):
    site.user("ann"), site.user("bob")
    guesses = together(*(partial(sign_in, site, "ann", f"guess {n}", "192.0.2.1") for n in range(14)))
    assert sorted(reply.status_code for reply in guesses) == [401] * 10 + [429] * 4
    assert sign_in(site, "ANN", address="192.0.2.1").status_code == 429
    assert sign_in(site, "bob", address="192.0.2.1").is_success
    assert sign_in(site, "ann", address="192.0.2.2").is_success
    site.advance(15 * 60)
    assert sign_in(site, "ann", address="192.0.2.1").is_success


def test_a_guest_who_registers_keeps_their_games_and_history(site):
    guest = Surfer(site)
    guest.submit("/play/dash")
    as_guest, guest_id = guest.user, id_of(guest.user)
    finish(site, [[as_guest]], game="climb", scores=[70], table="Hill")
    match_id = duel(site.user("bob"), as_guest)
    guest.register("ann")
    assert guest.user.get("/me") == {
        "id": guest_id,
        "name": "ann",
        "guest": False,
        "admin": False,
        "bot": False,
    }
    assert not works(as_guest)
    assert "scored 70" in guest.read(f"/players/{guest_id}")
    assert board(site, "climb")["ann"]["value"] == 70
    seat = guest.user.match(match_id)["seats"][1]
    assert (seat["player"], seat["name"], seat["guest"]) == (guest_id, "ann", False)


def test_a_guest_can_neither_borrow_a_name_nor_use_one_up(site):
    site.user("ann")
    assert site.visitor().http.post("/guests", json={"username": "ANN"}).status_code == 409
    assert site.visitor().post("/guests", username="bob")["username"] == "bob"
    assert site.user("bob").get("/me")["guest"] is False


def test_changing_the_password_needs_the_old_one_and_signs_out_other_devices(site):
    elsewhere = site.user("ann")
    here = Surfer(site)
    here.submit("/sign-in", username="ann", password=PASSWORD)
    assert here.post("/settings/password", current="wrong", password="a new password").status_code == 403
    here.submit("/settings/password", current=PASSWORD, password="a new password")
    assert (works(here.user), works(elsewhere)) == (True, False)
    assert (sign_in(site, "ann").status_code, sign_in(site, "ann", "a new password").status_code) == (
        401,
        201,
    )


def test_changing_name_or_address_frees_the_old_one(site):
    ann = Surfer(site).register("ann")
    ann.submit("/settings/name", username="Anna")
    ann.submit("/settings/email", email="anna@example.com", current=PASSWORD)
    assert register(site, "ann@example.com", "ann").is_success
    assert ann.post("/settings/name", username="ANN").status_code == 409
    assert "Anna" in ann.read("/players/anna")
    assert ann.get("/players/anna@example.com").status_code == 404


def test_signing_out_everywhere_closes_open_sockets(site):
    ann, bob = site.user("ann"), site.user("bob")
    match_id = duel(ann, bob)
    own, other = ann.socket(match_id), bob.socket(match_id)
    phone = Surfer(site)
    phone.submit("/sign-in", username="ann", password=PASSWORD)
    phone.submit("/settings/sign-out-everywhere")
    assert own.expect("bye")
    assert not works(ann)
    assert "detail" not in other.act({"type": "resign"})


def test_a_bot_is_marked_and_its_token_lasts_until_revoked(site):
    ann = site.user("ann")
    clank = bot(ann)
    clank_id, socket = id_of(clank), clank.socket(match_id := duel(ann, clank))
    assert ann.match(match_id)["seats"][1]["bot"]
    assert site.user("bob").http.delete(f"/bots/{clank_id}/token").status_code == 404
    assert clank.http.post("/bots", json={"username": "spawn"}).status_code == 403
    renewed = User(site.url, ann.post(f"/bots/{clank_id}/token")["token"])
    assert socket.expect("bye")
    assert (works(clank), works(renewed)) == (False, True)
    ann.http.delete(f"/bots/{clank_id}/token")
    assert not works(renewed)
    lasting = User(site.url, ann.post(f"/bots/{clank_id}/token")["token"])
    site.advance(2 * logins.IDLE_LIFE_S)
    assert works(lasting)


@pytest.fixture
def veteran(site):
    """Ann has a rating, a score, a bot, coins, a chat line and a match under way with Bob."""
    ann, bob = site.user("Annabel"), site.user("bob")
    finished = finish(site, [[ann], [bob]])
    finish(site, [[ann]], game="climb", scores=[70], table="Hill")
    site.call(site.hall.profiles.change, "dash", id_of(ann), {"coins": 3})
    running = duel(ann, bob)
    ann.socket(running).ask("say", text="good luck")
    return ann, bob, bot(ann), finished, running


def test_an_export_holds_the_account_s_data_and_no_secrets(site, veteran):
    ann, _, _, finished, running = veteran
    reply = Surfer(site, ann).get("/settings/export")
    data = reply.json()
    assert data["account"]["email"] == "Annabel@example.com"
    assert {finished, running} < {match["id"] for match in data["matches"]}
    assert [line["text"] for line in data["chat"]] == ["good luck"]
    assert data["profiles"] == {"dash": {"coins": 3}}
    assert [len(data[part]) for part in ("ratings", "scores", "history", "bots")] == [1, 1, 2, 1]
    assert "argon2" not in reply.text
    assert "bob@example.com" not in reply.text


def test_deleting_an_account_leaves_no_trace_but_spoils_nobody_s_history(site, veteran):
    ann, bob, clank, finished, running = veteran
    browser = Surfer(site, ann)
    assert browser.post("/settings/delete", username="Annabel", current="wrong").status_code == 403
    assert browser.post("/settings/delete", username="bob", current=PASSWORD).status_code == 400
    browser.submit("/settings/delete", username="annabel", current=PASSWORD)
    site.settle()

    with closing(sqlite3.connect(site.hall.config.data / DATABASE_FILE)) as database:
        stored = repr(database.execute("SELECT * FROM documents").fetchall()).lower()
    assert [text in stored for text in ("bob@example.com", "annabel", "good luck", "coins")] == [
        True,
        False,
        False,
        False,
    ]
    assert (works(ann), works(clank)) == (False, False)
    assert bob.match(running)["result"]["winners"] == [1]
    assert (list(board(site)), board(site, "climb")) == (["bob"], {})
    assert "Deleted player vs bob" in Surfer(site).read(f"/matches/{finished}")
    assert site.call(community(site).accounts.search, "Annabel") == []
    assert register(site, "Annabel@example.com", "Annabel").is_success
