"""The shape and limits of fishing.yaml, which holds the defaults."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from playhall.kit import TICKS_PER_S

MAX_MINUTES = 120

Fish: TypeAlias = Literal["cod", "salmon", "pufferfish", "tropical-fish"]
Rare: TypeAlias = Literal["heart-of-the-sea", "enchanted-book"]
Colour: TypeAlias = Literal["coral", "lime", "sky", "violet", "midnight", "gold"]

Seconds: TypeAlias = Annotated[float, Meta(gt=0, le=7200)]
Pause: TypeAlias = Annotated[float, Meta(ge=0, le=60)]
Metres: TypeAlias = Annotated[float, Meta(gt=0, le=100)]
Chance: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Multiplier: TypeAlias = Annotated[float, Meta(gt=0, le=100)]
Amount: TypeAlias = Annotated[float, Meta(ge=0, le=10_000)]
Emeralds: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_S)


class _Section(Struct, frozen=True, rename="kebab"):
    pass


class GameSettings(_Section, frozen=True):
    default_duration: Annotated[float, Meta(gt=0, le=MAX_MINUTES, title="Minutes in a contest")]
    min_players: Annotated[int, Meta(ge=1, le=32, title="Anglers needed to start")]
    countdown_seconds: Annotated[float, Meta(ge=0, le=600, title="Seconds of countdown")]
    max_players: Annotated[int, Meta(ge=1, le=32)]
    contests: Annotated[int, Meta(ge=0, le=1000, title="Contests", description="0 keeps the room open")]

    def __post_init__(self) -> None:
        if self.max_players < self.min_players:
            raise ValueError("min-players is above max-players, so no contest could start.")


class ComboSettings(_Section, frozen=True):
    timeout_seconds: Seconds
    multipliers: dict[Annotated[int, Meta(ge=1, le=1000)], Multiplier]


class GoldenTime(_Section, frozen=True):
    enabled: Annotated[bool, Meta(title="Golden Time")]
    duration_seconds: Seconds
    multiplier: Multiplier


class BonusSpot(_Section, frozen=True):
    radius_metres: Metres
    multiplier: Multiplier


class BotSettings(_Section, frozen=True):
    fill_to: Annotated[int, Meta(ge=0, le=32, title="Fill up with bots to", description="0 for no bots")]
    skill: Annotated[Literal["mixed", "easy", "normal", "hard"], Meta(title="Bot skill")]


class CastSettings(_Section, frozen=True):
    range_metres: Annotated[float, Meta(ge=4, le=100)]
    line_metres: Metres
    flight_seconds: Pause
    reel_seconds: Pause
    landing_seconds: Pause

    def __post_init__(self) -> None:
        if self.line_metres < self.range_metres:
            raise ValueError("line-metres is below range-metres, so a long cast would reel itself in.")


class BiteSettings(_Section, frozen=True):
    min_wait_seconds: Seconds
    max_wait_seconds: Seconds
    min_approach_seconds: Pause
    max_approach_seconds: Pause
    strike_seconds: Seconds
    lag_allowance_seconds: Pause

    def __post_init__(self) -> None:
        if self.max_wait_seconds < self.min_wait_seconds:
            raise ValueError("min-wait-seconds is above max-wait-seconds.")
        if self.max_approach_seconds < self.min_approach_seconds:
            raise ValueError("min-approach-seconds is above max-approach-seconds.")


class BubbleSettings(_Section, frozen=True):
    count: Annotated[int, Meta(ge=0, le=16)]
    radius_metres: Metres
    wait_factor: Multiplier
    lifetime_seconds: Annotated[float, Meta(ge=1, le=7200)]
    drift_metres_per_second: Annotated[float, Meta(ge=0, le=10)]


class CatchSettings(_Section, frozen=True):
    junk_chance: Chance
    rare_chance: Chance
    fish_shares: dict[Fish, Amount]
    points: dict[Literal[Fish, Rare], Amount]

    def __post_init__(self) -> None:
        if self.junk_chance + self.rare_chance > 1:
            raise ValueError("junk-chance and rare-chance add up to more than 1.")
        if not any(self.fish_shares.values()):
            raise ValueError("fish-shares are all 0, so there is no fish to catch.")


class InkBomb(_Section, frozen=True):
    radius_metres: Metres
    seconds: Seconds


class FreezeBall(_Section, frozen=True):
    seconds: Seconds
    range_metres: Metres
    metres_per_second: Annotated[float, Meta(ge=1, le=100)]
    radius_metres: Metres


class LineCutter(_Section, frozen=True):
    range_metres: Metres


class LuckyBait(_Section, frozen=True):
    at_start: bool


class SpeedBait(_Section, frozen=True):
    seconds: Seconds
    rare_factor: Multiplier
    wait_factor: Multiplier


class TrapFloat(_Section, frozen=True):
    radius_metres: Metres
    seconds: Seconds


class FishBeacon(_Section, frozen=True):
    radius_metres: Metres
    seconds: Seconds
    multiplier: Multiplier


class ItemSettings(_Section, frozen=True):
    drop_chance: Chance
    slots: Annotated[int, Meta(ge=1, le=5)]
    immunity_seconds: Pause
    aim_metres: Metres
    ink_bomb: InkBomb
    freeze_ball: FreezeBall
    line_cutter: LineCutter
    lucky_bait: LuckyBait
    speed_bait: SpeedBait
    trap_float: TrapFloat
    fish_beacon: FishBeacon


class Rewards(_Section, frozen=True):
    emeralds: Annotated[tuple[Emeralds, ...], Meta(max_length=32)]
    prices: dict[Colour, Emeralds]


class Settings(_Section, frozen=True):
    game: GameSettings
    combo: ComboSettings
    golden_time: GoldenTime
    bonus_spot: BonusSpot
    bots: BotSettings
    cast: CastSettings
    bite: BiteSettings
    bubbles: BubbleSettings
    catches: CatchSettings
    items: ItemSettings
    rewards: Rewards
