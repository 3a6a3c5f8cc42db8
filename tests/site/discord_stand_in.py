"""Discord on loopback. It refuses whatever Discord's documentation says that Discord refuses."""

import base64
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

CLIENT_ID, CLIENT_SECRET = "1100", "client-secret"
HOOK = "123456/hook-token_A"
HOOK_URL = f"https://discord.com/api/webhooks/{HOOK}"


class DiscordStandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.user = {"id": "80351110224678912", "username": "nelly", "global_name": None}
        self.consents = True
        self.down = False
        self.limits = []
        """The `retry_after` of each of the next API calls, which get a 429."""
        self.not_before = 0
        self.hooks = {HOOK}
        self.hook_calls = 0
        self.messages = []
        self.codes, self.tokens = {}, {}
        self.settings = {
            "discord_client_id": CLIENT_ID,
            "discord_client_secret": CLIENT_SECRET,
            "discord_origin": f"http://127.0.0.1:{self.server_port}",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if url.path == "/oauth2/authorize":
            self._authorize(dict(parse_qsl(url.query)))
        elif url.path == "/api/v10/users/@me" and self._admitted():
            user = self.server.tokens.get(self.headers.get("Authorization", "").removeprefix("Bearer "))
            self._reply(200 if user else 401, user or {"message": "401: Unauthorized"})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if not self._admitted():
            return
        if self.path == "/api/oauth2/token":
            self._grant(dict(parse_qsl(body)))
        else:
            self._execute_hook(json.loads(body))

    def log_message(self, *_):
        pass

    def _authorize(self, query):
        asked = (query.get("client_id"), query.get("response_type"), query.get("scope"))
        if asked != (CLIENT_ID, "code", "identify") or not query.get("state"):
            return self._reply(400, {"error": "invalid_request"})
        code = secrets.token_hex(8)
        self.server.codes[code] = (query["redirect_uri"], self.server.user)
        answer = {"code": code} if self.server.consents else {"error": "access_denied"}
        return self._reply(
            302, None, f"{query['redirect_uri']}?{urlencode(answer | {'state': query['state']})}"
        )

    def _grant(self, form):
        basic = "Basic " + base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if self.headers["Content-Type"] != "application/x-www-form-urlencoded":
            return self._reply(400, {"error": "unsupported_grant_type"})
        if self.headers["Authorization"] != basic:
            return self._reply(401, {"error": "invalid_client"})
        redirect_uri, user = self.server.codes.pop(form.get("code"), (None, None))
        if not user or (form.get("grant_type"), form.get("redirect_uri")) != (
            "authorization_code",
            redirect_uri,
        ):
            return self._reply(400, {"error": "invalid_grant"})
        token = secrets.token_hex(8)
        self.server.tokens[token] = user
        return self._reply(200, {"access_token": token, "token_type": "Bearer", "scope": "identify"})

    def _execute_hook(self, message):
        self.server.hook_calls += 1
        if self.path.removeprefix("/api/v10/webhooks/") not in self.server.hooks:
            return self._reply(404, {"message": "Unknown Webhook", "code": 10015})
        if not 0 < len(message["content"]) <= 2000:
            return self._reply(400, {"message": "Invalid Form Body"})
        self.server.messages.append(message)
        return self._reply(204, None)

    def _admitted(self):
        if self.server.down:
            self._reply(502, None)
        elif not re.match(r"DiscordBot \(https?://\S+, \S+\)", self.headers.get("User-Agent", "")):
            self._reply(403, {"message": "Blocked"})
        elif time.monotonic() < self.server.not_before:
            self._reply(403, {"message": "Retried too soon"})
        elif self.server.limits:
            wait_s = self.server.limits.pop(0)
            self.server.not_before = time.monotonic() + wait_s
            self._reply(
                429, {"message": "You are being rate limited.", "retry_after": wait_s, "global": False}
            )
        else:
            return True
        return False

    def _reply(self, status, body, location=None):
        self.send_response(status)
        if location:
            self.send_header("Location", location)
        self.end_headers()
        if body is not None:
            self.wfile.write(json.dumps(body).encode())
