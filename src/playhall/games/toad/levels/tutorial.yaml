# Each lesson brings its own enemies, so the stage has no swarms.
format: 1
title: First Leap
sky: morning
islands:
  - at: [0, 0]
    pads: [[0, 17, 6], [1.5, 9.5, 4.5], [0, -3, 11], [-13, -7, 5], [13, 1, 4.5], [9, -14, 4]]
    leaves: [[-7, -10, 3.5, 5]]
    thorns: [[-11, 9, 2.5], [19, -9, 3.5]]
  - at: [-20, -85]
    pads: [[0, 2, 19], [20, 10, 7], [-19, -9, 8], [6, -20, 6], [-12, 19, 5]]
stages:
  - apex: [0, 400, -35]
    updrafts: [{at: [38, -60], radius_m: 12, bottom_m: 25, top_m: 330}]
