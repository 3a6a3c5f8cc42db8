import { type Sound, tune } from "playhall/audio";
import type { Breed } from "./protocol";

const clack = (hz: number, after_s: number) =>
  ({ hz, wave: "square", release_s: 0.02, volume: 0.35, after_s }) as const;
const thud = (hz: number, release_s: number, volume: number) =>
  ({ hz, slide: -0.15, noise: 1.2, release_s, volume, filterHz: -500 }) as const;

/** Each enemy's voice: as it moves, as it warns, and as it strikes. */
export const VOICES: Record<Breed, { step: Sound; warning: Sound; attack: Sound }> = {
  grunt: {
    step: { hz: 330, wave: "square", release_s: 0.03, filterHz: -900, volume: 0.3 },
    warning: {
      hz: 520,
      wave: "triangle",
      slide: 2.2,
      attack_s: 0.4,
      sustain_s: 0.15,
      release_s: 0.05,
      volume: 0.55,
    },
    attack: { hz: 1150, wave: "saw", slide: -11, release_s: 0.15, volume: 0.6 },
  },
  melee_grunt: {
    step: thud(120, 0.08, 0.9),
    warning: {
      hz: 95,
      wave: "saw",
      slide: 0.25,
      noise: 0.7,
      attack_s: 0.05,
      sustain_s: 0.3,
      tremolo: 0.4,
      repeat_s: 0.04,
    },
    attack: { hz: 700, wave: "noise", attack_s: 0.04, release_s: 0.12, filterHz: 1400, volume: 0.6 },
  },
  small_spider: {
    step: [clack(2100, 0), clack(2500, 0.05)],
    warning: { hz: 2600, wave: "saw", noise: 3, sustain_s: 0.2, tremolo: 0.5, repeat_s: 0.03, volume: 0.35 },
    attack: [clack(1400, 0), clack(900, 0.04)],
  },
  screecher: {
    step: {
      hz: 210,
      wave: "saw",
      sustain_s: 0.2,
      attack_s: 0.05,
      tremolo: 0.5,
      repeat_s: 0.025,
      volume: 0.25,
    },
    warning: {
      hz: 1250,
      wave: "saw",
      slide: 2.4,
      noise: 0.25,
      attack_s: 0.1,
      sustain_s: 0.7,
      release_s: 0.2,
      tremolo: 0.3,
      repeat_s: 0.5,
      volume: 0.6,
    },
    attack: { hz: 2400, slide: -4, sustain_s: 0.5, release_s: 0.3, volume: 0.4 },
  },
  turret_spider: {
    step: [clack(420, 0), thud(150, 0.06, 0.6)],
    warning: tune([0, 0, 0, 0, 7, 7], 0.19, {
      hz: 880,
      wave: "square",
      sustain_s: 0.06,
      release_s: 0.02,
      volume: 0.3,
    }),
    attack: thud(160, 0.35, 2.2),
  },
  giant_spider: {
    step: thud(62, 0.3, 2.4),
    warning: {
      hz: 58,
      wave: "saw",
      slide: 0.12,
      noise: 0.5,
      attack_s: 0.2,
      sustain_s: 0.8,
      release_s: 0.3,
      volume: 1.6,
      filterHz: -1100,
    },
    attack: [0, 0.09, 0.18].map((after_s) => ({ ...thud(130, 0.25, 1.8), after_s })),
  },
};

export const CUES = {
  wave: tune([0, 0, 5], 0.28, {
    hz: 110,
    wave: "saw",
    attack_s: 0.03,
    sustain_s: 0.18,
    release_s: 0.25,
    filterHz: -1400,
  }),
  cleared: tune([0, 4, 7, 12], 0.11, { hz: 392, wave: "triangle", release_s: 0.35, volume: 0.7 }),
  overrun: tune([7, 3, 0, -5], 0.3, { hz: 196, wave: "saw", release_s: 0.7, filterHz: -900 }),
  points: { hz: 880, release_s: 0.16, volume: 0.4, after_s: 0.06 },
  pickup: tune([0, 7], 0.06, { hz: 660, wave: "triangle", release_s: 0.12, volume: 0.7 }),
  bought: tune([0, 5, 9, 12], 0.06, { hz: 523, wave: "square", release_s: 0.12, volume: 0.25 }),
  denied: { hz: 140, wave: "square", sustain_s: 0.12, release_s: 0.03, volume: 0.3 },
  gate: {
    hz: 70,
    wave: "saw",
    noise: 2,
    attack_s: 0.1,
    sustain_s: 1,
    release_s: 0.4,
    tremolo: 0.5,
    repeat_s: 0.08,
    filterHz: -700,
  },
  trap: { hz: 400, wave: "noise", attack_s: 0.08, sustain_s: 2.2, release_s: 0.7, filterHz: -1500 },
  pad: { hz: 180, slide: 5, attack_s: 0.01, sustain_s: 0.1, release_s: 0.25 },
  shove: { hz: 500, wave: "noise", attack_s: 0.03, release_s: 0.1, filterHz: -1800, volume: 0.6 },
  scrap: [thud(190, 0.18, 1), clack(760, 0.05), clack(1130, 0.13)],
  stomp: thud(55, 0.8, 3),
} satisfies Record<string, Sound>;
