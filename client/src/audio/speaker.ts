/** Plays sounds, from the first click on. */
import { mix, type Sound } from "./sound";

interface Point {
  x: number;
  y: number;
  z: number;
}

export interface Playing {
  /** Where it comes from; without it, it is in the listener's head. */
  at?: Point;
  /** It is half as loud at about a quarter of this distance, and silent beyond it. */
  range_m?: number;
  volume?: number;
  /** A multiple of its pitch and speed. */
  pitch?: number;
  /** The pitch varies by up to this share, so that repeats do not drone. */
  vary?: number;
}

const STORAGE_KEY = "playhall.audio";
const FORMAT = 1;
const MAX_VOICES = 24;

/** How loud a sound is, from 0 to 1, and how far right, from -1 to 1, for a listener who faces `yaw`. */
export function placeSound(
  ear: Point,
  yaw: number,
  at: Point,
  range_m: number,
): { gain: number; pan: number } {
  const [x, z] = [at.x - ear.x, at.z - ear.z];
  const distance_m = Math.hypot(x, at.y - ear.y, z);
  const right_m = x * Math.cos(yaw) - z * Math.sin(yaw);
  const ahead_m = -x * Math.sin(yaw) - z * Math.cos(yaw);
  const behind = Math.max(0, -ahead_m / (distance_m + 1));
  const gain = Math.max(0, 1 - distance_m / range_m) ** 2.4 * (1 - 0.3 * behind);
  return { gain, pan: (0.9 * right_m) / (distance_m + 0.5) };
}

class Speaker {
  volume = 0.7;
  muted = false;
  private output?: { synth: typeof import("zzfx").ZZFX; master: GainNode };
  private readonly buffers = new WeakMap<object, AudioBuffer>();
  private ear = { x: 0, y: 0, z: 0, yaw: 0 };
  private voices = 0;

  constructor() {
    try {
      const { volume, muted } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
      if (volume >= 0 && volume <= 1) this.volume = Number(volume);
      this.muted = muted === true;
    } catch {
      // Refused or damaged storage leaves the defaults.
    }
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
      globalThis.addEventListener?.(gesture, () => void this.start(), { capture: true });
  }

  /** Changes the volume (0 to 1) or mute, and keeps them for next time. */
  set(change: { volume?: number; muted?: boolean }): void {
    Object.assign(this, change);
    this.applyVolume();
    try {
      localStorage.setItem(
        STORAGE_KEY,
        JSON.stringify({ format: FORMAT, volume: this.volume, muted: this.muted }),
      );
    } catch {
      // Where storage is refused, the choice lasts until the page closes.
    }
  }

  listenFrom({ x, y, z }: Point, yaw: number): void {
    this.ear = { x, y, z, yaw };
  }

  /** Before the first click this does nothing, so no backlog builds up. */
  play(sound: Sound, { at, range_m = 60, volume = 1, pitch = 1, vary = 0.04 }: Playing = {}): void {
    if (!this.output || this.muted || this.output.synth.audioContext.state !== "running") return;
    const { gain, pan } = at ? placeSound(this.ear, this.ear.yaw, at, range_m) : { gain: 1, pan: 0 };
    if (gain * volume < 0.01 || this.voices >= (at ? MAX_VOICES : 2 * MAX_VOICES)) return;
    const { synth, master } = this.output;
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = mix(sound, synth);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: synth.sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(sound, buffer);
    }
    const context = synth.audioContext;
    const playbackRate = pitch * (1 + vary * (2 * Math.random() - 1));
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain: gain * volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(master);
    this.voices += 1;
    source.onended = () => {
      this.voices -= 1;
    };
    source.start();
  }

  private async start(): Promise<void> {
    // ZzFX opens an audio context as it loads, which a browser allows only after a gesture.
    const { ZZFX: synth } = await import("zzfx");
    const context = synth.audioContext;
    if (!this.output) {
      this.output = { synth, master: new GainNode(context) };
      this.output.master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      this.applyVolume();
    }
    if (context.state !== "running") await context.resume();
  }

  private applyVolume(): void {
    if (this.output) this.output.master.gain.value = this.muted ? 0 : 1.6 * this.volume ** 2;
  }
}

export const audio = new Speaker();
