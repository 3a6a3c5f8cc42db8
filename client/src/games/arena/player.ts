/** This browser's own player: commands out, and the shots and shoves that show before the server answers. */
import { audio } from "playhall/audio";
import {
  type FirstPerson,
  GUNS,
  type Gunfire,
  type Reticle,
  SHOOTER_ACTIONS,
  shooterButtons,
  Trigger,
} from "playhall/shooter";
import { AIM, FIRE, heading, ray, TICKS_PER_S, type WalkCommand, walkCommand } from "playhall/world";
import { Vector3 } from "three";
import { type ArenaEvent, type ArenaShell, type ArenaWorld, point, SHOVE } from "./protocol";
import { CUES } from "./sounds";
import { TEXT } from "./text";

export const ACTIONS = {
  ...SHOOTER_ACTIONS,
  shove: { label: TEXT.shove, keys: ["KeyF"], pad: "RB", touch: TEXT.shove },
} as const;
const TRACER_M = 90;

export class Player {
  slot: number;
  private readonly trigger = new Trigger();
  private shoveTicks = 0;
  private aiming = false;
  private engaged = false;
  private pauseAsked: boolean | null = null;

  constructor(
    private readonly shell: ArenaShell,
    private readonly world: ArenaWorld,
    private readonly hands: FirstPerson,
    private readonly reticle: Reticle,
    private readonly gunfire: Gunfire,
  ) {
    const { input } = shell;
    this.slot = world.mine.slot;
    input.yaw = world.own?.yaw ?? 0;
    input.onPress("swap", () => {
      this.slot = (this.slot + 1) % world.mine.guns.length;
    });
    world.onStep((command, before, after) => {
      if (after.launches > before.launches) audio.play(CUES.pad);
      if (!this.down && !world.shared.paused) this.foresee(command);
    });
    world.onEvent((event) => this.hear(event));
    document.addEventListener("visibilitychange", () => this.askForPause());
    world.connection.onLink(() => {
      this.pauseAsked = null;
    });
    this.askForPause();
  }

  get down(): boolean {
    return this.world.shared.players[this.world.connection.viewer]?.down ?? false;
  }

  /** Less the shots that the server has not counted yet. */
  ammo(slot: number): number {
    return Math.max(0, this.world.mine.guns[slot].ammo - this.trigger.inFlight(slot));
  }

  command(seen: number): WalkCommand {
    const { input } = this.shell;
    const buttons = shooterButtons(input) | (input.take("shove") ? SHOVE : 0);
    const { yaw, pitch, move } = input;
    this.engaged ||=
      input.locked ||
      input.touched ||
      input.device === "gamepad" ||
      buttons > 0 ||
      move.x !== 0 ||
      move.y !== 0;
    this.aiming = (buttons & AIM) > 0;
    return walkCommand({ forward: move.y, right: move.x, yaw, pitch, buttons, slot: this.slot }, seen);
  }

  look(dt_s: number): void {
    const { own: body, drawn, mine } = this.world;
    const { yaw, pitch } = this.shell.input;
    const gun = this.down ? null : mine.guns[this.slot].name;
    if (body && drawn)
      this.hands.update(dt_s, { feet: point(drawn), yaw, pitch, body, gun, aiming: this.aiming });
    this.askForPause();
  }

  /** The server refuses when others are playing, and the run simply goes on. */
  private askForPause(): void {
    const { connection } = this.world;
    const paused = !this.engaged || this.shell.menuOpen || document.hidden;
    if (paused === this.pauseAsked || connection.link !== "open" || connection.result) return;
    this.pauseAsked = paused;
    connection.order({ type: "pause", paused }).catch(() => undefined);
  }

  private hear(event: ArenaEvent): void {
    if (!("seat" in event) || event.seat !== this.world.connection.viewer) return;
    if (event.type === "shot") this.trigger.confirm();
    if (event.type === "pickup") this.slot = event.slot;
  }

  private foresee({ buttons, slot }: WalkCommand): void {
    const { mine, terrain } = this.world;
    const gun = mine.guns[slot];
    const pulling = (buttons & FIRE) > 0;
    this.shoveTicks = Math.max(0, this.shoveTicks - 1);
    if (this.trigger.step(pulling, slot, gun, gun.ammo)) {
      this.hands.fire();
      this.reticle.kick(GUNS[gun.name].kick);
      this.shell.shake(GUNS[gun.name].kick / 8);
      if (gun.projectile_m_s) return;
      const eye = this.shell.stage.camera.position;
      const reach = new Vector3(...heading(this.shell.input.yaw, this.shell.input.pitch)).multiplyScalar(
        TRACER_M,
      );
      const [free] = ray(terrain, eye.x, eye.y, eye.z, reach.x, reach.y, reach.z);
      this.gunfire.tracer(gun.name, this.hands.muzzle, reach.multiplyScalar(free).add(eye));
    } else if (!this.shoveTicks && (buttons & SHOVE || (pulling && !gun.ammo && this.trigger.ready))) {
      this.shoveTicks = Math.round(mine.shove_s * TICKS_PER_S);
      this.hands.shove();
      audio.play(CUES.shove);
    }
  }
}
