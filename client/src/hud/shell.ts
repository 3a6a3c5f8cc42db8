/** What every 3D game needs around its own drawing: stage, input, sound, menu and the frame loop. */
import { audio } from "playhall/audio";
import { type Action, Input, type PointerMode, preferences, watchPreferences } from "playhall/input";
import type { TickConnection } from "playhall/net";
import { type Atmosphere, Effects, Markers, openStage, type Stage } from "playhall/scene";
import { MathUtils, Vector3 } from "three";
import { button, el, setText } from "./dom";
import { Invitation } from "./invitation";
import { menu } from "./menu";
import { palette } from "./palette";
import { steer } from "./steering";
import { TEXT } from "./text";
import "./hud.css";
import "./dialogs.css";

export interface ShellOptions<Name extends string> {
  /** The game's id, under which rebound keys are kept. */
  id: string;
  title: string;
  actions: Record<Name, Action>;
  /** "locked" unless given. Spectators of a "locked" game get "drag". */
  pointer?: PointerMode;
  atmosphere?: Atmosphere;
  /** What to do, in a sentence, shown with the keys until the first click. */
  goal?: string;
  /** The actions whose keys are shown then; all, unless given. */
  hinted?: readonly NoInfer<Name>[];
}

const CORNERS = [
  "top",
  "topRight",
  "left",
  "centre",
  "right",
  "bottomLeft",
  "bottom",
  "bottomRight",
] as const;
const COVERS = ".hud-corner:not(.hud-centre) > *, .touch-stick, .touch-buttons, #play-corner nav";
const MAX_FRAME_S = 0.25;
const UNDRAWN_FRAME_S = 0.06;
const heading = new Vector3();

/** Null, with a message on the page, where there is no WebGL. */
export function openShell<Name extends string>(
  element: HTMLElement,
  connection: TickConnection,
  options: ShellOptions<Name>,
): Shell<Name> | null {
  const root = element.appendChild(el("div", `shell shell-${options.id}`));
  const stage = openStage(root, options.atmosphere);
  return stage && new Shell(root, stage, connection, options);
}

export class Shell<Name extends string> {
  readonly effects: Effects;
  readonly markers: Markers;
  readonly input: Input<Name>;
  /** Covers the canvas and lets clicks through, except to buttons. */
  readonly hud = el("div", "hud");
  /** Columns at the HUD's edges. The top left belongs to the page's chat. */
  readonly corners = {} as Record<(typeof CORNERS)[number], HTMLElement>;
  /** A place in the menu for a game's own buttons. */
  readonly menuExtras = el("div", "hud-row");
  /** True for a spectator or a replay. */
  readonly watching: boolean;
  /** For the network overlay: how often prediction has been corrected. */
  corrections: (() => number) | null = null;
  private readonly screenLayer = el("div", "hud-screen");
  private readonly menuLayer = el("div", "hud-screen hud-menu-layer");
  private readonly invitation: Invitation<Name>;
  private readonly network = el("div", "hud-network");
  /** Whether the game, and not the player, is ending the pointer lock. */
  private lettingGo = false;
  private shaking = 0;
  private frame_s = 1 / 60;

  constructor(
    readonly root: HTMLElement,
    readonly stage: Stage,
    private readonly connection: TickConnection,
    private readonly options: ShellOptions<Name>,
  ) {
    const { pointer = "locked" } = options;
    this.watching = connection.viewer < 0 || connection.replay;
    this.effects = new Effects(stage);
    this.input = new Input(
      stage.canvas,
      options.id,
      options.actions,
      this.watching && pointer === "locked" ? "drag" : pointer,
    );
    this.markers = new Markers(stage, () => document.querySelectorAll(COVERS));
    this.invitation = new Invitation(
      this.input,
      options.goal,
      options.hinted ?? (Object.keys(options.actions) as Name[]),
    );
    for (const corner of CORNERS)
      this.corners[corner] = this.hud.appendChild(el("div", `hud-corner hud-${corner}`));
    const opener = Object.assign(
      button("☰", () => this.showMenu(true), "hud-opener"),
      { ariaLabel: TEXT.menu },
    );
    this.hud.append(this.invitation.element, this.network, opener);
    root.append(this.hud, this.screenLayer, this.menuLayer);
    watchPreferences(() => this.applyPreferences());
    this.listen();
  }

  /** The player's chosen field of view, as the vertical degrees that a three.js camera takes. */
  get fieldOfView(): number {
    const across = Math.tan(MathUtils.degToRad(preferences.fieldOfView / 2));
    return 2 * MathUtils.radToDeg(Math.atan((across * 9) / 16));
  }

  get menuOpen(): boolean {
    return this.menuLayer.hasChildNodes();
  }

  /** Shows a panel that needs the cursor, such as a deploy or end screen; null goes back to play. */
  screen(panel: HTMLElement | null): void {
    if (panel === this.screenLayer.firstChild) return;
    this.screenLayer.replaceChildren(...(panel ? [panel] : []));
    if (panel?.matches(".hud-ending")) this.showMenu(false);
    this.settle();
  }

  showMenu(open: boolean): void {
    if (open === this.menuOpen) return;
    const { input, options, connection, menuExtras } = this;
    const build = () =>
      menu(options.title, input.bindings, connection.siteUrl, menuExtras, () => this.showMenu(false));
    this.menuLayer.replaceChildren(...(open ? [build()] : []));
    this.menuLayer.querySelector<HTMLElement>(".primary")?.focus();
    this.settle();
  }

  /** Shakes the view: 0.2 is a knock and 1 an explosion at one's feet. Nothing, if motion is turned off. */
  shake(strength: number): void {
    if (preferences.motion) this.shaking = Math.min(1, Math.max(this.shaking, strength));
  }

  /** Calls `frame` before each picture, with the seconds since the last one and the page's time. */
  run(frame: (dt_s: number, now_s: number) => void): void {
    let last_ms = performance.now();
    const loop = (now_ms: number) => {
      requestAnimationFrame(loop);
      const elapsed_s = Math.max(0, now_ms - last_ms) / 1000;
      // The game still takes input and sends commands between slow pictures.
      if (this.stage.busy && elapsed_s < UNDRAWN_FRAME_S) return;
      const dt_s = Math.min(elapsed_s, MAX_FRAME_S);
      last_ms = now_ms;
      this.input.poll(dt_s);
      frame(dt_s, now_ms / 1000);
      this.draw(dt_s, now_ms / 1000);
      this.frame_s += (elapsed_s - this.frame_s) * 0.1;
      this.showStatus();
    };
    requestAnimationFrame(loop);
  }

  private draw(dt_s: number, now_s: number): void {
    const { camera } = this.stage;
    const { x, y, z, order } = camera.rotation;
    heading.set(1, 0, 0).applyQuaternion(camera.quaternion);
    audio.listenFrom(camera.position, Math.atan2(-heading.z, heading.x));
    const sway = 0.035 * this.shaking ** 2;
    if (sway) camera.rotateX(sway * Math.sin(now_s * 71)).rotateZ(sway * Math.sin(now_s * 53));
    this.stage.draw(dt_s);
    if (sway) camera.rotation.set(x, y, z, order);
    this.shaking = Math.max(0, this.shaking - 2 * dt_s);
  }

  private get panel(): HTMLElement | null {
    return (this.menuLayer.firstChild ?? this.screenLayer.firstChild) as HTMLElement | null;
  }

  private settle(): void {
    this.screenLayer.inert = this.menuOpen;
    const suspended = this.panel !== null || this.connection.link === "reconnecting";
    this.lettingGo ||= suspended && this.input.locked;
    this.input.suspend(suspended);
    if (!this.panel && navigator.userActivation?.isActive) this.input.lock();
  }

  private listen(): void {
    const { input } = this;
    let unlocked_ms = 0;
    this.connection.onLink(() => this.settle());
    document.addEventListener("pointerlockchange", () => {
      // A lock begins and ends a moment after the request, by when a panel may have opened or closed.
      const expected = this.lettingGo;
      this.lettingGo = input.locked && this.panel !== null;
      if (this.lettingGo) document.exitPointerLock();
      const chatting = document.activeElement?.matches("input, textarea");
      if (input.locked || expected || this.panel || chatting || this.connection.link !== "open") return;
      unlocked_ms = performance.now();
      this.showMenu(true);
    });
    addEventListener("keydown", (event) => {
      const chatting =
        event.target instanceof Element &&
        !this.root.contains(event.target) &&
        event.target.matches("input, textarea");
      // Some browsers also deliver the Escape that ended the lock.
      if (event.code !== "Escape" || event.repeat || chatting || performance.now() - unlocked_ms < 200)
        return;
      this.showMenu(!this.menuOpen);
    });
    input.onPadButton = (pressed) => {
      if (pressed === "Start" || (pressed === "B" && this.menuOpen)) this.showMenu(!this.menuOpen);
      else if (this.panel) steer(this.panel, pressed);
    };
  }

  private applyPreferences(): void {
    for (const [name, colour] of Object.entries(palette())) this.root.style.setProperty(`--${name}`, colour);
    this.root.classList.toggle("still", !preferences.motion);
    this.network.hidden = !preferences.showNetwork;
    this.stage.fixedResolution = preferences.resolution || null;
    this.stage.camera.fov = this.fieldOfView;
  }

  private showStatus(): void {
    const { input } = this;
    this.invitation.update(this.panel !== null);
    if (this.root.dataset.device !== input.device) this.root.dataset.device = input.device;
    if (this.network.hidden) return;
    const { pingMs, bytesInPerS, bytesOutPerS } = this.connection.stats;
    const [received, sent] = [bytesInPerS, bytesOutPerS].map((bytes) => (bytes / 1000).toFixed(1));
    const line = TEXT.network(Math.round(pingMs), received, sent, Math.round(1 / this.frame_s));
    setText(this.network, line + (this.corrections ? TEXT.corrections(this.corrections()) : ""));
  }
}
