from concurrent.futures import ThreadPoolExecutor

import pytest

from playhall.bots import Client, ServerError
from playhall.kit import BadInput, Refused
from tests.harness.clients import until
from tests.harness.games import DASH, RACE
from tests.harness.tables import END


class Adder:
    def choose(self, view, seat, legal):
        return legal[2] if view["scores"][seat] <= 3 * (view["turn"] // 2) else END


class Strider:
    def act(self, view):
        return [1], []


@pytest.fixture
def server(serve):
    return serve(games=[RACE, DASH])


def test_a_bot_account_is_marked_and_beats_the_games_own_bot(server):
    token = server.user("owner").post("/bots", username="adder")["token"]
    with Client(server.url, token) as client:
        match = client.create("race", against=True)
        assert client.play(match, Adder()).won
    assert [seat["bot"] for seat in server.visitor().match(match)["seats"]] == [True, True]


def test_a_turn_bot_comes_back_after_the_server_restarts(serve, server):
    ann = server.guest()
    match = ann.create("race", {"goal": 6})
    with Client(server.url) as client, ThreadPoolExecutor(1) as thread:
        ending = thread.submit(client.play, match, Adder())
        until(lambda: len(server.hall.sessions))
        ann.act(match, END)
        until(lambda: ann.match(match)["view"]["turn"] == 2)
        server.stop()
        ann.at(serve(games=[RACE], port=server.port).url).act(match, END)
        assert (ending.result().seat, ending.result().won) == (1, True)


def test_a_tick_bot_comes_back_after_its_socket_breaks(server):
    with Client(server.url) as client, ThreadPoolExecutor(1) as thread:
        match = client.create("dash")
        ending, room = thread.submit(client.play, match, Strider()), server.room(match)
        until(lambda: room.match.places[0])
        server.call(lambda: [session.link.close() for session in server.hall.sessions])
        server.call(lambda: room.match.places.update({0: room.match.settings.goal - 60}))
        assert ending.result().won


def test_a_revoked_token_and_a_wrong_bot_end_in_clear_errors(server):
    class Greedy:
        def choose(self, view, seat, legal):
            return {"type": "add", "amount": 9}

    with Client(server.url) as client:
        match = client.create("race", against=True)
        with pytest.raises(Refused, match="At most 3"):
            client.play(match, Greedy())
        with pytest.raises(BadInput, match="choose"):
            client.play(match, Strider())
        client.request("DELETE", "tokens/current")
        with pytest.raises(ServerError, match="not valid"):
            client.play(match, Adder())
