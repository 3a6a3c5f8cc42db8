# Toad's settings. The practice panel changes `motion`, `combat` and `camera` live and exports them.
level: next
carry_on: true
max_players: 8
companions: 0

motion:
  leap_distance_m: 2
  leap_s: 0.35
  leap_height_m: 0.55
  leap_rest_s: 0.05
  leap_control_mps2: 8
  drop_limit_s: 1.2
  tumble_s: 0.8
  lotus_reach_m: 3.2
  launch_crouch_s: 0.35
  launch_s: 3.2
  fall_mps: 14
  fall_ease_per_s: 3
  lean_mps: 10
  lean_ease_per_s: 7
  dive_mps: 32
  dive_ease_per_s: 6
  dash_m: 10
  dash_s: 0.25
  dash_cooldown_s: 1.2
  updraft_mps: 24
  lock_range_m: 50
  lock_slack_m: 4
  croak_range_m: 30
  croak_s: 6
  croak_cooldown_s: 1.5
  hover_mps: 5
  hover_ease_per_s: 7
  lunge_mps: 35
  lunge_s: 0.3
  lunge_cooldown_s: 1
  lunge_bounce_mps: 13
  breath_limited: true
  breath_s: 6
  breath_rest_s: 0.6
  breath_refill_s: 4
  tongue_range_m: 55
  tongue_flight_s: 0.12
  reel_mps: 55
  reel_limit_s: 2
  slam_mps: 48
  slam_windup_s: 0.1
  slam_limit_s: 0.9
  slam_bounce_mps: 27
  bounce_gravity_mps2: 30
  bounce_commit_s: 0.2
  ride_mps: 22
  ride_turn_deg_per_s: 170
  ride_climb_mps: 5
  ride_limit_s: 7
  kick_off_mps: 40
  swing_sink_mps: 1.5
  swing_limit_s: 2.6
  let_go_mps: 17
  climb_mps: 6.5
  press_buffer_s: 0.15

combat:
  health: 100
  mercy_s: 1.2
  lash_damage: 10
  lash_every_s: 0.2
  lunge_damage: 30
  kick_damage: 20
  slam_damage: 50
  ram_damage: 60
  pulls: 3
  pull_beat_s: 0.9
  pull_window_s: 0.3
  pinch_damage: 5
  sting_damage: 20
  hurl_mps: 60
  hurl_seek_m: 60
  hurl_blast_m: 9
  hurl_damage: 100
  strike_every_s: 0.25
  strike_reach_m: 2.4
  strikes_per_weak_point: 5
  thrown_damage: 10

camera:
  ground_distance_m: 7.5
  ground_pitch_deg: 11
  ground_follow_per_s: 0.6
  air_distance_m: 9.5
  dash_push_m: 2.6
  dive_push_m: 1.5
  settle_per_s: 7
  lock_distance_m: 7
  lock_side_m: 2.9
  lock_turn_s: 0.45
  unseen_turn_s: 1.5
  release_s: 2
  turn_limit_deg_per_s: 240
  ground_fov_deg: 64
  launch_fov_deg: 92
  fall_fov_deg: 70
  dive_fov_deg: 94
  dash_fov_deg: 82
  hover_fov_deg: 62
  lunge_fov_deg: 78
  lash_fov_deg: 52
  reel_fov_deg: 86
  slam_fov_deg: 90
  bounce_fov_deg: 72
  ride_fov_deg: 80
  swing_fov_deg: 68
  cling_fov_deg: 56
  climb_fov_deg: 66

score:
  chain_limit: 10
  weakness_factor: 2
  weak_point: 400
  per_second_under_par: 20

enemies:
  midge: {health: 20, radius_m: 1.5, points: 50, heals: 5, weak_to: [slam, ram, hurl], roam_m: 3, roam_mps: 3.5,
          attack: {range_m: 12, warning_s: 0.9, speed_mps: 14, charge_s: 0.9, rest_s: 4, damage: 5}}
  dragonfly: {health: 90, radius_m: 2.2, points: 120, heals: 0, weak_to: [kick off, ram, hurl], roam_m: 10, roam_mps: 8,
              attack: {range_m: 24, warning_s: 1, speed_mps: 26, charge_s: 1.2, rest_s: 5, damage: 10}}
  beetle: {health: 60, radius_m: 2.5, points: 250, heals: 0, weak_to: [], roam_m: 3, roam_mps: 2,
           attack: {range_m: 24, warning_s: 1.3, speed_mps: 18, charge_s: 1.5, rest_s: 4, damage: 20}}
  wasp: {health: 80, radius_m: 2, points: 150, heals: 0, weak_to: [ram, hurl], roam_m: 5, roam_mps: 5,
         attack: {range_m: 54, warning_s: 0.9, speed_mps: 32, charge_s: 1.9, rest_s: 3, damage: 15}}
  heron: {health: 1, radius_m: 5, points: 2000, heals: 0, weak_to: [], roam_m: 42, roam_mps: 11,
          attack: {range_m: 34, warning_s: 1.1, speed_mps: 26, charge_s: 1.3, rest_s: 6, damage: 25}}
