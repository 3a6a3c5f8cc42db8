# Every enemy comes back a few seconds after it falls.
format: 1
title: Practice Pond
sky: morning
islands:
  - at: [0, 0]
    pads: [[0, 8, 16], [-17, 0, 7], [17, 2, 6], [4, -11, 6], [-8, 25, 5]]
    leaves: [[-12, 16, 4, 5], [12, -1, 3.5, 7]]
    thorns: [[14, 24, 3.5], [-14, -14, 3]]
stages:
  - apex: [0, 400, -20]
    swarms:
      - {kind: midge, count: 6, at: [0, 330, -26]}
      - {kind: dragonfly, count: 2, at: [-24, 280, -30]}
      - {kind: beetle, count: 1, at: [22, 270, -30]}
      - {kind: wasp, count: 2, at: [0, 215, -26]}
      - {kind: midge, count: 4, at: [0, 200, -26]}
    heron: {at: [0, 115, -70], weak_points: 3, dives: true, calm_s: 4}
    updrafts:
      - {at: [48, -10], radius_m: 10, bottom_m: 20, top_m: 400}
      - {at: [-52, 0], radius_m: 10, bottom_m: 20, top_m: 400}
