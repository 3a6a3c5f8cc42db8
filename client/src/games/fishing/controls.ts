/** Point and click, or tap, to act; drag to turn. The cursor is never captured. */
import type { Shell } from "playhall/hud";
import { type Action, preferences } from "playhall/input";
import type { Point } from "playhall/scene";
import {
  bearing,
  EYE_BELOW_TOP_M,
  FIRE,
  JUMP,
  SEEN_PER_TICK,
  SPRINT,
  USE,
  type WalkCommand,
  walkCommand,
} from "playhall/world";
import { Vector2 } from "three";
import { isBiting, ownLine } from "./clocks";
import { pointAt, screenPoint, type Target } from "./pointing";
import type { Item, Lake, Order } from "./protocol";
import type { Shore } from "./scenery/shore";
import { TEXT } from "./strings";

const DRAG_PX = 12;
const DRAG_RAD_PER_PX = 0.006;
const KEY_TURN_RAD_PER_S = 2.2;
/** Where a gamepad points: a little above the middle of the screen. */
const AHEAD = new Vector2(0, 0.12);
const AT_RIVALS: readonly Item[] = ["freeze-ball", "line-cutter"];
const AIMED: readonly Item[] = [...AT_RIVALS, "trap-float", "fish-beacon"];
const LOOK_ARRIVES_MS = 150;
const POINTED_STEPS = ["fishspot", "sign"];

export function actions(slots: number): Record<string, Action> {
  const item = (slot: number): Action => ({
    label: TEXT.actions.item(slot + 1),
    keys: [`Digit${slot + 1}`],
    pad: (["X", "Y", "B", "Left", "Right"] as const)[slot],
  });
  return {
    rod: { label: TEXT.actions.rod, keys: ["Space"], pad: "A" },
    ...Object.fromEntries(
      Array.from({ length: Math.max(3, slots) }, (_, slot) => [`item${slot}`, item(slot)]),
    ),
    turnLeft: { label: TEXT.actions.turnLeft, keys: ["KeyQ"] },
    turnRight: { label: TEXT.actions.turnRight, keys: ["KeyE"] },
    sprint: { label: TEXT.actions.sprint, keys: ["ShiftLeft"], pad: "LB" },
    jump: { label: TEXT.actions.jump, keys: ["KeyF"], pad: "RB" },
    guide: { label: TEXT.actions.guide, keys: ["KeyH"], pad: "Back" },
  };
}

export class Controls {
  target: Target;
  /** On a touch screen, the slot whose item the next tap aims. */
  armed: number | null = null;
  /** Hears the rod's button at once, ahead of the server. */
  onRod: (at: Point) => void = () => undefined;
  /** Asks before a leave sign takes a player's points, since a cast may have strayed onto it. */
  onLeaving: () => void = () => undefined;
  onRefusal: (error: Error) => void = () => undefined;
  private cursor = AHEAD;
  private presses: { buttons: number; slot: number; at: Point }[] = [];
  private justPressed = false;
  /** The newest tick in the last picture drawn, by which a strike is judged. */
  private shownTick = 0;

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly shore: Shore,
  ) {
    const { input } = shell;
    this.target = this.point();
    input.onPress("rod", () => this.act());
    for (const name of input.bindings.names)
      if (name.startsWith("item")) input.onPress(name, () => this.useItem(Number(name.slice(4))));
    input.onReleaseAll(() => {
      this.presses = [];
    });
    this.listen(shell.stage.canvas);
  }

  /** Call once a frame, after the camera has moved. */
  update(dt_s: number): void {
    const { input, stage } = this.shell;
    input.yaw +=
      (Number(input.held("turnLeft")) - Number(input.held("turnRight"))) * KEY_TURN_RAD_PER_S * dt_s;
    this.target = this.point();
    this.shownTick = this.lake.tick;
    stage.canvas.style.cursor =
      this.target.sign !== null ? "pointer" : this.lake.mine.angler ? "crosshair" : "";
    if (this.armed !== null && !this.lake.mine.angler?.items[this.armed]) this.armed = null;
  }

  /** A slot's button on the HUD. The pointer is on the button, so an aimed item waits for a second click. */
  choose(slot: number): void {
    const item = this.lake.mine.angler?.items[slot];
    if (item && AIMED.includes(item)) this.armed = this.armed === slot ? null : slot;
    else this.useItem(slot);
  }

  command(): WalkCommand {
    const { input } = this.shell;
    const { own } = this.lake;
    // The server acts on a button going down, so two presses need a tick between them.
    const press = this.justPressed ? undefined : this.presses.shift();
    this.justPressed = press !== undefined;
    const at = press?.at ?? this.target.ground;
    const pace = Math.hypot(input.move.x, input.move.y);
    const heading = input.yaw + Math.atan2(-input.move.x, input.move.y);
    const [aim, pitch] = own
      ? bearing(at.x - own.x, at.y - own.y - own.stature + EYE_BELOW_TOP_M, at.z - own.z)
      : [0, 0];
    const yaw = pace > 0 && !press ? heading : aim;
    const hurrying = input.held("sprint") || (input.device === "touch" && pace > 0.98);
    const buttons = (press?.buttons ?? 0) | (hurrying ? SPRINT : 0) | (input.take("jump") ? JUMP : 0);
    const [forward, right] = [pace * Math.cos(heading - yaw), -pace * Math.sin(heading - yaw)];
    return walkCommand(
      { forward, right, yaw, pitch, buttons, slot: press?.slot },
      this.shownTick * SEEN_PER_TICK,
    );
  }

  private point(): Target {
    const { stage, input } = this.shell;
    const screen = input.device === "gamepad" ? AHEAD : this.cursor;
    return pointAt(stage, this.lake, this.shore, this.lake.shared.venue.signs, screen);
  }

  private act(): void {
    const { mine } = this.lake;
    const { sign, ground, water } = this.target;
    if (this.shell.watching) return;
    if (this.armed !== null && !isBiting(this.lake, ownLine(this.lake))) this.useItem(this.armed);
    else if (mine.wizard && POINTED_STEPS.includes(mine.wizard.step)) this.confirmStep();
    else if (sign !== null && !mine.angler?.casting) this.clickSign(sign);
    else if (mine.angler) {
      this.presses.push({ buttons: FIRE, slot: 0, at: water ?? ground });
      this.onRod(water ?? ground);
    }
  }

  private clickSign(index: number): void {
    const { connection, shared } = this.lake;
    const hasPoints = shared.contest?.anglers[connection.viewer]?.points;
    if (hasPoints && shared.venue.signs[index]?.kind === "leave") this.onLeaving();
    else connection.order({ type: "sign", index } satisfies Order).catch(this.onRefusal);
  }

  /** The wizard reads where the admin looks, so the look must reach the server first. */
  private confirmStep(): void {
    const { lake } = this;
    const stop = lake.onStep(() => {
      stop();
      setTimeout(() => lake.connection.say("/fpb setup next").catch(this.onRefusal), LOOK_ARRIVES_MS);
    });
  }

  private useItem(slot: number): void {
    const item = this.lake.mine.angler?.items[slot];
    const { rival, ground, water } = this.target;
    this.armed = null;
    if (item)
      this.presses.push({ buttons: USE, slot, at: (AT_RIVALS.includes(item) ? rival : water) ?? ground });
  }

  private listen(canvas: HTMLElement): void {
    const { input } = this.shell;
    const fingers = new Map<number, { x: number; y: number; dragged: boolean; spent: boolean }>();
    const aim = (event: PointerEvent) => {
      this.cursor = screenPoint(canvas, event);
      this.target = this.point();
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      // A strike cannot wait to see whether the press becomes a drag.
      const striking = event.button === 0 && isBiting(this.lake, ownLine(this.lake));
      const spent = striking || event.button !== 0;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, dragged: false, spent });
      if (striking) this.act();
    });
    canvas.addEventListener("pointermove", (event) => {
      const finger = fingers.get(event.pointerId);
      if (event.pointerType !== "touch") this.cursor = screenPoint(canvas, event);
      if (!finger) return;
      const [dx, dy] = [event.clientX - finger.x, event.clientY - finger.y];
      if (!finger.dragged && Math.hypot(dx, dy) < DRAG_PX) return;
      Object.assign(finger, { x: event.clientX, y: event.clientY, dragged: true, spent: true });
      const turn =
        DRAG_RAD_PER_PX *
        (event.pointerType === "touch" ? preferences.stickSensitivity : preferences.sensitivity);
      input.yaw -= dx * turn;
      input.pitch -= dy * turn * (preferences.invertLook ? -0.6 : 0.6);
    });
    canvas.addEventListener("pointerup", (event) => {
      const finger = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (!finger || finger.spent) return;
      aim(event);
      this.act();
    });
    canvas.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  }
}
