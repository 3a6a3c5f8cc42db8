"""Wars as the hall sees it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from playhall.games.wars import ai, training
from playhall.games.wars.maps import bundled_maps
from playhall.games.wars.messages import MESSAGES, bad_input, quoted
from playhall.games.wars.positions import reading, writing
from playhall.games.wars.positions.notation import read_position
from playhall.games.wars.queries import answer
from playhall.games.wars.rules import endings, play
from playhall.games.wars.rules.actions import Action, AnyAction
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.legal import legal_actions
from playhall.games.wars.rules.opening import opening
from playhall.games.wars.rules.state import State
from playhall.games.wars.settings import WarsSettings, admit, check_settings
from playhall.games.wars.view import view
from playhall.kit.dice import Dice
from playhall.kit.game import About, Event, Json, Result, Viewer
from playhall.kit.turn import TurnGame

_EXHIBITION_DAYS = 30


class Wars(TurnGame[WarsSettings, State, Action]):
    id = "wars"
    about = msgspec.convert({**MESSAGES["about"], "order": 1}, About)
    static = Path(__file__).parent / "static"
    site = "playhall.games.wars.site.plan:SITE"
    cli = "playhall.games.wars.cli.verbs:APP"
    bot_levels = ai.LEVELS
    settings_type = WarsSettings
    host_settings = WarsSettings.__struct_fields__
    action_type = AnyAction
    observation_size = training.OBSERVATION_SIZE
    action_count = training.ACTION_COUNT

    def seats(self, settings: WarsSettings) -> int:
        if settings.position:
            return len(_resumed(settings).players)
        check_settings(settings)
        return len(settings.game_map.countries)

    def admit(self, settings: WarsSettings, taken: Mapping[int, Json], seat: int, wanted: Json) -> Json:
        if not settings.position:
            return admit(settings, taken, seat, wanted)
        player = _resumed(settings).players[seat]
        tag_co = player.tag_co and player.tag_co.commander.id
        return {
            "co": player.co.commander.id,
            "tag_co": tag_co,
            "country": player.country,
            "team": player.team,
        }

    def setup(self, settings: WarsSettings, seats: Sequence[Json], dice: Dice) -> State:
        return _resumed(settings) if settings.position else opening(settings.game_map, settings.rules, seats)

    def to_move(self, state: State) -> Sequence[int]:
        return () if state.outcome else (state.seat,)

    def turn(self, state: State) -> int:
        return state.turn

    def legal(self, state: State, seat: int, filters: Mapping[str, str] | None = None) -> Sequence[Action]:
        """`at=X,Y` keeps one unit's or one factory's actions, and `type=NAME` those of one type."""
        at, kind = None, None
        for key, value in (filters or {}).items():
            if key == "at" and (point := re.fullmatch(r" *([0-9]{1,3}) *, *([0-9]{1,3}) *", value)):
                at = state.grid.tile((int(point[1]), int(point[2])))
            elif key == "type":
                kind = value
            else:
                raise bad_input("filter", found=quoted(f"{key}={value}"))
        found = legal_actions(state, seat, at)
        return found if kind is None else [action for action in found if action.type == kind]

    def apply(self, state: State, seat: int, action: Action, dice: Dice) -> Sequence[Event]:
        return play.apply(state, seat, action, Fate(dice))

    def forfeit(self, state: State, seat: int, reason: str, dice: Dice) -> Sequence[Event]:
        return play.forfeit(state, seat, reason, Fate(dice))

    def view(self, state: State, viewer: Viewer) -> Json:
        return view(state, viewer)

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def dump(self, state: State) -> Json:
        return writing.dump(state)

    def load(self, data: Json) -> State:
        return reading.load(data)

    def query(self, state: State, viewer: Viewer, name: str, params: Json) -> Any:
        return answer(state, viewer, name, params)

    def team(self, state: State, seat: int) -> int:
        return state.teams[seat]

    def summary(self, state: State) -> Json:
        cos = [player.co.commander.id for player in state.players]
        return {"label": f"Day {state.day}", "day": state.day, "map": state.name, "cos": cos}

    def bot_action(self, view: Json, seat: int, legal: Sequence[Action], level: str, dice: Dice) -> Action:
        return ai.choose(view, level, dice) if seat == view["seat"] else legal[0]

    def exhibition(self, settings: WarsSettings, players: int | None, dice: Dice) -> WarsSettings:
        if players is not None and players != self.seats(settings):
            sizes = {len(game_map.countries): key for key, game_map in reversed([*bundled_maps().items()])}
            if players not in sizes:
                raise bad_input("no_map_for", players=players, counts=" or ".join(map(str, sorted(sizes))))
            settings = replace(settings, map=sizes[players], position="")
        return replace(settings, day_limit=settings.day_limit or _EXHIBITION_DAYS)

    def observe(self, view: Json) -> Sequence[float]:
        return training.observe(view)

    def reward(self, before: Json, after: Json) -> float:
        return training.standing(after) - training.standing(before)

    def number_actions(self, view: Json, legal: Sequence[Action]) -> Mapping[int, Action]:
        return training.number_actions(view, legal)


def _resumed(settings: WarsSettings) -> State:
    state = read_position(settings.position)
    if state.outcome:
        raise bad_input("position_over")
    for player in state.players:
        player.partly_seen = False
    return state


GAME = Wars()
