"""The shape and limits of toad.yaml. The practice panel draws its sliders from the same limits."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

LevelName: TypeAlias = Literal["tutorial", "shallows", "reeds", "thunderhead", "practice"]
Blow: TypeAlias = Literal["lash", "lunge", "kick", "slam", "ram", "kick off", "hurl", "strike"]

Instant = Annotated[float, Meta(ge=0, le=1)]
Brief = Annotated[float, Meta(ge=0.05, le=3)]
Seconds = Annotated[float, Meta(ge=0.1, le=15)]
Short = Annotated[float, Meta(ge=0.1, le=6)]
Metres = Annotated[float, Meta(ge=0, le=25)]
Far = Annotated[float, Meta(ge=0, le=120)]
Speed = Annotated[float, Meta(ge=0.5, le=80)]
Ease = Annotated[float, Meta(ge=0.1, le=30)]
Turn = Annotated[float, Meta(ge=30, le=720)]
Fov = Annotated[float, Meta(ge=30, le=120)]
Damage = Annotated[int, Meta(ge=0, le=200)]
Health = Annotated[int, Meta(ge=1, le=250)]
Count = Annotated[int, Meta(ge=1, le=12)]
Points = Annotated[int, Meta(ge=0, le=100_000)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Motion(Section, frozen=True):
    """Everything that the predicted controller reads."""

    leap_distance_m: Short
    leap_s: Annotated[float, Meta(ge=0.1, le=1)]
    leap_height_m: Annotated[float, Meta(ge=0.1, le=2)]
    leap_rest_s: Instant
    leap_control_mps2: Metres
    drop_limit_s: Brief
    tumble_s: Brief
    lotus_reach_m: Short
    launch_crouch_s: Instant
    launch_s: Annotated[float, Meta(ge=1.5, le=10)]
    fall_mps: Speed
    fall_ease_per_s: Ease
    lean_mps: Speed
    lean_ease_per_s: Ease
    dive_mps: Speed
    dive_ease_per_s: Ease
    dash_m: Metres
    dash_s: Annotated[float, Meta(ge=0.15, le=1)]
    dash_cooldown_s: Brief
    updraft_mps: Speed
    lock_range_m: Far
    lock_slack_m: Metres
    croak_range_m: Far
    croak_s: Seconds
    croak_cooldown_s: Seconds
    hover_mps: Speed
    hover_ease_per_s: Ease
    lunge_mps: Speed
    lunge_s: Brief
    lunge_cooldown_s: Brief
    lunge_bounce_mps: Speed
    breath_limited: Annotated[
        bool, Meta(title="Limited breath", description="Off: Sonic Lashes never run out of breath.")
    ]
    breath_s: Seconds
    breath_rest_s: Brief
    breath_refill_s: Seconds
    tongue_range_m: Far
    tongue_flight_s: Instant
    reel_mps: Speed
    reel_limit_s: Brief
    slam_mps: Speed
    slam_windup_s: Instant
    slam_limit_s: Brief
    slam_bounce_mps: Speed
    bounce_gravity_mps2: Annotated[float, Meta(ge=10, le=80)]
    bounce_commit_s: Instant
    ride_mps: Speed
    ride_turn_deg_per_s: Turn
    ride_climb_mps: Metres
    ride_limit_s: Seconds
    kick_off_mps: Speed
    swing_sink_mps: Metres
    swing_limit_s: Seconds
    let_go_mps: Speed
    climb_mps: Metres
    press_buffer_s: Instant


class Combat(Section, frozen=True):
    health: Health
    mercy_s: Brief
    """How long a frog that was hurt cannot be hurt again by a charge."""
    lash_damage: Damage
    lash_every_s: Brief
    lunge_damage: Damage
    kick_damage: Damage
    slam_damage: Damage
    ram_damage: Damage
    pulls: Count
    pull_beat_s: Annotated[float, Meta(ge=0.3, le=3)]
    pull_window_s: Brief
    pinch_damage: Damage
    sting_damage: Damage
    hurl_mps: Speed
    hurl_seek_m: Far
    hurl_blast_m: Metres
    hurl_damage: Damage
    strike_every_s: Brief
    strike_reach_m: Annotated[float, Meta(ge=1, le=6)]
    strikes_per_weak_point: Count
    thrown_damage: Damage


class Camera(Section, frozen=True):
    """Read by the browser alone."""

    ground_distance_m: Annotated[float, Meta(ge=2, le=25)]
    ground_pitch_deg: Annotated[float, Meta(ge=0, le=70)]
    ground_follow_per_s: Annotated[float, Meta(ge=0, le=5)]
    air_distance_m: Annotated[float, Meta(ge=2, le=25)]
    dash_push_m: Short
    dive_push_m: Short
    settle_per_s: Ease
    lock_distance_m: Annotated[float, Meta(ge=2, le=25)]
    lock_side_m: Short
    lock_turn_s: Brief
    unseen_turn_s: Brief
    release_s: Brief
    turn_limit_deg_per_s: Turn
    ground_fov_deg: Fov
    launch_fov_deg: Fov
    fall_fov_deg: Fov
    dive_fov_deg: Fov
    dash_fov_deg: Fov
    hover_fov_deg: Fov
    lunge_fov_deg: Fov
    lash_fov_deg: Fov
    reel_fov_deg: Fov
    slam_fov_deg: Fov
    bounce_fov_deg: Fov
    ride_fov_deg: Fov
    swing_fov_deg: Fov
    cling_fov_deg: Fov
    climb_fov_deg: Fov


class Scoring(Section, frozen=True):
    chain_limit: Count
    weakness_factor: Count
    weak_point: Points
    per_second_under_par: Points


class Attack(Section, frozen=True):
    range_m: Far
    warning_s: Brief
    speed_mps: Speed
    charge_s: Brief
    rest_s: Seconds
    damage: Damage


class Species(Section, frozen=True):
    health: Health
    radius_m: Short
    points: Points
    heals: Damage
    weak_to: tuple[Blow, ...]
    """A kill by one of these is worth `score.weakness_factor` times as much."""
    roam_m: Annotated[float, Meta(ge=1, le=120)]
    roam_mps: Speed
    attack: Attack


class Bestiary(Section, frozen=True):
    midge: Species
    dragonfly: Species
    beetle: Species
    wasp: Species
    heron: Species


class Settings(Section, frozen=True):
    level: Annotated[
        Literal["next", "tutorial", "shallows", "reeds", "thunderhead", "practice"],
        Meta(title="Level", description="Next is the level that the first player has reached."),
    ]
    carry_on: Annotated[
        bool,
        Meta(title="Carry on", description="Go on to the next level. Off: the match ends with this one."),
    ]
    max_players: Annotated[int, Meta(ge=1, le=8, title="Frogs at most")]
    companions: Annotated[int, Meta(ge=0, le=7, title="Bot companions")]
    motion: Motion
    combat: Combat
    camera: Camera
    score: Scoring
    enemies: Bestiary
