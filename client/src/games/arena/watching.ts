/** What a spectator or a replay shows: a camera on one player, and their gun when it looks through their eyes. */
import { Spectator } from "playhall/hud";
import type { FirstPerson } from "playhall/shooter";
import { clearance } from "playhall/world";
import type { ArenaShell, ArenaWorld, PlayerRow } from "./protocol";
import { SEAT_COLOURS, type Team } from "./team";

export class Watcher {
  /** The seat whose eyes the camera is in. */
  inside: number | undefined;
  private readonly spectator: Spectator;

  constructor(
    shell: ArenaShell,
    private readonly world: ArenaWorld,
    private readonly team: Team,
    private readonly hands: FirstPerson,
  ) {
    this.spectator = new Spectator(shell.stage, shell.input);
    this.spectator.clearance = (from, to) => clearance(world.terrain, from, to);
    shell.corners.bottom.append(this.spectator.element);
    world.onDrawnEvent((event) => {
      if (event.type === "shot" && event.seat === this.inside) hands.fire();
      if (event.type === "shove" && event.seat === this.inside) hands.shove();
    });
  }

  look(dt_s: number): void {
    const { spectator, world, hands } = this;
    const followed = spectator.update(dt_s, this.team.viewpoints());
    this.inside = spectator.firstPerson ? followed?.id : undefined;
    const seat = this.inside ?? -1;
    const [row, player] = [world.rows<PlayerRow>("players").get(seat), world.shared.players[seat]];
    if (!row || !player) {
      hands.hide();
      return;
    }
    hands.sleeve = SEAT_COLOURS[seat];
    const body = { ...row, ground: -row.airborne, slide_ticks: 0 };
    hands.update(dt_s, { ...row, feet: row, body, gun: player.down ? null : player.gun });
  }
}
