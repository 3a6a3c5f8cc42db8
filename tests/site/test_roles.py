"""Every route, tried by every kind of caller on things that belong to someone else."""

import pytest

from tests.harness.clients import PASSWORD
from tests.site.staging import GAMES, admin, bot, community, duel, id_of
from tests.site.surfer import Surfer

ROLES = ("visitor", "guest", "other", "banned", "admin")
IN = "sent to sign in"

ANYONE = (200,) * 5
NO_SUCH_THING = (404,) * 5
SIGNED_IN = (IN, 200, 200, 403, 200)
ANYONE_ACTS = (303, 303, 303, 403, 303)
SIGNED_IN_ACTS = (IN, 303, 303, 403, 303)
MEMBERS_ACT = (IN, 403, 303, 403, 303)
ADMINS_ACT = (IN, 403, 403, 403, 303)
ONLY_ITS_OWNER = (IN, 403, 403, 403, 403)
NOT_YOUR_BOT = (IN, 403, 404, 403, 404)
API_NOT_YOUR_BOT = (401, 403, 404, 403, 404)
API_SIGNED_IN = (401, 200, 200, 403, 200)
API_SIGNED_IN_EMPTY = (401, 204, 204, 403, 204)
API_SEATED = (401, 403, 403, 403, 403)
API_HOSTS = (401, 403, 403, 403, 200)
API_OPEN = (201, 201, 201, 403, 201)

# A path's blanks name the owner's things. Rows run in order, and those that end an account come last.
TABLE = [
    ("GET /", ANYONE),
    ("GET /healthz", ANYONE),
    ("GET /metrics", ANYONE),
    ("GET /api/openapi.json", ANYONE),
    ("GET /static/{file}", ANYONE),
    ("GET /live", ANYONE),
    ("GET /games", ANYONE),
    ("GET /games/race", ANYONE),
    ("GET /games/dash", ANYONE),
    ("GET /games/climb", ANYONE),
    ("GET /rooms/{race}", ANYONE),
    ("GET /faq", ANYONE),
    ("GET /credits", ANYONE),
    ("GET /leaderboards", (303,) * 5),
    ("GET /leaderboards/{race}", ANYONE),
    ("GET /players/{owner}", ANYONE),
    ("POST /players/{owner}/report", SIGNED_IN_ACTS, {"reason": "why"}),
    ("GET /my-games", SIGNED_IN),
    ("GET /register", (200, 200, 303, 200, 303)),
    ("GET /sign-in", (200, 200, 303, 200, 303)),
    ("GET /forgot", ANYONE),
    ("POST /forgot", (404, 404, 404, 403, 404)),
    ("GET /reset/{wrong}", NO_SUCH_THING),
    ("POST /reset/{wrong}", (404, 404, 404, 403, 404), {"password": PASSWORD}),
    ("GET /discord/start", (303,) * 5),
    ("GET /discord/callback", (400,) * 5),
    ("POST /discord/link", MEMBERS_ACT, {"current": PASSWORD}),
    ("POST /discord/unlink", MEMBERS_ACT),
    ("GET /host/{race}", SIGNED_IN),
    ("POST /host/{race}", SIGNED_IN_ACTS, {"private": "on"}),
    ("POST /play/{climb}", ANYONE_ACTS),
    ("POST /practise/{race}", ANYONE_ACTS),
    ("GET /matches/{open}", ANYONE),
    ("GET /matches/{open}/seats", ANYONE),
    ("GET /matches/{open}/invite.svg", ANYONE),
    ("GET /matches/{active}/play", ANYONE),
    ("GET /matches/{finished}/replay", ANYONE),
    ("POST /matches/{open}/ready", ONLY_ITS_OWNER),
    ("POST /matches/{open}/bots", ADMINS_ACT),
    ("POST /matches/{open}/kick", ADMINS_ACT, {"seat": "1"}),
    ("POST /matches/{open}/start", ADMINS_ACT),
    ("POST /matches/{open}/leave", SIGNED_IN_ACTS),
    ("POST /matches/{open}/join", ANYONE_ACTS),
    ("POST /matches/{finished}/rematch", ONLY_ITS_OWNER),
    ("POST /queue/{dash}", (IN, 303, 303, 403, 303)),
    ("GET /queue/{dash}", (IN, 303, 200, 403, 200)),
    ("POST /queue/{dash}/leave", SIGNED_IN_ACTS),
    ("GET /party", ANYONE),
    ("GET /parties/{party}", ANYONE),
    ("GET /parties/{party}/invite.svg", ANYONE),
    ("POST /parties/{party}", ANYONE_ACTS),
    ("POST /party/play", ONLY_ITS_OWNER, {"game": "race"}),
    ("POST /party/remove", ONLY_ITS_OWNER, {"player": "{owner}"}),
    ("POST /party/clear", ONLY_ITS_OWNER),
    ("POST /party/leave", SIGNED_IN_ACTS),
    ("POST /party", ANYONE_ACTS),
    ("GET /admin", (IN, 403, 403, 403, 200)),
    ("POST /admin/players/{owner}/{unban}", ADMINS_ACT),
    ("POST /admin/rooms/{open}/close", ADMINS_ACT),
    ("POST /admin/reports/{report}/resolve", ADMINS_ACT),
    ("POST /admin/doors", ADMINS_ACT, {"guests": "open"}),
    ("GET /settings", SIGNED_IN),
    ("GET /settings/export", (IN, 200, 200, 200, 200)),
    ("POST /settings/name", SIGNED_IN_ACTS, {"username": "{role}"}),
    ("POST /settings/email", MEMBERS_ACT, {"email": "{role}@example.org", "current": PASSWORD}),
    ("POST /settings/sound", SIGNED_IN_ACTS),
    ("POST /settings/webhook", MEMBERS_ACT),
    ("POST /settings/bots", (IN, 403, 200, 403, 200), {"username": "{role} bot"}),
    ("POST /settings/bots/{bot}/token", NOT_YOUR_BOT),
    ("POST /settings/bots/{bot}/revoke", NOT_YOUR_BOT),
    ("POST /settings/bots/{bot}/delete", NOT_YOUR_BOT),
    ("GET /api/v1/games", ANYONE),
    ("GET /api/v1/leaderboards/{race}", ANYONE),
    ("GET /api/v1/me", API_SIGNED_IN),
    ("GET /api/v1/me/pulse", API_SIGNED_IN),
    ("POST /api/v1/guests", API_OPEN, {}),
    ("POST /api/v1/tokens", API_OPEN, {"username": "owner", "password": PASSWORD}),
    ("GET /api/v1/bots", (401, 403, 200, 403, 200)),
    ("POST /api/v1/bots", (401, 403, 201, 403, 201), {"username": "{role} bot 2"}),
    ("POST /api/v1/bots/{bot}/token", API_NOT_YOUR_BOT),
    ("DELETE /api/v1/bots/{bot}/token", API_NOT_YOUR_BOT),
    ("DELETE /api/v1/bots/{bot}", API_NOT_YOUR_BOT),
    ("POST /api/v1/queues/{dash}", (401, 403, 200, 403, 200)),
    ("GET /api/v1/queues/{dash}", (401, 404, 200, 403, 200)),
    ("DELETE /api/v1/queues/{dash}", API_SIGNED_IN_EMPTY),
    ("POST /api/v1/reports", API_SIGNED_IN_EMPTY, {"player": "{owner}", "reason": "why"}),
    ("GET /api/v1/matches", ANYONE),
    ("POST /api/v1/matches", (401, 201, 201, 403, 201), {"game": "race"}),
    ("GET /api/v1/matches/{active}", ANYONE),
    ("GET /api/v1/matches/{active}/legal", API_SEATED),
    ("GET /api/v1/matches/{active}/since-last-turn", API_SEATED),
    (
        "POST /api/v1/matches/{active}/actions",
        API_SEATED,
        {"version": 0, "key": "k", "action": {"type": "end"}},
    ),
    ("POST /api/v1/matches/{active}/tickets", (200, 200, 200, 403, 200)),
    ("POST /api/v1/matches/{active}/query", (200, 200, 200, 403, 200), {"name": "secrets"}),
    ("POST /api/v1/matches/{open}/ready", API_SEATED, {}),
    ("POST /api/v1/matches/{open}/bots", API_HOSTS, {}),
    ("POST /api/v1/matches/{open}/kick", API_HOSTS, {"seat": 1}),
    ("POST /api/v1/matches/{open}/start", API_HOSTS),
    ("POST /api/v1/matches/{open}/leave", API_SIGNED_IN_EMPTY),
    ("POST /api/v1/matches/{open}/join", API_SIGNED_IN, {}),
    ("POST /api/v1/matches/{finished}/rematch", API_SEATED),
    ("GET /api/v1/matches/{finished}/replay", ANYONE),
    ("GET /api/v1/matches/{finished}/replay/steps", ANYONE),
    ("GET /api/v1/matches/{active}/replay/chunks/{zero}", (400,) * 5),
    ("POST /sign-in", (303,) * 5, {"username": "owner", "password": PASSWORD}),
    ("POST /sign-out", (303,) * 5),
    ("DELETE /api/v1/tokens/current", API_SIGNED_IN_EMPTY),
    ("DELETE /api/v1/tokens", API_SIGNED_IN_EMPTY),
    ("POST /settings/sign-out-everywhere", SIGNED_IN_ACTS),
    ("POST /settings/password", MEMBERS_ACT, {"current": PASSWORD, "password": PASSWORD}),
    (
        "POST /register",
        ANYONE_ACTS,
        {"email": "{role}@a.example", "username": "{role} 2", "password": PASSWORD},
    ),
    (
        "POST /api/v1/accounts",
        API_OPEN,
        {"email": "{role}@b.example", "username": "{role} 3", "password": PASSWORD},
    ),
    ("POST /settings/delete", SIGNED_IN_ACTS, {"username": "{name}", "current": PASSWORD}),
]


class Stage:
    """The owner's things, and a caller in one role who has a fresh token for each try."""

    def __init__(self, site, role):
        self.site, self.role, self.people = site, role, community(site)
        self.owner, self.rival = site.user("owner"), site.user("rival")
        finished = duel(self.owner, self.rival)
        self.rival.act(finished, {"type": "resign"})
        self.rival.post("/reports", player=id_of(self.owner), reason="why")
        self.things = {name: name for name in ("race", "dash", "climb", "wrong", "unban")} | {
            "role": role,
            "zero": 0,
            "file": "logo.svg",
            "owner": id_of(self.owner),
            "bot": id_of(bot(self.owner)),
            "active": duel(self.owner, self.rival),
            "finished": finished,
            "party": site.call(self.people.parties.start, id_of(self.owner)).id,
            "report": site.call(self.people.reports.listed)[0].id,
        }
        make = {"visitor": lambda: None, "guest": site.guest, "admin": lambda: admin(site)}
        user = make.get(role, lambda: site.user(role))()
        self.account_id = user and id_of(user)
        self.browser = Surfer(site)

    def attempt(self, route, body=None):
        method, path = route.split()
        things = self.things | {"name": "", "open": self._waiting_room() if "{open}" in path else ""}
        token = self._fresh_token(things)
        path = path.format(**things)
        body = body and {
            key: value.format(**things) if isinstance(value, str) else value for key, value in body.items()
        }
        http = self.browser.http
        http.cookies.delete("playhall_session")
        if path.startswith("/api/"):
            reply = http.request(
                method, path, json=body, headers=token and {"Authorization": f"Bearer {token}"}
            )
        else:
            if token:
                http.cookies.set("playhall_session", token, "127.0.0.1")
            reply = self.browser.get(path) if method == "GET" else self.browser.post(path, **body or {})
        return (
            IN
            if reply.headers.get("location", "").startswith("/sign-in") and self.role == "visitor"
            else reply.status_code
        )

    def _waiting_room(self):
        match_id = self.owner.create("dash", wait=True)
        self.rival.join(match_id)
        return match_id

    def _fresh_token(self, things):
        async def issue():
            account = await self.people.accounts.amend(self.account_id, ban=None, guest=self.role == "guest")
            token = await self.people.logins.open(account)
            await self.people.accounts.amend(self.account_id, ban="spam" if self.role == "banned" else None)
            things["name"] = account.name
            return token

        return self.account_id and self.site.call(issue)


@pytest.mark.parametrize("role", ROLES)
def test_each_route_answers_each_role_as_the_table_says(serve, discord, role):
    stage = Stage(serve(games=GAMES, **discord.settings), role)
    answers = {route: stage.attempt(route, *body) for route, _, *body in TABLE}
    assert answers == {route: expected[ROLES.index(role)] for route, expected, *_ in TABLE}
    assert stage.owner.match(stage.things["active"])["version"] == 0


def test_the_table_has_every_route(site):
    def shape(method, path):
        return method, "/".join("*" if part.startswith("{") else part for part in path.split("/"))

    served = {
        shape(method, route.path) for route in site.app.routes for method in route.methods - {"OPTIONS"}
    }
    # Litestar's own 404 for whatever else is under its OpenAPI path.
    served -= {("GET", "/api"), ("GET", "/api/*")}
    assert served == {shape(*route.split()) for route, *_ in TABLE}
