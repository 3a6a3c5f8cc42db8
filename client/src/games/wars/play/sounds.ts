import { audio, type Sound, tune, type Voice } from "playhall/audio";

const BLIP: Voice = { hz: 660, wave: "square", volume: 0.12, sustain_s: 0.02, release_s: 0.04 };
const HORN: Voice = {
  hz: 392,
  wave: "square",
  volume: 0.16,
  sustain_s: 0.08,
  release_s: 0.14,
  filterHz: -2400,
};
const STEPS: Voice = {
  hz: 140,
  wave: "noise",
  volume: 0.2,
  sustain_s: 0.2,
  repeat_s: 0.08,
  tremolo: 0.5,
  filterHz: -900,
};
const ENGINE: Voice = {
  hz: 70,
  wave: "saw",
  volume: 0.22,
  attack_s: 0.03,
  sustain_s: 0.2,
  release_s: 0.1,
  slide: 0.1,
  noise: 0.5,
};
const WAKE: Voice = {
  hz: 110,
  wave: "noise",
  volume: 0.18,
  attack_s: 0.1,
  sustain_s: 0.1,
  release_s: 0.25,
  noise: 6,
  filterHz: -700,
};

const SOUNDS = {
  select: BLIP,
  cancel: { ...BLIP, hz: 390, slide: -2 },
  refused: tune([0, 0], 0.11, { ...BLIP, hz: 150, sustain_s: 0.06, volume: 0.2 }),
  notice: tune([0, 7], 0.1, { ...BLIP, wave: "triangle", volume: 0.3 }),
  foot: STEPS,
  boots: { ...STEPS, hz: 100 },
  treads: { ...ENGINE, repeat_s: 0.05, tremolo: 0.4 },
  tires: { ...ENGINE, hz: 110, slide: 0.5 },
  pipe: { ...ENGINE, hz: 160, wave: "square", volume: 0.1, wobbleHz: 30 },
  air: { ...WAKE, hz: 420, slide: 1, filterHz: -2200 },
  sea: WAKE,
  lander: WAKE,
  gun: {
    hz: 320,
    wave: "noise",
    volume: 0.35,
    sustain_s: 0.18,
    release_s: 0.04,
    noise: 4,
    repeat_s: 0.06,
    tremolo: 0.5,
  },
  cannon: {
    hz: 130,
    wave: "noise",
    volume: 0.55,
    sustain_s: 0.03,
    release_s: 0.25,
    slide: -0.6,
    noise: 2,
    crush: 0.2,
  },
  hit: { hz: 220, wave: "noise", volume: 0.35, release_s: 0.12, slide: -2, noise: 3 },
  explosion: {
    hz: 70,
    wave: "noise",
    volume: 0.7,
    sustain_s: 0.1,
    release_s: 0.5,
    noise: 3,
    crush: 0.4,
    filterHz: -1400,
  },
  ambush: tune([0, 6, 0, 6], 0.07, { ...BLIP, hz: 740, volume: 0.18 }),
  capture: tune([0, -5], 0.09, { ...BLIP, hz: 330, wave: "triangle", volume: 0.4 }),
  captured: tune([0, 4, 7, 12], 0.07, HORN),
  build: tune([0, 0, 7], 0.07, { ...BLIP, hz: 260, noise: 0.6, volume: 0.18 }),
  load: { ...BLIP, hz: 240, jumpHz: 160, jump_s: 0.05, sustain_s: 0.08 },
  hide: { hz: 600, wave: "sine", volume: 0.3, sustain_s: 0.1, release_s: 0.25, slide: -2, wobbleHz: 14 },
  supply: tune([0, 5, 9], 0.05, { ...BLIP, hz: 780, wave: "sine", volume: 0.25 }),
  power: [
    { hz: 110, wave: "saw", volume: 0.2, attack_s: 0.3, sustain_s: 0.1, release_s: 0.2, slide: 2 },
    ...tune([0, 7, 12, 16, 19], 0.1, { ...HORN, echo_s: 0.08 }),
  ],
  turn: tune([0, -5], 0.12, { ...HORN, volume: 0.1 }),
  yourTurn: tune([0, 5, 9, 12], 0.1, HORN),
  victory: tune([0, 4, 7, 12, 7, 12, 16], 0.13, { ...HORN, release_s: 0.3 }),
  defeat: tune([3, 2, 0, -5], 0.26, { ...HORN, hz: 260, wave: "triangle", volume: 0.4, release_s: 0.4 }),
} satisfies Record<string, Sound>;

/** A dozen events acted out at once would otherwise sound as one crash. */
const REPEAT_AFTER_MS = 60;
const lastPlayed = new Map<string, number>();

export function play(name: keyof typeof SOUNDS): void {
  const now = performance.now();
  if (now - (lastPlayed.get(name) ?? -REPEAT_AFTER_MS) < REPEAT_AFTER_MS) return;
  lastPlayed.set(name, now);
  audio.play(SOUNDS[name]);
}
