/** Keyboard, mouse, gamepad and touch, as one set of named actions, a move and a look. */
import { type Action, Bindings, MOVES, type Move, type PadButton } from "./bindings";
import { readPad, type Stick } from "./gamepad";
import { JumpFilter, lockPointer } from "./mouse";
import { preferences } from "./preferences";
import { TouchControls } from "./touch";

export type Device = "keyboard" | "gamepad" | "touch";
/** "locked" captures the mouse to look; "drag" looks while it is dragged; "free" leaves the pointer to the game. */
export type PointerMode = "locked" | "drag" | "free";

const MOUSE_RAD_PER_COUNT = 0.0022;
const DRAG_RAD_PER_PX = 0.006;
const STICK_RAD_PER_S = 3.4;
const MAX_PITCH = Math.PI / 2 - 0.02;

const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));

export class Input<Name extends string> {
  readonly bindings: Bindings<Name | Move>;
  /** Radians: yaw grows to the left and pitch upward. A game may set them, as on a spawn. */
  yaw = 0;
  pitch = 0;
  /** Scales looking, as while zoomed in. */
  lookScale = 1;
  move: Stick = { x: 0, y: 0 };
  /** What was used last. */
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  /** Whether a finger has been on the page yet. */
  touched = false;
  /** Hears each gamepad press, even while input is suspended: menus are steered by it. */
  onPadButton: (button: PadButton) => void = () => undefined;
  private isSuspended = false;
  /** For each key, button or finger that is down, the actions it holds. */
  private readonly down = new Map<string, (Name | Move)[]>();
  private readonly untaken = new Set<Name | Move>();
  private readonly pressListeners: [Name | Move, () => void][] = [];
  private readonly releaseListeners: (() => void)[] = [];
  private readonly touch: TouchControls<Name>;
  private padDown = new Set<PadButton>();

  constructor(
    private readonly surface: HTMLElement,
    game: string,
    actions: Record<Name, Action>,
    readonly pointer: PointerMode = "locked",
  ) {
    this.bindings = new Bindings<Name | Move>(game, { ...MOVES, ...actions });
    this.touch = new TouchControls(actions, (name, down) => this.set(`touch ${name}`, down, [name]));
    surface.after(this.touch.element);
    this.listenToKeys();
    this.listenToPointer();
    addEventListener("blur", () => this.releaseAll());
    addEventListener("focusin", (event) => isTyping(event.target) && this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  held(name: Name | Move): boolean {
    for (const names of this.down.values()) if (names.includes(name)) return true;
    return false;
  }

  /** Held now, or tapped since it was last taken: a tap shorter than a tick still reaches a command. */
  take(name: Name): boolean {
    return this.untaken.delete(name) || this.held(name);
  }

  onPress(name: Name | Move, listener: () => void): void {
    this.pressListeners.push([name, listener]);
  }

  /** Called when everything is let go at once: focus was lost, or a menu opened. */
  onReleaseAll(listener: () => void): void {
    this.releaseListeners.push(listener);
  }

  /** What to press for an action on the device in use, such as "E" or "RB". */
  label(name: Name | Move): string {
    const { pad, touch } = this.bindings.actions[name];
    if (this.device === "gamepad" && pad) return pad;
    if (this.device === "touch" && touch) return touch;
    return this.bindings.keyLabel(this.bindings.keys(name)[0] ?? "–");
  }

  /** The keys for moving, such as "W A S D". */
  get moveLabel(): string {
    return (["forward", "left", "back", "right"] as const).map((name) => this.label(name)).join(" ");
  }

  get locked(): boolean {
    return document.pointerLockElement === this.surface;
  }

  /** Works only during a click or a key press. */
  lock(): void {
    if (this.pointer === "locked" && this.device === "keyboard" && !this.locked)
      void lockPointer(this.surface);
  }

  /** While suspended nothing is held, nothing moves and the mouse is free. */
  suspend(suspended: boolean): void {
    if (suspended === this.isSuspended) return;
    this.isSuspended = suspended;
    if (!suspended) return;
    this.releaseAll();
    if (this.locked) document.exitPointerLock();
  }

  /** Reads the gamepad and works out `move`. Call it once a frame. */
  poll(dt_s: number): void {
    const pad = readPad();
    const before = this.padDown;
    this.padDown = pad.down;
    for (const button of before) if (!pad.down.has(button)) this.set(`pad ${button}`, false);
    for (const button of pad.down) {
      if (before.has(button)) continue;
      this.device = "gamepad";
      const { names, actions } = this.bindings;
      this.set(
        `pad ${button}`,
        true,
        names.filter((name) => actions[name].pad === button),
      );
      this.onPadButton(button);
    }
    if (pad.move.x || pad.move.y || pad.look.x || pad.look.y) this.device = "gamepad";
    this.touch.element.hidden = this.device !== "touch" || this.isSuspended;
    if (this.isSuspended || !document.hasFocus()) {
      this.move = { x: 0, y: 0 };
      return;
    }
    // Squaring the stick's reach leaves its first half for fine aim.
    const turn = Math.hypot(pad.look.x, pad.look.y) * STICK_RAD_PER_S * preferences.stickSensitivity * dt_s;
    this.look(pad.look.x * turn, pad.look.y * turn * 0.7);
    const x = +this.held("right") - +this.held("left") + pad.move.x + this.touch.move.x;
    const y = +this.held("forward") - +this.held("back") + pad.move.y + this.touch.move.y;
    const reach = Math.max(1, Math.hypot(x, y));
    this.move = { x: x / reach, y: y / reach };
  }

  private look(right: number, up: number): void {
    if (this.isSuspended) return;
    const pitch = this.pitch + up * this.lookScale * (preferences.invertLook ? -1 : 1);
    this.yaw -= right * this.lookScale;
    this.pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch));
  }

  private set(source: string, down: boolean, names = this.bindings.actionsOf(source)): void {
    if (!down) this.down.delete(source);
    if (!down || this.isSuspended || this.down.has(source)) return;
    this.down.set(source, names);
    for (const name of names) this.untaken.add(name);
    for (const [name, listener] of this.pressListeners) if (names.includes(name)) listener();
  }

  private releaseAll(): void {
    this.down.clear();
    this.untaken.clear();
    this.move = { x: 0, y: 0 };
    for (const listener of this.releaseListeners) listener();
  }

  private listenToKeys(): void {
    addEventListener("keydown", (event) => {
      if (isTyping(event.target) || event.ctrlKey || event.metaKey || event.altKey || event.key === "/")
        return;
      this.device = "keyboard";
      if (!event.shiftKey) this.bindings.learn(event.code, event.key);
      if (this.isSuspended || this.bindings.actionsOf(event.code).length === 0) return;
      event.preventDefault();
      this.set(event.code, true);
    });
    addEventListener("keyup", (event) => this.set(event.code, false));
  }

  private listenToPointer(): void {
    const { surface } = this;
    const jumps = new JumpFilter();
    const drags = new Map<number, { x: number; y: number }>();
    const usesMouse = () => (this.pointer === "locked" ? this.locked : this.pointer === "drag");
    const noteDevice = (event: PointerEvent) => {
      this.device = event.pointerType === "touch" ? "touch" : "keyboard";
      this.touched ||= this.device === "touch";
    };
    addEventListener("pointerdown", noteDevice, { capture: true });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("mousedown", (event) => {
      if (this.device === "touch" || this.isSuspended) return;
      if (usesMouse()) this.set(`Mouse${event.button}`, true);
      else this.lock();
    });
    addEventListener("mouseup", (event) => {
      // The side buttons would otherwise go back a page.
      if (this.locked) event.preventDefault();
      this.set(`Mouse${event.button}`, false);
    });
    addEventListener("mousemove", ({ movementX, movementY }) => {
      const turn = MOUSE_RAD_PER_COUNT * preferences.sensitivity;
      if (this.locked && jumps.accepts(movementX, movementY)) this.look(movementX * turn, -movementY * turn);
    });
    const turnWheel = (event: WheelEvent) => {
      const code = event.deltaY < 0 ? "WheelUp" : "WheelDown";
      for (const down of [true, false]) this.set(code, down);
    };
    surface.addEventListener("wheel", turnWheel, { passive: true });
    surface.addEventListener("pointerdown", (event) => {
      const looks = this.pointer === "drag" || (this.pointer === "locked" && event.pointerType === "touch");
      if (looks) drags.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
      const last = drags.get(pointerId);
      if (!last) return;
      const turn = DRAG_RAD_PER_PX * preferences.stickSensitivity;
      this.look((x - last.x) * turn, (last.y - y) * turn);
      drags.set(pointerId, { x, y });
    });
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => drags.delete(event.pointerId));
  }
}
