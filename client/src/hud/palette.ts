import { preferences } from "playhall/input";

const USUAL = { good: "#3ddc68", bad: "#ff4040", warn: "#ffc933" };
/** Blue and orange stay apart under each common kind of colour blindness. */
const COLOUR_BLIND = { good: "#45b5ff", bad: "#ff7a1a", warn: "#fff06b" };

/** The signal colours in force. CSS has them as --good, --bad and --warn. */
export function palette(): typeof USUAL {
  return preferences.colourBlind ? COLOUR_BLIND : USUAL;
}
