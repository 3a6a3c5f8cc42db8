/** What shows through walls: each VIP, pinged enemies, and ammo for one who is running out. */
import type { Shell } from "playhall/hud";
import { GUNS } from "playhall/shooter";
import { statureOf } from "./aiming";
import type { Fiesta, PlayerRow } from "./protocol";
import { TEXT } from "./strings";

const ABOVE_HEAD_M = 0.35;
/** Beyond this a skull is drawn small, so that the one within reach stands out. */
const FAR_M = 40;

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
    const distance_m = eye.distanceTo(over(row));
    const className = `vip-marker ${owner === team ? "friend" : distance_m > FAR_M ? "enemy far" : "enemy"}`;
    const text = TEXT.metres(distance_m);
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

/** Names whoever killed the player, and their gun, while the camera looks at them. */
export function markKiller({ markers }: Shell<string>, world: Fiesta, seat: number | null): void {
  const [row, killer] = [world.rows<PlayerRow>("players").get(seat ?? -1), world.shared.players[seat ?? -1]];
  if (!row || !killer) return;
  const text = TEXT.killer(killer.name, GUNS[world.shared.rules.guns[row.gun]].title);
  markers.place("killer", row, { className: "vip-killer", text });
}
