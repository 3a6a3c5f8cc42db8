import { type Sound, tune } from "playhall/audio";

const notes = (hz: number, step_s: number, ...semitones: number[]): Sound =>
  tune(semitones, step_s, { hz, wave: "triangle", sustain_s: step_s * 0.6, release_s: 0.16, volume: 0.6 });

export const CUES = {
  scored: notes(523, 0.09, 0, 4, 7, 12),
  lost: notes(262, 0.16, 7, 3, 0),
  alarm: notes(660, 0.12, 5, 0, 5),
  crowned: notes(392, 0.13, 0, 5, 5, 12),
  ping: notes(1319, 0.06, 0, 5),
  overtime: notes(440, 0.2, 0, 0, 0, 12),
  victory: notes(523, 0.14, 0, 0, 4, 7, 4, 12),
  pop: { hz: 420, wave: "noise", slide: 4, release_s: 0.09, volume: 0.7 },
} satisfies Record<string, Sound>;
