import type { Sound } from "playhall/audio";

const click = (hz: number, after_s = 0) =>
  ({ hz, wave: "square", release_s: 0.015, volume: 0.2, after_s }) as const;

export const SOUNDS = {
  hit: { hz: 1500, wave: "triangle", release_s: 0.035, volume: 0.5 },
  head: { hz: 2300, release_s: 0.12, volume: 0.6 },
  kill: {
    hz: 620,
    wave: "triangle",
    jumpHz: 310,
    jump_s: 0.045,
    sustain_s: 0.05,
    release_s: 0.1,
    volume: 0.7,
  },
  blocked: { hz: 3100, wave: "tan", slide: -8, release_s: 0.07, volume: 0.2 },
  hurt: { hz: 120, wave: "saw", slide: -0.8, noise: 0.6, release_s: 0.16, filterHz: -900 },
  blast: [
    { hz: 300, wave: "noise", sustain_s: 0.06, release_s: 0.7, filterHz: -800, volume: 1.8 },
    { hz: 85, slide: -0.22, sustain_s: 0.05, release_s: 0.45, volume: 2 },
  ],
  dry: click(1300),
  draw: [click(700), click(1050, 0.09)],
  reload: [click(520), click(380, 0.25), click(900, 0.6)],
  step: { hz: 200, wave: "noise", release_s: 0.045, filterHz: -520, volume: 0.35 },
  land: { hz: 95, slide: -0.6, noise: 1, release_s: 0.11, volume: 0.7 },
  slide: {
    hz: 400,
    wave: "noise",
    attack_s: 0.04,
    sustain_s: 0.15,
    release_s: 0.5,
    filterHz: -1300,
    volume: 0.3,
  },
} as const satisfies Record<string, Sound>;
