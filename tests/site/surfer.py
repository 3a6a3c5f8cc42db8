"""A person at a browser, without the browser: cookies, pages and forms."""

import html
import re

import httpx

from tests.harness.clients import PASSWORD, TLS, User


class Surfer:
    def __init__(self, server, user=None, headers=None, prefix=""):
        self.server = server
        self.http = httpx.Client(
            base_url=server.url + prefix, headers=headers, timeout=240, trust_env=False, verify=TLS
        )
        if user:
            self.http.cookies.set("playhall_session", user.token, "127.0.0.1")
        self.csrf_token = re.search(r'name="csrf-token" content="(\w+)"', self.get("/faq").text)[1]

    @property
    def token(self):
        return self.http.cookies.get("playhall_session")

    @property
    def user(self):
        """The same account through the API."""
        return User(self.server.url, self.token)

    def get(self, path, **query):
        return self.http.get(path, params=query or None)

    def read(self, path, **query):
        reply = self.http.get(path, params=query or None, follow_redirects=True)
        assert reply.status_code == 200, text_of(reply)
        return text_of(reply)

    def post(self, path, /, **fields):
        return self.http.post(path, data={"csrf_token": self.csrf_token, **fields})

    def submit(self, path, /, **fields):
        """Where a form that succeeds leads."""
        reply = self.post(path, **fields)
        assert reply.status_code == 303, (reply.status_code, text_of(reply))
        return reply.headers["location"]

    def register(self, name):
        self.submit("/register", email=f"{name}@example.com", username=name, password=PASSWORD)
        return self


def text_of(reply):
    """What a person would read in the page's main part."""
    main = re.search(r"<main.*</main>", reply.text, re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main[0] if main else reply.text)).split())
