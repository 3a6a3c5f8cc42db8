/** A player's settings, kept in this browser and shared by every 3D game. */

export interface Preferences {
  /** A multiple of the usual turn for a count of the mouse. */
  sensitivity: number;
  /** The same for a gamepad's stick and a finger. */
  stickSensitivity: number;
  invertLook: boolean;
  /** Degrees across a 16:9 screen. */
  fieldOfView: number;
  /** Shake, bob and changes of the field of view. */
  motion: boolean;
  colourBlind: boolean;
  showNetwork: boolean;
  /** A share of full resolution, or 0 to follow the frame rate. */
  resolution: number;
  /** The keys that were rebound, by "game.action". */
  keys: Record<string, string[]>;
}

export const RANGES = {
  sensitivity: [0.05, 10],
  stickSensitivity: [0.2, 4],
  fieldOfView: [70, 120],
  resolution: [0, 1],
} as const;

const STORAGE_KEY = "playhall.preferences";
const FORMAT = 1;
const listeners = new Set<() => void>();

function defaults(): Preferences {
  return {
    sensitivity: 1,
    stickSensitivity: 1,
    invertLook: false,
    fieldOfView: 100,
    motion: !globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches,
    colourBlind: false,
    showNetwork: false,
    resolution: 0,
    keys: {},
  };
}

/** The valid choices in stored text. Anything damaged is left out, and so takes its default. */
export function readChoices(text: string | null): Partial<Preferences> {
  let stored: Record<string, unknown>;
  try {
    stored = { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
  const valid = Object.entries(defaults()).filter(([name, usual]) => typeof stored[name] === typeof usual);
  const choices = Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
  for (const [name, [low, high]] of Object.entries(RANGES))
    if (name in choices) choices[name] = Math.min(high, Math.max(low, choices[name] as number));
  const isKeys = (keys: unknown) => Array.isArray(keys) && keys.every((key) => typeof key === "string");
  if ("keys" in choices)
    choices.keys = Object.fromEntries(Object.entries(choices.keys ?? {}).filter(([, keys]) => isKeys(keys)));
  return choices;
}

function stored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

// Only what the player chose is stored, so `motion` follows the system's setting until they touch it.
const choices = readChoices(stored());
export const preferences: Readonly<Preferences> = { ...defaults(), ...choices };

export function prefer(change: Partial<Preferences>): void {
  Object.assign(choices, change);
  Object.assign(preferences, change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ format: FORMAT, ...choices }));
  } catch {
    // Where storage is refused, the choice lasts until the page closes.
  }
  for (const listener of listeners) listener();
}

/** Calls the listener now and after each change. */
export function watchPreferences(listener: () => void): void {
  listeners.add(listener);
  listener();
}
