/** Turns the server's events into sights and sounds. */
import { audio } from "playhall/audio";
import type { Shell } from "playhall/hud";
import { type Gunfire, type Reticle, SOUNDS } from "playhall/shooter";
import type { Vec } from "playhall/world";
import { Vector3 } from "three";
import { PAPER } from "./festival";
import type { People } from "./people";
import type { Fiesta } from "./protocol";
import { CUES } from "./sounds";
import { TEXT } from "./strings";

const point = (at: Vec) => new Vector3(...at);

export function giveFeedback(
  shell: Shell<string>,
  world: Fiesta,
  people: People,
  reticle: Reticle,
  gunfire: Gunfire,
): void {
  const { camera } = shell.stage;
  world.onEvent((event) => {
    if (document.hidden) return;
    if (event.type === "hit") {
      reticle.hit(event.kind);
      people.flash(event.seat);
    } else if (event.type === "hurt") {
      reticle.hurt(point(event.from));
      shell.shake(0.3);
    } else if (event.type === "ping") audio.play(CUES.ping);
    else if (event.type === "resupplied") {
      audio.play(SOUNDS.draw);
      shell.markers.float(camera.localToWorld(new Vector3(0, -0.8, -3)), TEXT.resupplied);
    } else if (event.type === "death" && event.by === world.connection.viewer && event.seat !== event.by) {
      const at = people.place(event.seat);
      const victim = world.shared.players[event.seat];
      if (!at || !victim) return;
      const scored = event.vip && victim.team !== world.mine.team;
      shell.markers.float({ ...at, y: at.y + 1.9 }, scored ? TEXT.vipPoint : victim.name, {
        className: scored ? "vip-point warn" : "",
      });
    }
  });
  world.onDrawnEvent((event) => {
    if (event.type === "death") people.fall(event.seat, event.vip);
    if (event.type !== "blast") return;
    gunfire.blast(point(event.at), event.radius_m);
    shell.effects.burst(point(event.at), { ...PAPER, count: 30, speed: 12, life_s: 1.4 });
  });
}
