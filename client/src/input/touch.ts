/** A stick and buttons for fingers. */
import type { Action } from "./bindings";
import type { Stick } from "./gamepad";
import "./touch.css";

const STICK_RADIUS_PX = 48;

function follow(element: HTMLElement, down: (event: PointerEvent) => void, up: () => void): void {
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    down(event);
  });
  element.addEventListener("lostpointercapture", up);
}

export class TouchControls<Name extends string> {
  readonly element = Object.assign(document.createElement("div"), { className: "touch", hidden: true });
  move: Stick = { x: 0, y: 0 };

  constructor(actions: Record<Name, Action>, set: (name: Name, down: boolean) => void) {
    const buttons = Object.assign(document.createElement("div"), { className: "touch-buttons" });
    for (const [name, { touch, label }] of Object.entries(actions) as [Name, Action][]) {
      if (!touch) continue;
      const button = Object.assign(document.createElement("button"), {
        textContent: touch,
        ariaLabel: label,
      });
      button.dataset.action = name;
      follow(
        button,
        () => set(name, true),
        () => set(name, false),
      );
      buttons.append(button);
    }
    this.element.append(this.stick(), buttons);
  }

  private stick(): HTMLElement {
    const pad = Object.assign(document.createElement("div"), { className: "touch-stick" });
    const knob = pad.appendChild(document.createElement("div"));
    const lean = (x: number, y: number) => {
      const reach = Math.max(STICK_RADIUS_PX, Math.hypot(x, y));
      this.move = { x: x / reach, y: -y / reach };
      knob.style.translate = `${this.move.x * STICK_RADIUS_PX}px ${-this.move.y * STICK_RADIUS_PX}px`;
    };
    const track = (event: PointerEvent) => {
      if (!pad.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = pad.getBoundingClientRect();
      lean(event.clientX - left - width / 2, event.clientY - top - height / 2);
    };
    follow(pad, track, () => lean(0, 0));
    pad.addEventListener("pointermove", track);
    return pad;
  }
}
