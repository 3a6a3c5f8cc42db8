# Arena's numbers. An operator's arena.yaml overrides any of them; settings.py describes the less obvious keys.
bots: 0
bot-level: normal

health: {full: 100, regenerate-after-s: 2.5, regenerate-per-s: 8}
revive: {reach-m: 2.5, hold-s: 2.5, health: 50}
shove: {damage: 18, reach-m: 2.2, interval-s: 0.6, push-m-s: 9}
motion: {pad-m-s: 17}

weapons:
  pistol: {damage: 26, interval-s: 0.18, ammo: 120, spread-deg: 0.6, automatic: true, falloff-m: [20, 50], worth: 1}
  heavy_pistol: {damage: 115, interval-s: 0.55, ammo: 42, spread-deg: 0.3, worth: 3}
  assault_rifle:
    {damage: 27, interval-s: 0.1, ammo: 300, spread-deg: 1.1, automatic: true, falloff-m: [30, 70], worth: 4}
  grenade_launcher: {damage: 260, interval-s: 0.85, ammo: 14, projectile-m-s: 30, blast-m: 5.5, worth: 2}
  short_rifle: {damage: 1000, interval-s: 1.0, ammo: 2, slays: true, worth: 0}

drops:
  weights: {assault_rifle: 46, pistol: 14, heavy_pistol: 26, grenade_launcher: 11, short_rifle: 3}
  ammo-share: 0.6
  lasts-s: 45
  reach-m: 1.5

enemies:
  grunt:
    {role: gunner, points: 100, health: 50, speed-m-s: 3.2, radius-m: 0.4, height-m: 1.8, head-m: 0.24, damage: 8,
     reach-m: 26, hold-m: 13, warning-s: 0.7, rest-s: 2.0, spread-deg: 5, shot-m-s: 24,
     drop-chance: 0.09, from-wave: 1, weight: 10}
  melee_grunt:
    {role: brawler, points: 100, health: 60, speed-m-s: 4.9, radius-m: 0.45, height-m: 1.9, head-m: 0.24, damage: 14,
     reach-m: 2.4, hold-m: 1.5, warning-s: 0.5, warning-pace: 0.8, rest-s: 1.0,
     drop-chance: 0.09, from-wave: 1, weight: 9}
  small_spider:
    {role: brawler, points: 60, health: 18, speed-m-s: 9.2, radius-m: 0.45, height-m: 0.6, damage: 5,
     reach-m: 2.6, hold-m: 1.9, warning-s: 0.35, warning-pace: 1, rest-s: 1.1,
     drop-chance: 0.04, from-wave: 2, weight: 7}
  screecher:
    {role: diver, points: 80, health: 20, speed-m-s: 5, radius-m: 0.45, height-m: 0.8, damage: 22,
     reach-m: 14, hold-m: 9, warning-s: 1.0, rest-s: 1.0, shot-m-s: 15, blast-m: 4, blast-damage: 220,
     drop-chance: 0.04, from-wave: 3, weight: 4}
  turret_spider:
    {role: gunner, points: 400, health: 300, speed-m-s: 2.6, radius-m: 0.7, height-m: 1.8, damage: 24,
     reach-m: 34, hold-m: 17, warning-s: 1.2, rest-s: 3.0, spread-deg: 1, shot-m-s: 24, blast-m: 2.4,
     drop-chance: 0.6, from-wave: 3, escorts-per-wave: 0.3}
  giant_spider:
    {role: boss, points: 2500, health: 450, speed-m-s: 3.0, radius-m: 3.0, height-m: 4.4, damage: 22,
     reach-m: 45, hold-m: 8, warning-s: 1.3, rest-s: 3.0, spread-deg: 3, shot-m-s: 18, blast-m: 2.6,
     drop-chance: 1, from-wave: 5}

boss: {every-waves: 5, legs: 6, leg-health: 90, salvo: 3, salvo-gap-m: 6, stomp-m: 7, spawn-stretch: 1.8}
enemy-pad: {speed-m-s: 17, tilt-deg: 25}

waves:
  sizes: [6, 8, 13, 18, 24]
  growth: 4
  per-extra-player: 0.6
  health-per-wave: 0.1
  damage-per-wave: 0.03
  first-rest-s: 4
  rest-s: 8
  spawn-s: 12
  most-alive: 60
  attackers: 3
  attackers-per-extra-player: 2

score:
  chain-s: 3
  speed-step: 0.25
  most-speed: 3
  drain-per-s: 0.5
  most-style: 4
  point-blank-m: 3
  long-shot-m: 25
  bonuses:
    {headshot: 0.5, sliding: 0.75, airborne: 0.75, target_airborne: 0.5, point_blank: 0.25, long_shot: 0.5,
     multi_kill: 0.75, trap: 1, screecher_blast: 1}

gates: {yard: 1250, casting: 8000, coolant: 20000, armoury: 36000}
traps: {live-s: 3, cooldown-s: 30, reset-price: 750}
stations: {cooldown-s: 25}
upgrades: {first-price: 5000, price-growth: 2, damage-step: 0.25}
mending-per-s: 12
