format: 1
title: Thunderhead
sky: storm
par_s: 330
par_chain: 12
islands:
  - at: [-130, 90]
    pads: [[0, 12, 6], [0, -2, 10], [-12, -6, 4]]
    thorns: [[-11, 9, 3], [13, 6, 3.5], [12, -14, 4]]
  - at: [-120, -70]
    pads: [[0, 4, 12], [13, 10, 5], [-12, -3, 5]]
    thorns: [[15, -7, 4], [-12, 17, 3.5], [-2, -15, 3]]
  - at: [30, -130]
    pads: [[0, 4, 12], [-13, 9, 5], [11, -4, 4]]
    thorns: [[15, 15, 4], [-14, -8, 4]]
  - at: [135, 0]
    pads: [[0, 4, 12], [12, 12, 5], [-12, -3, 5]]
    thorns: [[14, -8, 3.5], [-12, 17, 4], [0, -15, 3]]
  - at: [20, 90]
    pads: [[0, 4, 17], [18, 12, 6], [-18, -4, 7], [3, -16, 6]]
stages:
  - apex: [-130, 400, 55]
    swarms:
      - {kind: wasp, count: 3, at: [-130, 325, 42], spread_m: 12}
      - {kind: midge, count: 8, at: [-126, 255, 10], spread_m: 13}
      - {kind: dragonfly, count: 3, at: [-124, 185, -20], spread_m: 13}
      - {kind: wasp, count: 2, at: [-122, 125, -42]}
  - apex: [-92, 400, -82]
    swarms:
      - {kind: beetle, count: 2, at: [-82, 325, -86]}
      - {kind: midge, count: 6, at: [-80, 308, -86], spread_m: 13}
      - {kind: wasp, count: 4, at: [-48, 240, -100], spread_m: 13}
      - {kind: beetle, count: 2, at: [-16, 165, -112]}
    updrafts: [{at: [-40, -68], radius_m: 9, bottom_m: 40, top_m: 370}]
  # A staircase of midges, made for chained slams.
  - apex: [48, 400, -108]
    swarms:
      - {kind: midge, count: 3, at: [54, 335, -100], spread_m: 6}
      - {kind: midge, count: 3, at: [64, 305, -88], spread_m: 6}
      - {kind: midge, count: 3, at: [74, 275, -76], spread_m: 6}
      - {kind: midge, count: 3, at: [84, 245, -64], spread_m: 6}
      - {kind: dragonfly, count: 2, at: [94, 205, -52]}
      - {kind: wasp, count: 4, at: [108, 150, -34], spread_m: 13}
      - {kind: beetle, count: 1, at: [108, 135, -34]}
    updrafts: [{at: [122, -72], radius_m: 9, bottom_m: 40, top_m: 350}]
  - apex: [92, 400, 34]
    swarms: [{kind: wasp, count: 3, at: [94, 340, 32], spread_m: 13}]
    heron: {at: [72, 265, 50], weak_points: 5, dives: true, calm_s: 3}
    updrafts: [{at: [72, 50], radius_m: 9, bottom_m: 40, top_m: 305}]
