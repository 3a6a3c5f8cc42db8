import type { Sound } from "playhall/audio";

const notes = (gap_s: number, ...pitches: number[]): Sound =>
  pitches.map((hz, index) => ({
    hz,
    wave: "triangle",
    sustain_s: gap_s * 0.6,
    release_s: 0.16,
    volume: 0.6,
    after_s: index * gap_s,
  }));

export const CUES = {
  scored: notes(0.09, 523, 659, 784, 1047),
  lost: notes(0.16, 392, 311, 262),
  alarm: notes(0.12, 880, 660, 880),
  crowned: notes(0.13, 392, 523, 523, 784),
  ping: notes(0.06, 1319, 1760),
  overtime: notes(0.2, 440, 440, 440, 880),
  victory: notes(0.14, 523, 523, 659, 784, 659, 1047),
  pop: { hz: 420, wave: "noise", slide: 4, release_s: 0.09, volume: 0.7 },
} satisfies Record<string, Sound>;
