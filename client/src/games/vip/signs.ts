/** What shows through walls: each VIP, pinged enemies, and ammo for one who is running out. */
import type { Shell } from "playhall/hud";
import { statureOf } from "./aiming";
import type { Fiesta, PlayerRow } from "./protocol";
import { TEXT } from "./strings";

const ABOVE_HEAD_M = 0.35;

/** The camera is in the head of `seat`. `team` is the viewer's, or the one that a spectator follows. */
export function placeSigns(
  { markers, stage }: Shell<string>,
  world: Fiesta,
  seat: number | undefined,
  team: number | undefined,
): void {
  const rows = world.rows<PlayerRow>("players");
  const eye = stage.camera.position;
  const over = (row: PlayerRow) => ({ x: row.x, y: row.y + statureOf(world, row) + ABOVE_HEAD_M, z: row.z });
  const vips = world.shared.teams.map(({ vip }) => vip);
  for (const [owner, vip] of vips.entries()) {
    const row = vip !== null && vip !== seat && rows.get(vip);
    if (!row) continue;
    const className = owner === team ? "vip-marker friend" : "vip-marker enemy";
    const text = TEXT.metres(eye.distanceTo(over(row)));
    markers.place(`vip ${vip}`, over(row), { className, text, keepOnScreen: owner === team });
  }
  const { mine } = world;
  for (const pinged of mine.pinged ?? []) {
    const row = !vips.includes(pinged) && rows.get(pinged);
    if (row) markers.place(`ping ${pinged}`, over(row), { className: "vip-ping" });
  }
  if (!mine.alive || mine.guns[0].ammo > world.shared.rules.weapons[mine.guns[0].name].magazine) return;
  const [crate] = world.level.zones
    .filter(({ tags }) => tags.includes("ammo"))
    .map(({ low, high }) => ({ x: (low[0] + high[0]) / 2, y: low[1] + 1.4, z: (low[2] + high[2]) / 2 }))
    .sort((a, b) => eye.distanceTo(a) - eye.distanceTo(b));
  if (crate) markers.place("ammo", crate, { className: "vip-ammo", text: TEXT.ammo, keepOnScreen: true });
}
