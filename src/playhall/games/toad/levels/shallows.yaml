format: 1
title: The Shallows
sky: morning
par_s: 180
par_chain: 8
islands:
  - at: [-90, 100]
    pads: [[0, 12, 6], [0, -2, 10], [-12, -6, 5], [11, 3, 4]]
    thorns: [[-11, 9, 2.5]]
  - at: [-80, -30]
    pads: [[0, 4, 17], [18, 12, 6], [-17, -6, 7], [5, -15, 5]]
    leaves: [[-12, 14, 4, 6]]
    thorns: [[24, -8, 3]]
  - at: [40, -90]
    pads: [[0, 4, 16], [-17, 11, 6], [16, -5, 6], [-6, -13, 4]]
    thorns: [[14, 22, 3], [-24, -6, 4]]
  - at: [100, 30]
    pads: [[0, 4, 19], [20, 14, 7], [-20, -5, 7], [4, -18, 6], [-11, 22, 5]]
    leaves: [[14, -7, 4, 6], [-16, 10, 3.5, 4]]
stages:
  - apex: [-90, 400, 65]
    swarms:
      - {kind: midge, count: 5, at: [-90, 320, 52]}
      - {kind: midge, count: 4, at: [-84, 245, 28]}
      - {kind: dragonfly, count: 2, at: [-82, 175, 4]}
  - apex: [-55, 400, -45]
    swarms:
      - {kind: midge, count: 5, at: [-46, 320, -50]}
      - {kind: beetle, count: 1, at: [-22, 255, -60]}
      - {kind: midge, count: 4, at: [0, 175, -70]}
      - {kind: wasp, count: 2, at: [2, 190, -72]}
    updrafts: [{at: [-8, -34], radius_m: 10, bottom_m: 40, top_m: 350}]
  - apex: [66, 400, -38]
    heron: {at: [72, 285, -24], weak_points: 3, dives: false, calm_s: 5}
    updrafts: [{at: [72, -24], radius_m: 11, bottom_m: 40, top_m: 325}]
