import json

import pytest
from typer.testing import CliRunner

from playhall.cli.admin import app
from playhall.ext import NotFound
from playhall.kit import BadInput, Refused
from tests.harness.clients import PASSWORD
from tests.site.staging import admin, board, bot, duel, finish, id_of, together
from tests.site.surfer import Surfer, text_of


@pytest.fixture
def command(site):
    """Runs `playhall admin` beside the server, on a connection of its own."""

    def run(*words):
        arguments = [*words, "--data", str(site.hall.config.data)]
        [ran] = together(lambda: CliRunner().invoke(app, arguments, catch_exceptions=False))
        assert ran.exit_code == 0, ran.output
        site.advance(1)
        return json.loads(ran.stdout) if "--json" in words else ran.stdout

    return run


def test_a_ban_from_the_command_line_reaches_the_running_server(site, command):
    ann, rogue = site.user("ann"), site.user("rogue")
    clank = bot(rogue)
    finish(site, [[rogue], [ann]])
    socket, waiting = rogue.socket(running := duel(ann, rogue)), rogue.create("race")
    rogue.post("/queues/race")

    command("ban", "ROGUE", "--reason", "spam")
    assert socket.expect("bye")
    assert rogue.http.get("/me").json()["detail"] == "This account is banned: spam"
    assert (
        site.visitor().http.post("/tokens", json={"username": "rogue", "password": PASSWORD}).status_code
        == 403
    )
    assert clank.http.get("/me").status_code == 401
    assert ann.match(running)["result"]["winners"] == [0]
    assert ann.http.get(f"/matches/{waiting}").status_code == 404
    assert list(board(site)) == ["ann"]
    site.advance(600)
    assert ann.post("/queues/race")["match"] is None

    command("unban", "rogue@example.com")
    assert rogue.get("/me")["name"] == "rogue"
    assert list(board(site)) == ["rogue", "ann"]


def test_a_rename_reaches_old_and_running_matches(site, command):
    ann, rude = site.user("ann"), site.user("rude")
    over, running = finish(site, [[rude], [ann]]), duel(ann, rude)
    command("rename", "rude", "polite")
    ann.act(running, {"type": "end"})
    assert [seat["name"] for seat in ann.match(running)["seats"]] == ["ann", "polite"]
    assert "polite vs ann" in Surfer(site).read(f"/matches/{over}")
    assert list(board(site)) == ["polite", "ann"]


def test_rooms_of_every_kind_can_be_closed(site, command):
    ann, bob = site.user("ann"), site.user("bob")
    waiting, turns, ticks = ann.create("race", private=True), duel(ann, bob), ann.create("dash")
    socket = ann.socket(ticks)
    assert {room["id"] for room in command("rooms", "--json")} == {waiting, turns, ticks}
    for match_id in (waiting, turns, ticks):
        command("close-room", match_id)
    assert "admin closed" in socket.expect("bye")["detail"]
    assert (ann.match(turns)["status"], ann.match(turns)["result"]) == ("finished", None)
    assert command("rooms") == "No rooms are open.\n"


def test_a_report_quotes_the_stored_line_once(site, command):
    ann, rogue = site.user("ann"), site.user("rogue")
    socket = ann.socket(match_id := duel(ann, rogue))
    rogue.socket(match_id).ask("say", text="you are slow")
    line = socket.expect("chat")["id"]
    for _ in range(2):
        ann.post("/reports", match=match_id, line=line, reason="rude\n\x1b[2Jagain")
    [report] = command("reports", "--json")
    assert (report["accused"], report["quote"], report["reason"]) == (
        "rogue",
        "you are slow",
        "rude [2Jagain",
    )
    assert "you are slow" in Surfer(site, admin(site)).read("/admin")
    command("resolve", report["id"])
    assert (command("reports", "--json"), command("reports", "--resolved", "--json")) == ([], [report])


def test_closed_doors_keep_out_only_newcomers(site, command):
    ann, guest, browser = site.user("ann"), site.guest(), Surfer(site)
    command("registration", "close")
    assert "Registration is closed" in browser.read("/register")
    account = {"email": "bob@example.com", "username": "bob", "password": PASSWORD}
    assert [user.http.post("/accounts", json=account).status_code for user in (site.visitor(), guest)] == [
        403,
        403,
    ]
    assert ann.http.post("/bots", json={"username": "clank"}).status_code == 403
    command("guests", "close")
    assert browser.submit("/play/dash").startswith("/sign-in")
    assert site.visitor().http.post("/guests", json={}).status_code == 403
    browser.submit("/sign-in", username="ann", password=PASSWORD)
    command("registration", "open")
    assert guest.post("/accounts", **account)["username"] == "bob"


def test_a_reset_link_from_the_command_line_works_once(site, command):
    site.user("ann")
    link, browser = command("reset-link", "ann", "--public-url", site.url + "/").strip(), Surfer(site)
    browser.submit(link, password="a new password")
    assert browser.user.get("/me")["name"] == "ann"
    assert browser.get(link).status_code == 404


def test_every_act_is_logged_with_who_did_it(site, command):
    ann, bob = site.user("ann"), site.user("bob")
    command("promote", "ann")
    browser, player = Surfer(site, ann), f"/admin/players/{id_of(bob)}"
    browser.submit(f"/admin/rooms/{bob.create('race')}/close")
    browser.submit(f"{player}/rename", username="rob")
    for verb in ("ban", "unban", "promote", "demote"):
        browser.submit(f"{player}/{verb}")
    browser.submit("/admin/doors", registration="closed")
    assert "cannot be banned" in text_of(browser.post(f"/admin/players/{id_of(ann)}/ban"))
    log = command("log", "--json")[::-1]
    verbs = [
        "made admin",
        "closed room",
        "renamed",
        "banned",
        "unbanned",
        "made admin",
        "unmade admin",
        "closed",
    ]
    assert [act["verb"] for act in log] == verbs
    assert [act["by"] for act in log] == ["command line"] + [f"ann ({id_of(ann)})"] * 7


def test_the_command_line_names_what_is_wrong(site, command, tmp_path):
    for _ in range(2):
        site.visitor().post("/guests", username="sam")
    with pytest.raises(NotFound, match="no player 'nobody'"):
        command("ban", "nobody")
    with pytest.raises(BadInput, match="Several guests"):
        command("ban", "sam")
    with pytest.raises(Refused, match="registered person"):
        command("promote", id_of(site.guest()))
    assert "no Playhall database" in str(
        CliRunner().invoke(app, ["log", "--data", str(tmp_path / "typo")]).exception
    )
    assert not (tmp_path / "typo").exists()
