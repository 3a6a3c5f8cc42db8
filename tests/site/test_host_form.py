import enum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field

from playhall.kit import BadInput, load_settings
from playhall.web.host_form import choices_from, controls_of, describe
from tests.harness.games import Dash
from tests.site.surfer import Surfer, text_of


class Weather(enum.Enum):
    SUN = "sun"
    RAIN = "rain"


class Round(Struct, frozen=True, rename="kebab"):
    time_limit: Annotated[float, Meta(ge=1, le=60, title="Minutes", description="Of play")] = 5.0
    sudden_death: bool = True


class Fancy(Struct, frozen=True):
    players: int = 4
    round: Round = Round()
    weather: Weather = Weather.SUN
    teams: Literal[2, 4] = 2
    items: tuple[Literal["ink", "net"], ...] = ("ink",)
    cap: int | None = 9
    motto: str = "go"
    prizes: dict[str, int] = field(default_factory=lambda: {"gold": 3})
    secret: int = 1


class FancyDash(Dash):
    settings_type = Fancy
    host_settings = ("round", "weather", "teams", "items", "cap", "motto", "prizes.gold")


GAME = FancyDash()
CONTROLS = controls_of(GAME, Fancy())
UNTOUCHED = {control.name: control.initial for control in CONTROLS if control.initial}


def test_each_type_gets_its_own_control():
    assert [(control.label, control.widget) for control in CONTROLS] == [
        ("Minutes", "number"),
        ("Round sudden death", "switch"),
        ("Weather", "one"),
        ("Teams", "one"),
        ("Items", "some"),
        ("Cap", "number"),
        ("Motto", "text"),
        ("Prizes gold", "number"),
    ]
    assert (CONTROLS[0].hint, CONTROLS[0].bounds) == ("Of play", {"min": 1, "max": 60, "step": "any"})


def test_an_untouched_form_chooses_nothing():
    assert choices_from(CONTROLS, UNTOUCHED) == {}


def test_every_change_arrives_in_the_typed_settings():
    typed = {"round.time-limit": [" 2.5"], "weather": ["rain"], "teams": ["4"], "items": ["ink", "net"]}
    typed |= {"cap": [""], "motto": ["007"], "prizes.gold": ["8"], "secret": ["2"]}
    choices = choices_from(CONTROLS, {f"setting.{name}": texts for name, texts in typed.items()})
    assert load_settings(GAME, None, choices) == Fancy(
        4, Round(2.5, False), Weather.RAIN, 4, ("ink", "net"), None, "007", {"gold": 8}
    )
    assert (
        dict(describe(CONTROLS, choices)).items()
        >= {"Round sudden death": "off", "Items": "ink, net"}.items()
    )


@pytest.mark.parametrize("text", ["many", "", "nan", "inf"])
def test_what_is_not_a_number_is_named(text):
    with pytest.raises(BadInput, match="Minutes"):
        choices_from(CONTROLS, UNTOUCHED | {"setting.round.time-limit": [text]})


def test_a_refused_form_comes_back_as_it_was_filled_in(serve):
    browser = Surfer(serve(games=[GAME]))
    reply = browser.post("/host/dash", title="Mine", **UNTOUCHED | {"setting.round.time-limit": "61"})
    assert reply.status_code == 400
    assert "time-limit" in text_of(reply)
    assert 'value="61"' in reply.text
    assert 'value="Mine"' in reply.text


def test_every_installed_game_s_form_makes_a_room_as_it_stands(server):
    browser = Surfer(server).register("ann")
    for game in server.hall.catalog:
        if not server.hall.catalog.site(game.id).create_path:
            controls = controls_of(game, server.hall.catalog.settings(game.id))
            assert all(control.widget != "json" for control in controls), game.id
            room = browser.submit(
                f"/host/{game.id}", **{control.name: control.initial for control in controls}
            )
            assert "The host’s rules" not in browser.read(room)
