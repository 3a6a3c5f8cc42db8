/** Where a cast should land. The server judges the cast; this only forgives a near miss of the water. */

interface Spot {
  x: number;
  z: number;
}

const FORGIVEN_M = 4;
const STEP_M = 0.5;
const DIRECTIONS = 16;
/** The server's idea of where the angler stands may differ by this much. */
const MARGIN_M = 0.25;

/** The open water in range that is nearest to where the player points, or null if none is near. */
export function castSpot(
  from: Spot,
  pointed: Spot,
  range_m: number,
  isOpen: (x: number, z: number) => boolean,
): Spot | null {
  const away_m = ({ x, z }: Spot) => Math.hypot(x - from.x, z - from.z);
  const share = Math.min(1, range_m / (away_m(pointed) || 1));
  const aim = { x: from.x + (pointed.x - from.x) * share, z: from.z + (pointed.z - from.z) * share };
  const isSafe = ({ x, z }: Spot) =>
    [-MARGIN_M, MARGIN_M].every((dx) => isOpen(x + dx, z - MARGIN_M) && isOpen(x + dx, z + MARGIN_M));
  if (isSafe(aim)) return aim;
  for (let out_m = STEP_M; out_m <= FORGIVEN_M; out_m += STEP_M)
    for (let way = 0; way < DIRECTIONS; way++) {
      const turn = (2 * Math.PI * way) / DIRECTIONS;
      const spot = { x: aim.x + Math.sin(turn) * out_m, z: aim.z + Math.cos(turn) * out_m };
      if (away_m(spot) <= range_m && isSafe(spot)) return spot;
    }
  return null;
}
