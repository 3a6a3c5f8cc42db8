/** The sections of toad.yaml that the server sends, in the file's own keys. */

export interface MotionTuning {
  leap_distance_m: number;
  leap_s: number;
  leap_height_m: number;
  leap_rest_s: number;
  leap_control_mps2: number;
  drop_limit_s: number;
  tumble_s: number;
  lotus_reach_m: number;
  launch_crouch_s: number;
  launch_s: number;
  fall_mps: number;
  fall_ease_per_s: number;
  lean_mps: number;
  lean_ease_per_s: number;
  dive_mps: number;
  dive_ease_per_s: number;
  dash_m: number;
  dash_s: number;
  dash_cooldown_s: number;
  updraft_mps: number;
  lock_range_m: number;
  lock_slack_m: number;
  croak_range_m: number;
  croak_s: number;
  croak_cooldown_s: number;
  hover_mps: number;
  hover_ease_per_s: number;
  lunge_mps: number;
  lunge_s: number;
  lunge_cooldown_s: number;
  lunge_bounce_mps: number;
  breath_limited: boolean;
  breath_s: number;
  breath_rest_s: number;
  breath_refill_s: number;
  tongue_range_m: number;
  tongue_flight_s: number;
  reel_mps: number;
  reel_limit_s: number;
  slam_mps: number;
  slam_windup_s: number;
  slam_limit_s: number;
  slam_bounce_mps: number;
  bounce_gravity_mps2: number;
  bounce_commit_s: number;
  ride_mps: number;
  ride_turn_deg_per_s: number;
  ride_climb_mps: number;
  ride_limit_s: number;
  kick_off_mps: number;
  swing_sink_mps: number;
  swing_limit_s: number;
  let_go_mps: number;
  climb_mps: number;
  press_buffer_s: number;
}

export interface CombatTuning {
  health: number;
  mercy_s: number;
  lash_damage: number;
  lash_every_s: number;
  lunge_damage: number;
  kick_damage: number;
  slam_damage: number;
  ram_damage: number;
  pulls: number;
  pull_beat_s: number;
  pull_window_s: number;
  pinch_damage: number;
  sting_damage: number;
  hurl_mps: number;
  hurl_seek_m: number;
  hurl_blast_m: number;
  hurl_damage: number;
  strike_every_s: number;
  strike_reach_m: number;
  strikes_per_weak_point: number;
  thrown_damage: number;
}

export interface CameraTuning {
  ground_distance_m: number;
  ground_pitch_deg: number;
  ground_follow_per_s: number;
  air_distance_m: number;
  dash_push_m: number;
  dive_push_m: number;
  settle_per_s: number;
  lock_distance_m: number;
  lock_side_m: number;
  lock_turn_s: number;
  unseen_turn_s: number;
  release_s: number;
  turn_limit_deg_per_s: number;
  ground_fov_deg: number;
  launch_fov_deg: number;
  fall_fov_deg: number;
  dive_fov_deg: number;
  dash_fov_deg: number;
  hover_fov_deg: number;
  lunge_fov_deg: number;
  lash_fov_deg: number;
  reel_fov_deg: number;
  slam_fov_deg: number;
  bounce_fov_deg: number;
  ride_fov_deg: number;
  swing_fov_deg: number;
  cling_fov_deg: number;
  climb_fov_deg: number;
}

export interface Tuning {
  motion: MotionTuning;
  combat: CombatTuning;
  camera: CameraTuning;
}
