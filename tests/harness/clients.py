"""Players as a script sees them: by the HTTP API and by socket."""

import itertools
import json
import re
import ssl
import time
import uuid
from urllib.parse import urljoin

import httpx
import msgspec
from websockets.sync.client import connect

from playhall.hall.frames import HEADER, WHOLE
from playhall.kit.patches import patched

PASSWORD = "correct horse battery"
PATIENCE_S = 120
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Shared, because making one for each client costs more than most tests. A test adds its own certificate."""


def until(condition, patience_s=PATIENCE_S):
    """Waits for something that another thread or process is bound to do, and returns it."""
    deadline = time.monotonic() + patience_s
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return outcome


class User:
    """`get` and `post` take paths under /api/v1 and return the reply's JSON; `http` returns responses."""

    def __init__(self, url, token=None, name=None):
        self.url, self.token, self.name = url, token, name
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.http = httpx.Client(
            base_url=f"{url}/api/v1", headers=headers, timeout=2 * PATIENCE_S, trust_env=False, verify=TLS
        )

    @classmethod
    def register(cls, url, name):
        account = {"email": f"{name}@example.com", "username": name, "password": PASSWORD}
        return cls(url, cls(url).post("/accounts", **account)["token"], name)

    @classmethod
    def guest(cls, url):
        return cls(url, cls(url).post("/guests")["token"])

    def at(self, url):
        """The same account at another address."""
        return User(url, self.token, self.name)

    def get(self, path, /, **query):
        return _body(self.http.get(path, params=query))

    def post(self, path, /, **body):
        return _body(self.http.post(path, json=body))

    def create(self, game, settings=None, **more):
        """The new match's id."""
        return self.post("/matches", game=game, settings=settings, **more)["id"]

    def join(self, match_id, **more):
        return self.post(f"/matches/{match_id}/join", **more)["seat"]

    def match(self, match_id):
        return self.get(f"/matches/{match_id}")

    def attempt(self, match_id, action, version=None, key=None):
        version = self.match(match_id)["version"] if version is None else version
        body = {"version": version, "key": key or uuid.uuid4().hex, "action": action}
        return self.http.post(f"/matches/{match_id}/actions", json=body)

    def act(self, match_id, action, **more):
        return _body(self.attempt(match_id, action, **more))["version"]

    def socket(self, match_id, **hello):
        """Connected and welcomed."""
        ticket = self.post(f"/matches/{match_id}/tickets")
        socket = Socket(urljoin(self.url, ticket["url"]), ticket["ticket"], **hello)
        socket.welcome = socket.expect("welcome")
        return socket


def _body(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


class Socket:
    """It reads only when asked to. `view` follows a turn game, or a tick game's frames if they are views."""

    def __init__(self, url, ticket, **hello):
        url = re.sub("^http", "ws", url)
        self.raw = connect(
            url,
            ssl=TLS if url.startswith("wss") else None,
            legacy=True,
            proxy=None,
            max_size=None,
            max_queue=None,
            close_timeout=0,
        )
        self.received = []
        """Every message, as it came."""
        self.view = self.version = self.welcome = None
        self._ids = itertools.count(1)
        self._next_command = 1
        self.send(**{"type": "hello", "protocol": 1, "ticket": ticket} | hello)

    def send(self, **message):
        self.raw.send(json.dumps(message))

    def command(self, *commands):
        self.raw.send(msgspec.msgpack.encode([self._next_command, commands]))
        self._next_command += len(commands)

    def next(self):
        data = self.raw.recv(PATIENCE_S)
        self.received.append(data)
        if isinstance(data, bytes):
            flags, tick, ack = HEADER.unpack_from(data)
            return {
                "type": "frame",
                "whole": bool(flags & WHOLE),
                "tick": tick,
                "ack": ack,
                "bytes": data[HEADER.size :],
            }
        message = json.loads(data)
        if message["type"] == "beat":
            self.send(type="alive", beat=message["beat"])
        elif "version" in message:
            self.version = message["version"]
            self.view = message["view"] if "view" in message else patched(self.view, message["patch"])
        return message

    def expect(self, kind):
        """The next message of this type."""
        while (message := self.next())["type"] != kind:
            assert message["type"] != "bye", message
        return message

    def next_view(self):
        frame = self.expect("frame")
        self.view = patched({} if frame["whole"] else self.view, msgspec.msgpack.decode(frame["bytes"]))
        return frame

    def ask(self, kind, **fields):
        """The whole reply. It also proves that the server has read everything sent before."""
        self.send(type=kind, id=next(self._ids), **fields)
        return self.expect("reply")

    def act(self, action, key=None):
        return self.ask("act", version=self.version, key=key or uuid.uuid4().hex, action=action)

    def close(self):
        self.raw.close()
