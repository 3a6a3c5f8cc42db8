/** How long animations take, against normal. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const DEFAULTS = {
  speed: "normal" as keyof typeof PACES,
  oneClick: false,
  warnIdle: true,
  hints: true,
};

export type Preferences = typeof DEFAULTS;

const STORAGE_KEY = "playhall.wars.preferences";
const FORMAT = 1;

function load(): Preferences {
  const loaded = { ...DEFAULTS };
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    if (Object.hasOwn(PACES, stored.speed)) loaded.speed = stored.speed;
    for (const name of ["oneClick", "warnIdle", "hints"] as const)
      if (typeof stored[name] === "boolean") loaded[name] = stored[name];
  } catch {
    // Storage is blocked or damaged: the defaults serve.
  }
  return loaded;
}

export const preferences: Readonly<Preferences> = load();

const watchers: (() => void)[] = [];

export function onPreferenceChange(watcher: () => void): void {
  watchers.push(watcher);
}

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  for (const watcher of watchers) watcher();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ format: FORMAT, ...preferences }));
  } catch {
    // The choice still holds until the page is closed.
  }
}
