"""What each release stored opens whole. formats/record.py makes the fixtures."""

import gc
import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playhall.store import Collection
from tests.harness.clients import PASSWORD, User
from tests.harness.process import playhall
from tests.harness.server import LiveServer, MovableClock
from tests.site.surfer import Surfer
from tests.store.formats.record import ROOMS, take_turns

FORMATS = Path(__file__).parent / "formats"


class ClockOfThatEvening(MovableClock):
    """Or else the fixture's sign-ins and replays would lapse as it ages."""

    def __init__(self, at):
        self._behind_s = time.time() - at

    def now(self):
        return super().now() - self._behind_s


@pytest.fixture(scope="module", params=sorted(file.stem for file in FORMATS.glob("*.backup")))
def restored(request, tmp_path_factory):
    expected = json.loads((FORMATS / f"{request.param}.json").read_bytes())
    data = tmp_path_factory.mktemp("restored") / "data"
    assert playhall("restore", FORMATS / f"{request.param}.backup", "--data", data).returncode == 0
    with LiveServer(data, clock=ClockOfThatEvening(expected["at"])) as server:
        yield server, expected, *(User(server.url, token) for token in expected["tokens"].values())


def without_additions(new, old):
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


def test_every_document_is_read_by_its_collection(restored):
    server, *_ = restored
    known = {one.name: one for one in gc.get_objects() if type(one) is Collection}

    async def read_all():
        names = set()
        async for name, record in server.hall.store.backend.everything():
            game, _, kind = name.removeprefix("game.").partition(".")
            collection = server.hall.venue(game).documents._collection(kind) if kind else known[name]
            assert collection.read(record).id == record.id
            names.add(name)
        return names

    assert server.call(read_all) >= {"accounts", "entries", "ratings", "scores", "replay-chunks", "chat"}


def test_the_api_and_the_pages_say_what_they_said(restored):
    server, expected, ann, _ = restored
    for path, answer in expected["answers"].items():
        assert without_additions(ann.http.get(path).json(), answer) == answer, path
    for path, words in expected["pages"].items():
        assert words in Surfer(server, ann).read(path)
    assert server.visitor().post("/tokens", username="bob", password=PASSWORD)["token"]


def test_a_match_left_in_the_middle_of_a_turn_plays_on(restored):
    _, expected, ann, bob = restored
    match = expected["matches"]["running"]
    assert [line["text"] for line in bob.socket(match).welcome["chat"]] == ["Good luck"]
    take_turns(match, (ann, bob), 5)
    bob.act(match, {"type": "resign"})
    assert ann.match(match)["result"]["winners"] == [0]


@pytest.mark.browser
@pytest.mark.parametrize("name", ["rated", *ROOMS])
def test_each_games_replay_plays_to_its_end_in_a_browser(restored, tabs, name):
    server, expected, *_ = restored
    page = tabs.play(server, expected["matches"][name], page="replay", size=(480, 270))
    position = page.get_by_label("Position")
    end = position.get_attribute("max")
    position.fill(str(int(end) - (2 if name == "rated" else 30)))
    if name == "rated":
        page.get_by_role("button", name="Play", exact=True).click()
    expect(position).to_have_value(end)
    expect(page.locator("#game canvas").first).to_be_visible()
