import pytest

from tests.site.discord_stand_in import DiscordStandIn
from tests.site.staging import GAMES


@pytest.fixture
def site(serve):
    return serve(games=GAMES)


@pytest.fixture
def discord():
    with DiscordStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def discord_site(serve, discord):
    return serve(games=GAMES, **discord.settings)
