# The shooters' guns. combat/weapons.py describes each key; a game's settings may override any of them.
pistol:
  damage: 24
  interval-s: 0.18
  magazine: 15
  ammo: 75
  reload-s: 1.2
  spread-deg: 0.7
  falloff-m: [18, 45]
heavy_pistol:
  damage: 55
  interval-s: 0.6
  magazine: 6
  ammo: 36
  reload-s: 2.0
  spread-deg: 0.45
  falloff-m: [40, 90]
assault_rifle:
  damage: 15
  head-scale: 1.7
  interval-s: 0.1
  automatic: true
  magazine: 30
  ammo: 180
  reload-s: 1.8
  spread-deg: 1.1
  falloff-m: [32, 75]
grenade_launcher:
  damage: 115
  interval-s: 0.9
  magazine: 1
  ammo: 8
  reload-s: 1.7
  projectile-m-s: 32
  blast-m: 4.5
short_rifle:
  damage: 1000
  interval-s: 1.2
  magazine: 0
  ammo: 2
