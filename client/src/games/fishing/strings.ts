import type { Catch, Factor, Item, Settings } from "./protocol";

export const CATCHES: Record<Catch, string> = {
  cod: "Cod",
  salmon: "Salmon",
  pufferfish: "Pufferfish",
  "tropical-fish": "Tropical fish",
  "heart-of-the-sea": "Heart of the Sea",
  "enchanted-book": "Enchanted Book",
  "old-boot": "An old boot",
  "tin-can": "A tin can",
  pondweed: "Pondweed",
};

export const ITEMS: Record<Item, { name: string; does: string }> = {
  "ink-bomb": { name: "Ink Bomb", does: "Blinds the anglers around you" },
  "freeze-ball": { name: "Freeze Ball", does: "Throw it to freeze an angler" },
  "line-cutter": { name: "Line Cutter", does: "Cuts the line of the angler you point at" },
  "lucky-bait": { name: "Lucky Bait", does: "Your next catch is rare" },
  "speed-bait": { name: "Speed Bait", does: "Faster bites and more rare finds" },
  "trap-float": { name: "Trap Float", does: "A hidden trap on the water that ends a combo" },
  "fish-beacon": { name: "Fish Beacon", does: "More points for any float beside it" },
};

export const FACTORS: Record<Factor, string> = {
  combo: "combo",
  "golden-time": "Golden Time",
  "bonus-spot": "bonus spot",
  "fish-beacon": "beacon",
};

export const COLOURS: Record<string, string> = {
  plain: "Plain",
  coral: "Coral",
  lime: "Lime",
  sky: "Sky",
  violet: "Violet",
  midnight: "Midnight",
  gold: "Gold",
};

export const HIT_BY: Partial<Record<Item, (name: string) => string>> = {
  "ink-bomb": (name) => `${name} inked you!`,
  "freeze-ball": (name) => `${name} froze you!`,
  "line-cutter": (name) => `${name} cut your line!`,
  "trap-float": (name) => `${name}'s trap got you. Combo lost!`,
};

export const YOU_HIT: Partial<Record<Item, (name: string) => string>> = {
  "ink-bomb": (name) => `You inked ${name}`,
  "freeze-ball": (name) => `You froze ${name}`,
  "line-cutter": (name) => `You cut ${name}'s line`,
  "trap-float": (name) => `${name} fell for your trap`,
};

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const TEXT = {
  title: "Fishing Point Battle",
  howTitle: "How to play",
  valuesTitle: "Fish values",
  tipsTitle: "Tips",
  itemsTitle: "Items",
  how: (settings: Settings) => [
    "Point at the water and click or tap to cast.",
    "Watch the fish swim up. Ignore its nibbles.",
    `When the float dives, strike within ${settings.bite["strike-seconds"]} s.`,
    `Most points in ${count(settings.game["default-duration"], "minute")} wins emeralds.`,
  ],
  tips: (settings: Settings) => [
    `Keep the combo: catch again within ${settings.combo["timeout-seconds"]} s.`,
    "Cast at bubbles for a faster bite.",
    "Save Lucky Bait for Golden Time.",
    "Put traps at popular spots.",
  ],
  comboSteps: (steps: Record<string, number>) =>
    `Combo: ${Object.entries(steps)
      .map(([length, factor]) => `${length} pays ×${factor}`)
      .join(", ")}`,
  signs: { join: "JOIN", leave: "LEAVE" },
  waiting: "Waiting",
  startsIn: (seconds: number) => `Starts in ${seconds}`,
  timeLeft: (clock: string) => `${clock} left`,
  anglers: (joined: number) => count(joined, "angler"),
  needed: (joined: number, needed: number) => `${joined} of ${needed} joined`,
  botsReady: (bots: number) => `${count(bots, "bot")} ready`,
  join: "Join the contest",
  joinLate: "Join in now",
  again: "Fish again",
  leave: "Leave",
  quitContest: { leave: "Leave the contest", stop: "Stop the contest" },
  leaveSure: "Leave and lose your points?",
  start: "Start now",
  stop: "Stop",
  stopSure: "Stop with no rewards?",
  setup: "Set up",
  guide: "Guide",
  shop: "Tackle shop",
  close: "Close",
  walkHint: (keys: string) => `${keys} to walk · drag to turn`,
  next: "Set",
  skip: "Skip",
  cancel: "Cancel",
  step: (number: number, steps: number) => `Set-up, step ${number} of ${steps}`,
  lobbyMark: "Lobby",
  spawnMark: "Spawn",
  emeralds: (number: number) => count(number, "emerald"),
  parts: { rod: "Rod", float: "Float" },
  worn: "In use",
  owned: "Owned",
  shopHint: "The top places in a contest earn emeralds.",
  results: "Results",
  resultColumns: ["Place", "Angler", "Catches", "Best combo", "Points", "Prize"],
  nextTime: {
    combo: "Next time: cast at bubbles, and again at once after each catch, to build a combo.",
    bonus: "Next time: fish the bonus spot, and save Lucky Bait for Golden Time.",
  },
  youWon: "You won!",
  theyWon: (name: string) => `${name} won`,
  youPlaced: (place: string) => `You came ${place}`,
  standings: "Standings",
  you: "You",
  go: "Fish!",
  timeUp: "Time!",
  golden: "Golden Time!",
  goldenPays: (factor: number) => `Every catch pays ×${factor}`,
  goldenLeft: (factor: number, seconds: number) => `Golden Time ×${factor} · ${seconds} s`,
  bonusSpot: (factor: number) => `Bonus spot ×${factor}`,
  combo: (length: number) => `Combo ${length}`,
  comboNext: (length: number, factor: number) => `×${factor} at ${length}`,
  points: (points: number) => count(points, "point"),
  comboClock: "Time left to extend the combo",
  junk: "Junk. No points, and no combo.",
  rare: (name: string, find: string) => `${name}: ${find}!`,
  found: ({ name, does }: (typeof ITEMS)[Item]) => `${name}! ${does}`,
  noWater: "✕ No water in reach",
  bubbles: "Quick bites",
  handsFull: (item: string) => `Hands full: the ${item} got away`,
  scared: "Too early! You scared it off.",
  missed: "Too slow! It got away.",
  edge: "That is the edge of the fishing area.",
  shielded: "Immune",
  emptySlot: "Empty",
  pickTarget: (item: string) => `${item}: click or tap its target`,
  effects: { lucky: "Lucky Bait", luck: "Luck II", blind: "Inked", frozen: "Frozen", immune: "Immune" },
  seconds: (seconds: number) => `${seconds} s`,
  prompts: {
    cast: {
      keyboard: "Click the water to cast",
      touch: "Tap the water to cast",
      gamepad: "Aim at the water and press A to cast",
    },
    tryBubbles: "Cast at bubbles: quick bites keep a combo going",
    tryBonus: (factor: number, keys: string) =>
      `Walk${keys && ` (${keys})`} to the bonus spot: it pays ×${factor}`,
    luckyNow: "Golden Time: use your Lucky Bait now!",
    waiting: "Wait for a fish…",
    bubbly: "Bubbles! A fish will be here soon…",
    approach: "Here it comes. Wait for the dive…",
    bite: "STRIKE!",
  },
  actions: {
    rod: "Cast and strike",
    item: (slot: number) => `Item ${slot}`,
    jump: "Jump",
    sprint: "Sprint",
    guide: "Guide and buttons",
    turnLeft: "Turn the camera left",
    turnRight: "Turn the camera right",
  },
};
