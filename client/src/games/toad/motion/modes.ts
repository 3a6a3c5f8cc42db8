/** The frog's state machine: the twin of `playhall.games.toad.motion.modes`. */

export const Mode = {
  STAND: 0,
  LEAP: 1,
  DROP: 2,
  TUMBLE: 3,
  LAUNCH: 4,
  FALL: 5,
  DIVE: 6,
  DASH: 7,
  HOVER: 8,
  LUNGE: 9,
  LASH: 10,
  REEL: 11,
  SLAM: 12,
  BOUNCE: 13,
  RIDE: 14,
  SWING: 15,
  CLING: 16,
  CLIMB: 17,
} as const;

export const Button = { DASH: 1, DIVE: 2, TONGUE: 4, LASH: 8, CROAK: 16 } as const;
export const Grip = { ABSENT: 0, KICK: 1, RIDE: 2, SWING: 3, CLING: 4, CLIMB: 5, BUCKING: 6 } as const;

export type ModeName = Lowercase<keyof typeof Mode>;
export const MODE_NAMES = Object.keys(Mode).map((name) => name.toLowerCase()) as ModeName[];

const DOWN = [Mode.STAND, Mode.TUMBLE];
const ADRIFT = [Mode.FALL, Mode.HOVER];
const ATTACKS = [Mode.LUNGE, Mode.LASH, Mode.REEL, Mode.SLAM];
const HOLDS = [Mode.RIDE, Mode.SWING, Mode.CLING, Mode.CLIMB];

const TRANSITIONS: Record<number, readonly number[]> = {
  [Mode.STAND]: [Mode.LEAP, Mode.LAUNCH],
  [Mode.LEAP]: [Mode.DROP, Mode.LAUNCH, ...DOWN],
  [Mode.DROP]: DOWN,
  [Mode.TUMBLE]: [Mode.STAND],
  [Mode.LAUNCH]: [Mode.FALL],
  [Mode.FALL]: [Mode.DIVE, Mode.DASH, Mode.HOVER, ...DOWN],
  [Mode.DIVE]: [Mode.DASH, ...ADRIFT, ...DOWN],
  [Mode.DASH]: [...ADRIFT, ...DOWN],
  [Mode.HOVER]: [Mode.FALL, ...ATTACKS, ...DOWN],
  [Mode.LUNGE]: [Mode.BOUNCE, ...ADRIFT, ...DOWN],
  [Mode.LASH]: [Mode.LUNGE, Mode.REEL, Mode.SLAM, ...ADRIFT],
  [Mode.REEL]: [Mode.BOUNCE, ...HOLDS, ...ADRIFT, ...DOWN],
  [Mode.SLAM]: [Mode.BOUNCE, ...ADRIFT, ...DOWN],
  [Mode.BOUNCE]: [Mode.DASH, ...ATTACKS, ...ADRIFT, ...DOWN],
  [Mode.RIDE]: [Mode.BOUNCE, ...DOWN],
  [Mode.SWING]: [Mode.BOUNCE, ...DOWN],
  [Mode.CLING]: [Mode.BOUNCE],
  [Mode.CLIMB]: [Mode.BOUNCE],
};

export const legal = (before: number, after: number): boolean => TRANSITIONS[before].includes(after);
export const aerial = (mode: number): boolean => mode >= Mode.FALL;
export const grappling = (mode: number): boolean => mode >= Mode.RIDE;
/** In these modes the frog carries its enemy, so it needs no anchor. */
export const carrying = (mode: number): boolean => mode === Mode.RIDE || mode === Mode.SWING;
/** In these the enemy carries the frog. */
export const attached = (mode: number): boolean => mode === Mode.CLING || mode === Mode.CLIMB;
/** These end if the target changes. */
export const committed = (mode: number): boolean =>
  mode === Mode.LUNGE || mode === Mode.REEL || mode === Mode.SLAM || attached(mode);
