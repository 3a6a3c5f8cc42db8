/** The player at this browser: their commands, their gun and their view. */
import { audio } from "playhall/audio";
import {
  type FirstPerson,
  GUNS,
  type Gunfire,
  type Reticle,
  SOUNDS,
  shooterButtons,
  Trigger,
} from "playhall/shooter";
import { AIM, FIRE, RELOAD, type WalkCommand, walkCommand, wrap } from "playhall/world";
import { MathUtils } from "three";
import { sight } from "./aiming";
import type { VipShell } from "./controls";
import { CONFETTI } from "./festival";
import { type Deployed, type Fiesta, PING, type PlayerRow } from "./protocol";
import { TEAM_COLOURS } from "./teams";

/** A thumb is coarser than a mouse, so it turns more slowly while it is on an enemy. */
const STICKY_AIM = 0.5;

export class Own {
  slot = 0;
  /** The seat under the crosshair. */
  sighted: number | null = null;
  private trigger = new Trigger();
  private life = 0;
  private confirmedShots = 0;
  private wasFiring = false;
  private sinceReload = Number.POSITIVE_INFINITY;

  constructor(
    private readonly shell: VipShell,
    private readonly world: Fiesta,
    private readonly view: FirstPerson,
    private readonly reticle: Reticle,
    private readonly gunfire: Gunfire,
  ) {
    shell.input.onPress("swap", () => {
      this.slot = 1 - this.slot;
    });
    world.onFrame(() => {
      this.noticeSpawn();
      this.confirmShots();
    });
    world.onStep((command) => this.pull(command));
    this.noticeSpawn();
    // After a reload, the player looks where they left off.
    if (world.own?.active) shell.input.yaw = wrap(world.own.yaw);
  }

  command(seen: number): WalkCommand {
    const { input } = this.shell;
    const take = (name: string) => name !== "use" && input.take(name as "fire");
    const buttons =
      shooterButtons({ take, device: input.device, move: input.move }) |
      (input.take("reload") ? RELOAD : 0) |
      (input.take("ping") ? PING : 0);
    const { yaw, pitch, move } = input;
    return walkCommand({ forward: move.y, right: move.x, yaw, pitch, buttons, slot: this.slot }, seen);
  }

  loaded(mine: Deployed): number {
    return Math.max(0, mine.guns[this.slot].loaded - this.trigger.inFlight(this.slot));
  }

  reloading(mine: Deployed): boolean {
    return (mine.reloading && mine.slot === this.slot) || this.sinceReload < this.world.unconfirmed;
  }

  /** Puts the camera in the player's head. */
  draw(dt_s: number, mine: Deployed): void {
    const { own, drawn } = this.world;
    const { input, stage } = this.shell;
    if (!own || !drawn) return;
    const [x, y, z] = drawn;
    this.view.sleeve = TEAM_COLOURS[mine.team];
    this.view.update(dt_s, {
      feet: { x, y, z },
      yaw: input.yaw,
      pitch: input.pitch,
      body: own,
      gun: mine.guns[this.slot].name,
      aiming: input.held("aim"),
      reloading: this.reloading(mine),
    });
    this.sighted = sight(
      this.world,
      this.world.connection.viewer,
      stage.camera.position,
      input.yaw,
      input.pitch,
    ).seat;
    const enemy = this.sighted !== null && this.world.shared.players[this.sighted]?.team !== mine.team;
    if (enemy && input.device !== "keyboard") input.lookScale *= STICKY_AIM;
    const health = mine.health / this.world.shared.rules.full_health;
    this.reticle.update(dt_s, stage.camera.position, input.yaw, health, this.view.aim);
  }

  /** Commands still on their way carry the old look, so the spawn's own yaw comes with the private state. */
  private noticeSpawn(): void {
    const { mine } = this.world;
    if (!mine.alive || mine.deploys === this.life) return;
    this.life = mine.deploys;
    this.slot = 0;
    this.trigger = new Trigger();
    this.shell.input.yaw = wrap(mine.spawn_yaw);
    this.shell.input.pitch = 0;
  }

  private confirmShots(): void {
    const shots = this.world.newestRows<PlayerRow>("players").get(this.world.connection.viewer)?.shots ?? 0;
    for (; this.confirmedShots < shots; this.confirmedShots++) this.trigger.confirm();
  }

  private pull(command: WalkCommand): void {
    const { world, shell } = this;
    const { mine } = world;
    if (!mine.alive) return;
    const { name: gun, loaded, ammo } = mine.guns[command.slot];
    const weapon = world.shared.rules.weapons[gun];
    const firing = (command.buttons & FIRE) !== 0;
    const reloads = command.buttons & RELOAD && loaded < Math.min(weapon.magazine, ammo);
    this.sinceReload = reloads ? 0 : this.sinceReload + 1;
    if (firing && !this.wasFiring && !ammo) {
      audio.play(SOUNDS.dry);
      if (mine.guns[1 - command.slot].ammo) this.slot = 1 - command.slot;
    }
    this.wasFiring = firing;
    if (!this.trigger.step(firing, command.slot, { ...weapon, name: gun }, this.reloading(mine) ? 0 : loaded))
      return;
    this.view.fire();
    this.reticle.kick(GUNS[gun].kick);
    if (weapon.projectile_m_s) return;
    const cone = MathUtils.degToRad(weapon.spread_deg) * (command.buttons & AIM ? weapon.aimed_spread : 1);
    const [yaw, pitch] = [shell.input.yaw, shell.input.pitch].map(
      (angle) => angle + MathUtils.randFloatSpread(cone),
    );
    const { point, seat, solid } = sight(
      world,
      world.connection.viewer,
      shell.stage.camera.position,
      yaw,
      pitch,
    );
    this.gunfire.tracer(gun, this.view.muzzle, point);
    if (solid || seat !== null) this.gunfire.impact(point, solid ? undefined : CONFETTI);
  }
}
