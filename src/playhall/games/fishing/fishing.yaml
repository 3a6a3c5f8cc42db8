# Fishing Point Battle's defaults. To change one, put its key in fishing.yaml in the server's data folder.
game:
  default-duration: 5   # minutes
  min-players: 2
  countdown-seconds: 5
  max-players: 32
  contests: 0           # the room closes after this many; 0 keeps it open
combo:
  timeout-seconds: 10
  multipliers: {3: 1.2, 5: 1.5, 7: 1.8, 10: 2.0}
golden-time:
  enabled: true
  duration-seconds: 30
  multiplier: 2.0
bonus-spot:
  radius-metres: 5
  multiplier: 1.5
bots:
  fill-to: 6            # bots make the room up to this many anglers
  skill: mixed          # easy, normal, hard or mixed
cast:
  range-metres: 16
  line-metres: 24       # walking farther than this from the float reels it in
  flight-seconds: 0.7
  reel-seconds: 0.4     # before the next cast, after an empty line
  landing-seconds: 1.2  # before the next cast, after a catch
bite:
  min-wait-seconds: 3
  max-wait-seconds: 9
  min-approach-seconds: 1.4   # how long the fish is in sight before it bites
  max-approach-seconds: 3
  strike-seconds: 1
  lag-allowance-seconds: 1    # how late a timely strike may reach the server
bubbles:
  count: 4
  radius-metres: 2.5
  wait-factor: 0.7
  lifetime-seconds: 20
  drift-metres-per-second: 0.25
catches:
  junk-chance: 0.1
  rare-chance: 0.03
  fish-shares: {cod: 55, salmon: 27, pufferfish: 13, tropical-fish: 5}
  points: {cod: 1, salmon: 2, pufferfish: 3, tropical-fish: 5, heart-of-the-sea: 15, enchanted-book: 15}
items:
  drop-chance: 0.1667
  slots: 3
  immunity-seconds: 3
  aim-metres: 1.2       # how near the Line Cutter must be aimed to an angler or their float
  ink-bomb: {radius-metres: 6, seconds: 3}
  freeze-ball: {seconds: 2, range-metres: 24, metres-per-second: 22, radius-metres: 0.9}
  line-cutter: {range-metres: 24}
  lucky-bait: {at-start: true}
  speed-bait: {seconds: 30, rare-factor: 2, wait-factor: 0.7}
  trap-float: {radius-metres: 3, seconds: 60}
  fish-beacon: {radius-metres: 3, seconds: 45, multiplier: 1.3}
rewards:
  emeralds: [3, 2, 1]   # for 1st, 2nd and 3rd
  prices: {coral: 2, lime: 2, sky: 3, violet: 3, midnight: 5, gold: 9}
