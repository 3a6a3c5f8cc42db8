/** One voice of ZzFX, the synthesiser, with its parameters named. */
export interface Voice {
  hz: number;
  volume?: number;
  wave?: "sine" | "triangle" | "saw" | "tan" | "noise" | "square";
  attack_s?: number;
  sustain_s?: number;
  release_s?: number;
  /** How fast the pitch rises, in units of 500 Hz a second; negative falls. */
  slide?: number;
  /** Hertz added after `jump_s`. */
  jumpHz?: number;
  jump_s?: number;
  /** The slide and jump start again this often, and it is the period of `tremolo`. */
  repeat_s?: number;
  tremolo?: number;
  /** Roughens the pitch: 1 is gritty and 10 is a hiss. */
  noise?: number;
  wobbleHz?: number;
  crush?: number;
  echo_s?: number;
  /** Positive keeps what is above this many hertz, negative what is below. */
  filterHz?: number;
  /** Silence before it starts. */
  after_s?: number;
}

/** Voices that sound together. Keep it in a constant: its samples are built once. */
export type Sound = Voice | readonly Voice[];

const WAVES = ["sine", "triangle", "saw", "tan", "noise", "square"];

function parameters(voice: Voice): (number | undefined)[] {
  const { volume, hz, attack_s, sustain_s, release_s, slide, jumpHz, jump_s, repeat_s, noise } = voice;
  const wave = WAVES.indexOf(voice.wave ?? "sine");
  const tail = [voice.wobbleHz, voice.crush, voice.echo_s, 1, 0, voice.tremolo, (voice.filterHz ?? 0) / 2];
  return [
    volume,
    0,
    hz,
    attack_s,
    sustain_s,
    release_s,
    wave,
    1,
    slide,
    0,
    jumpHz,
    jump_s,
    repeat_s,
    noise,
    ...tail,
  ];
}

export function mix(sound: Sound, synth: typeof import("zzfx").ZZFX): Float32Array<ArrayBuffer> {
  const voices = [sound].flat().map((voice) => ({
    start: Math.round((voice.after_s ?? 0) * synth.sampleRate),
    samples: synth.buildSamples(...parameters(voice)),
  }));
  const mixed = new Float32Array(Math.max(...voices.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of voices)
    for (let index = 0; index < samples.length; index++) mixed[start + index] += samples[index];
  return mixed;
}

/** Notes one after another, as semitones from `voice.hz`: a fanfare or a chime. */
export function tune(semitones: readonly number[], step_s: number, voice: Voice): Voice[] {
  return semitones.map((note, index) => ({
    ...voice,
    hz: voice.hz * 2 ** (note / 12),
    after_s: index * step_s,
  }));
}
