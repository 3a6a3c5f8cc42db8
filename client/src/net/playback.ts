import type { Listeners } from "./listeners";

/** What the replay bar drives. Positions are steps in a turn match and ticks in a real-time one. */
export interface Playback {
  readonly length: number;
  readonly position: number;
  readonly label: string;
  readonly changes: Listeners<void>;
  readonly playing: boolean;
  speed: number;
  play(playing: boolean): Promise<void>;
  seek(position: number): Promise<void>;
}
