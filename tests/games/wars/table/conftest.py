import pytest

from tests.games.wars.table.player import sit


class Staged:
    """A match between ann (seat 0, red) and bob, begun from a position in notation."""

    def __init__(self, tabs, server, position, **more):
        self.tabs, self.server = tabs, server
        self.ann, self.bob = server.user("ann"), server.user("bob")
        self.id = self.ann.create("wars", {"position": position}, **more)
        self.bob.join(self.id)

    def sit(self, user, page="play", **options):
        return sit(self.tabs, self.server, f"/matches/{self.id}/{page}", user, **options).ready()

    def view(self, user=None):
        return (user or self.ann).match(self.id)["view"]

    def unit(self, x, y, user=None):
        return self.view(user)["units"].get(f"{x},{y}")

    def act(self, user, type, **fields):
        user.act(self.id, {"type": type, **fields})


@pytest.fixture
def server(serve):
    return serve(games=["wars"])


@pytest.fixture
def stage(tabs, server):
    return lambda position, **more: Staged(tabs, server, position, **more)
