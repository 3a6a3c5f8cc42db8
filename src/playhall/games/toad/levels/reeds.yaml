format: 1
title: Reed Gorge
sky: sunset
par_s: 240
par_chain: 10
islands:
  - at: [120, 90]
    pads: [[0, 12, 6], [0, -2, 10], [12, -7, 5], [-11, 2, 4]]
    thorns: [[11, 10, 2.5], [-17, -10, 3]]
  - at: [110, -60]
    pads: [[0, 4, 14], [-15, 11, 5], [14, -4, 6]]
    thorns: [[-17, -6, 4], [12, 21, 3]]
  - at: [-110, -80]
    pads: [[0, 4, 14], [14, 13, 5], [-14, -4, 6], [5, -11, 4]]
    leaves: [[-11, 11, 3.5, 5]]
    thorns: [[21, -3, 3.5], [-12, 21, 3]]
  - at: [-70, 70]
    pads: [[0, 4, 17], [18, 12, 6], [-18, -4, 7], [3, -16, 6]]
stages:
  - apex: [120, 400, 55]
    swarms:
      - {kind: dragonfly, count: 3, at: [120, 325, 42], spread_m: 13}
      - {kind: midge, count: 7, at: [112, 255, 12], spread_m: 12}
      - {kind: wasp, count: 2, at: [112, 268, 10]}
      - {kind: beetle, count: 2, at: [108, 180, -22]}
  # The far swarms hang above the glide path: the way to them is up an updraft or on a dragonfly.
  - apex: [85, 400, -64]
    swarms:
      - {kind: midge, count: 5, at: [70, 325, -66]}
      - {kind: dragonfly, count: 2, at: [48, 265, -68]}
      - {kind: wasp, count: 3, at: [-45, 345, -76], spread_m: 12}
      - {kind: midge, count: 6, at: [-48, 330, -76], spread_m: 12}
      - {kind: beetle, count: 1, at: [-72, 240, -78]}
    updrafts: [{at: [-4, -72], radius_m: 12, bottom_m: 30, top_m: 430}]
  - apex: [-98, 400, -28]
    swarms: [{kind: midge, count: 5, at: [-96, 345, -36]}]
    heron: {at: [-90, 270, -4], weak_points: 4, dives: true, calm_s: 4}
    updrafts: [{at: [-90, -4], radius_m: 10, bottom_m: 40, top_m: 310}]
