import email
import email.policy
import re
import socket

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.harness.clients import PASSWORD
from tests.site.staging import GAMES
from tests.site.surfer import Surfer, text_of


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(
            (envelope.rcpt_tos, email.message_from_bytes(envelope.content, policy=email.policy.default))
        )
        return "250 OK" if session.authenticated else "530 Authentication required"

    def links(self):
        return [re.search(r"http\S+", message.get_content())[0] for _, message in self]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def mailing(serve):
    def check_login(server, session, envelope, mechanism, login):
        return AuthResult(success=(login.login, login.password) == (b"hall", b"p@ss"))

    inbox = Inbox()
    smtp = Controller(
        inbox, "127.0.0.1", free_port(), authenticator=check_login, auth_require_tls=False, ready_timeout=120
    )
    smtp.start()
    yield (
        serve(
            games=GAMES, smtp_url=f"smtp://hall:p%40ss@127.0.0.1:{smtp.port}", mail_from="hall@example.com"
        ),
        inbox,
    )
    smtp.stop()


def ask(site, name, **headers):
    went = Surfer(site, headers=headers).submit("/forgot", username=name)
    site.settle()
    return went


def test_a_mailed_link_sets_a_password_once(mailing):
    site, inbox = mailing
    old_device = site.user("ann")
    ask(site, "ANN@example.com"), ask(site, "ann")
    assert [to for to, _ in inbox] == [["ann@example.com"]] * 2
    link, other_link = inbox.links()
    browser = Surfer(site)
    assert "Choose a password" in browser.read(link)
    assert browser.post(link, password="short").status_code == 400
    browser.submit(link, password="a new password")
    assert browser.user.get("/me")["name"] == "ann"
    assert old_device.http.get("/me").status_code == 401
    assert site.visitor().post("/tokens", username="ann", password="a new password")
    for spent in (link, other_link):
        assert "expired or has been used" in text_of(browser.post(spent, password="a third password"))


def test_a_link_dies_after_an_hour_or_a_change_of_address(mailing):
    site, inbox = mailing
    ann = Surfer(site).register("ann")
    ask(site, "ann")
    site.advance(3601)
    assert ann.get(inbox.links()[0]).status_code == 404
    ask(site, "ann")
    ann.submit("/settings/email", email="new@example.com", current=PASSWORD)
    assert ann.get(inbox.links()[1]).status_code == 404


def test_asking_tells_nothing_floods_nobody_and_ignores_the_host_header(mailing):
    site, inbox = mailing
    site.user("ann")
    assert len({ask(site, name, host="elsewhere.test") for name in ["nobody"] + ["ann"] * 5}) == 1
    assert [link.startswith(f"{site.url}/reset/") for link in inbox.links()] == [True] * 3


def test_without_mail_the_page_says_whom_to_ask(site):
    assert "playhall admin reset-link" in Surfer(site).read("/forgot")
