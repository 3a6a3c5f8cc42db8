"""No input makes the server fail."""

import itertools
import re

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.site.staging import GAMES, admin, duel, finish, id_of
from tests.site.surfer import Surfer

EXAMPLES = 8
ODD_TEXTS = ["", "9" * 5000, "\u0663", "../%\0\r\n\U0010ffff\u202e"]
FIELDS = ["name", "username", "email", "password", "current", "next", "title", "clock", "seat", "friend"]
FIELDS += ["level", "game", "match", "player", "reason", "webhook", "page", "table", "done", "setting.goal"]
ENDS_THE_SESSION = ("/tokens", "/tokens/current", "/sign-out", "/sign-out-everywhere")


def test_schemathesis_finds_no_server_error(serve):
    site = serve(games=GAMES, rate_scale=100)
    ann, bob = site.user("ann"), site.user("bob")
    finished = duel(ann, bob)
    bob.act(finished, {"type": "resign"})
    matches = [
        ann.create("race", {"players": 8}),
        ann.create("dash", wait=True),
        duel(ann, bob),
        finished,
        None,
    ]
    real = {"match_id": itertools.cycle(matches), "game_id": itertools.cycle(["race", "climb", None])}
    real["game"] = real["game_id"]
    schema = schemathesis.openapi.from_dict(ann.http.get(f"{site.url}/api/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 30

    for operation in sorted(operations, key=lambda one: one.path.endswith(ENDS_THE_SESSION)):

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
        def probe(case):
            # Made-up ids would all stop at "no such match".
            for values in (case.path_parameters, case.body):
                for name in real.keys() & (values if isinstance(values, dict) else ()):
                    values[name] = next(real[name]) or values[name]
            headers = {"Authorization": f"Bearer {ann.token}"}
            case.call_and_validate(
                base_url=site.url, headers=headers, checks=[not_a_server_error], proxies={"http": ""}
            )

        probe()


def test_a_bad_field_that_has_a_dependencys_name_is_the_callers_fault(site):
    reply = site.user("ann").http.post("/reports", json={"player": None})
    assert (reply.status_code, reply.json()["detail"]) == (400, "player: Expected `str`, got `null`")


def test_no_page_or_form_fails_on_odd_text(serve):
    site = serve(games=GAMES, rate_scale=100)
    root = admin(site)
    finish(site, [[root], [site.user("bob")]])
    browser = Surfer(site, root)
    browser.submit("/party")
    real = {"match_id": root.create("race", {"players": 8}), "game_id": "race", "player_id": id_of(root)}
    for route in site.app.routes:
        if route.path.startswith("/api") or route.path.endswith((*ENDS_THE_SESSION, "/close", "/leave")):
            continue
        path = re.sub(r"\{(\w+):\w+\}", lambda blank: real.get(blank[1], "%00%ff"), route.path)
        for method, text in itertools.product(route.methods & {"GET", "POST"}, ODD_TEXTS):
            fields = dict.fromkeys(FIELDS, text[:300] if method == "GET" else text[:2500])
            reply = browser.get(path, **fields) if method == "GET" else browser.post(path, **fields)
            assert reply.status_code < 500, (method, path, text[:20])


def test_a_body_that_is_not_what_it_claims_is_refused(site):
    browser = Surfer(site)
    for kind in (
        "multipart/form-data",
        "multipart/form-data; boundary=x",
        "application/x-www-form-urlencoded",
        "a",
    ):
        for path in ("/sign-in", "/api/v1/accounts"):
            reply = browser.http.post(
                path, content=b"--x\r\n\xff\xfe=%ff&&\r\n\r\n--", headers={"Content-Type": kind}
            )
            assert 400 <= reply.status_code < 500, (kind, path)
