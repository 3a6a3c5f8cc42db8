"""Plays a seat for as long as one socket lasts."""

import secrets
import time

import msgspec
from msgspec import Struct

from playhall.bots.line import Line, ServerError
from playhall.bots.players import TickPlayer, TurnPlayer
from playhall.kit import Json, Refused, Result
from playhall.kit.patches import patched
from playhall.kit.tick import COMMAND_BUDGET_TICKS

SLOW_DOWN_S = 0.1


class Ending(Struct, frozen=True):
    seat: int
    result: Result | None
    """None if the match was closed before its end."""

    @property
    def won(self) -> bool:
        return self.result is not None and self.seat in self.result.winners

    @classmethod
    def of(cls, seat: int, result: Json | None) -> "Ending":
        return cls(seat, msgspec.convert(result, Result) if result else None)


def play_turns(line: Line, bot: TurnPlayer) -> Ending:
    seat, view, status, match = (
        line.welcome["viewer"],
        line.welcome["view"],
        line.welcome,
        line.welcome["match"],
    )
    while True:
        for message in line.news(wait=seat not in status["to_move"] and match["status"] == "active"):
            if message["type"] == "update":
                view, status = patched(view, message["patch"]), message
            elif message["type"] == "match":
                match = message
        if match["status"] == "finished":
            return Ending.of(seat, match["result"])
        if seat in status["to_move"]:
            _take_action(line, bot, view, seat, status["version"])


def _take_action(line: Line, bot: TurnPlayer, view: Json, seat: int, version: int) -> None:
    try:
        if legal := line.ask({"type": "legal"}):
            action = bot.choose(view, seat, legal)
            line.ask({"type": "act", "version": version, "key": secrets.token_hex(8), "action": action})
    except ServerError as error:
        if error.status == 429:
            time.sleep(SLOW_DOWN_S)
        elif error.status in (400, 403, 422):
            raise Refused(f"The bot's action was refused: {error}") from None
        elif error.status != 409:
            raise


def play_ticks(line: Line, bot: TickPlayer) -> Ending:
    """A bot that falls behind is shown only the newest view. A game of many rounds is played for one."""
    seat = line.welcome["viewer"]
    view: Json = {}
    acted_to, sent = None, 0
    while True:
        tick = None
        for message in line.news(wait=True):
            if message["type"] == "frame":
                view, tick = patched(view, message["patch"]), message["tick"]
            elif message["type"] == "round" or (
                message["type"] == "match" and message["status"] == "finished"
            ):
                return Ending.of(seat, message["result"])
        if tick is None:
            continue
        commands = []
        for _ in range(min(tick - (acted_to or tick - 1), COMMAND_BUDGET_TICKS)):
            command, orders = bot.act(view)
            commands.append(command)
            for order in orders:
                line.request({"type": "order", "order": order})
        line.send_commands(sent + 1, commands)
        acted_to, sent = tick, sent + len(commands)
