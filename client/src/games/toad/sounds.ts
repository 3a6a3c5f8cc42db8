import { type Sound, tune } from "playhall/audio";

const whoosh = (filterHz: number, release_s: number, volume: number) =>
  ({ hz: 300, wave: "noise", noise: 30, attack_s: 0.04, release_s, filterHz, volume }) as const;
const thump = { hz: 130, slide: -0.9, release_s: 0.2, volume: 0.9 };
const bell = { hz: 523, wave: "triangle", sustain_s: 0.04, release_s: 0.22, volume: 0.35 } as const;
const rasp = {
  wave: "saw",
  sustain_s: 0.1,
  release_s: 0.06,
  repeat_s: 0.028,
  tremolo: 0.9,
  filterHz: -1100,
} as const;

export const SOUNDS = {
  hop: { hz: 230, slide: 4, sustain_s: 0.02, release_s: 0.06, volume: 0.22 },
  land: [thump, whoosh(-900, 0.15, 0.3)],
  splash: [whoosh(-2600, 0.55, 0.5), { hz: 180, slide: 3, release_s: 0.18, volume: 0.5, after_s: 0.05 }],
  launch: [
    { hz: 190, slide: -0.6, sustain_s: 0.25, release_s: 0.05, wave: "triangle", volume: 0.35 },
    { hz: 140, slide: 1.5, sustain_s: 0.5, release_s: 0.8, wave: "triangle", volume: 0.4, after_s: 0.35 },
    { ...whoosh(-1800, 1.6, 0.5), after_s: 0.35 },
    { ...thump, after_s: 0.35 },
  ],
  wind: { ...whoosh(-520, 0.45, 0.3), attack_s: 0.45 },
  dash: whoosh(-3000, 0.22, 0.45),
  dive: [whoosh(-1400, 0.5, 0.35), { hz: 900, slide: -1.6, release_s: 0.5, volume: 0.08 }],
  croak: [
    { ...rasp, hz: 105, volume: 0.7 },
    { ...rasp, hz: 135, volume: 0.7, sustain_s: 0.16, after_s: 0.19, echo_s: 0.15 },
  ],
  lash: { hz: 620, wave: "saw", slide: -5, release_s: 0.15, wobbleHz: 40, filterHz: -2600, volume: 0.22 },
  tongue: { hz: 260, slide: 16, sustain_s: 0.05, release_s: 0.09, volume: 0.4 },
  grab: { hz: 420, slide: -6, release_s: 0.1, wave: "triangle", volume: 0.5 },
  bounce: [thump, { hz: 150, slide: 2.4, wobbleHz: 14, sustain_s: 0.06, release_s: 0.25, volume: 0.4 }],
  lock: tune([7, 14], 0.04, { ...bell, release_s: 0.05, sustain_s: 0.01, volume: 0.2 }),
  refused: { hz: 140, wave: "triangle", release_s: 0.08, volume: 0.25 },
  hit: { hz: 330, wave: "square", slide: -5, release_s: 0.05, filterHz: -2000, volume: 0.2 },
  blocked: { hz: 1900, wave: "triangle", release_s: 0.09, wobbleHz: 300, volume: 0.2 },
  kill: [{ hz: 240, slide: 9, release_s: 0.08, volume: 0.5 }, ...tune([0, 7], 0.06, bell)],
  hurt: { hz: 210, wave: "saw", slide: -1.3, noise: 1, release_s: 0.25, filterHz: -1400, volume: 0.55 },
  warn: { ...rasp, hz: 240, slide: 0.5, sustain_s: 0.5, volume: 0.4 },
  screech: {
    ...rasp,
    hz: 620,
    slide: -0.6,
    noise: 0.6,
    sustain_s: 0.45,
    release_s: 0.3,
    filterHz: -3000,
    volume: 0.5,
  },
  crack: [thump, { ...whoosh(1200, 0.12, 0.5), attack_s: 0 }],
  blast: [{ ...thump, release_s: 0.4 }, whoosh(-1200, 0.5, 0.7)],
  chime: tune([0, 4, 7], 0.07, bell),
  fanfare: tune([0, 4, 7, 12, 7, 12, 16], 0.11, bell),
} satisfies Record<string, Sound>;
