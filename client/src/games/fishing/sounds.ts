import { type Sound, tune } from "playhall/audio";

const chime = { hz: 523, wave: "triangle", volume: 0.45, release_s: 0.22 } as const;
const spray = { hz: 500, wave: "noise", noise: 12, volume: 0.35, release_s: 0.35, filterHz: -3200 } as const;

export const SOUNDS = {
  cast: {
    hz: 700,
    wave: "noise",
    noise: 9,
    volume: 0.2,
    attack_s: 0.07,
    release_s: 0.2,
    slide: -1,
    filterHz: 1400,
  },
  plop: { hz: 260, slide: 7, volume: 0.5, release_s: 0.09 },
  nibble: { hz: 420, slide: 5, volume: 0.25, release_s: 0.04 },
  bite: [{ hz: 130, slide: 3, volume: 0.9, release_s: 0.2 }, spray, ...tune([12, 19], 0.06, chime)],
  reel: {
    hz: 900,
    wave: "square",
    volume: 0.1,
    sustain_s: 0.2,
    release_s: 0.05,
    repeat_s: 0.035,
    tremolo: 0.9,
  },
  landed: [spray, ...tune([0, 4, 7], 0.07, chime)],
  rare: tune([0, 4, 7, 12, 16, 19, 24], 0.08, { ...chime, echo_s: 0.12 }),
  junk: tune([0, -2, -7], 0.13, { hz: 196, wave: "saw", volume: 0.22, release_s: 0.18, filterHz: -900 }),
  lost: { hz: 330, wave: "triangle", slide: -0.9, volume: 0.4, release_s: 0.35 },
  refused: { hz: 150, wave: "square", volume: 0.12, release_s: 0.1 },
  found: tune([7, 14], 0.09, { ...chime, hz: 784 }),
  bait: { hz: 400, wave: "triangle", slide: 3, volume: 0.35, release_s: 0.4, repeat_s: 0.1 },
  ink: { hz: 90, wave: "noise", noise: 3, volume: 0.7, release_s: 0.45, filterHz: -700 },
  freeze: {
    hz: 1900,
    wave: "triangle",
    volume: 0.3,
    release_s: 0.5,
    repeat_s: 0.05,
    jumpHz: 500,
    jump_s: 0.02,
  },
  snip: tune([0, 5], 0.07, { hz: 2200, wave: "noise", noise: 5, volume: 0.35, release_s: 0.04 }),
  tick: { ...chime, hz: 660, release_s: 0.08 },
  start: tune([0, 7, 12], 0.11, { ...chime, sustain_s: 0.08 }),
  golden: tune([0, 4, 7, 11, 14, 19], 0.1, { ...chime, hz: 392, release_s: 0.6, echo_s: 0.15 }),
  finish: tune([12, 7, 4, 7, 12, 16], 0.13, { ...chime, hz: 392, sustain_s: 0.06 }),
  bird: tune([0, 3, 0], 0.11, { hz: 2600, slide: 6, volume: 0.05, release_s: 0.06 }),
} satisfies Record<string, Sound>;
