import { PAD_BUTTONS, type PadButton } from "./bindings";

/** Right and forward (or up), within the unit circle. */
export interface Stick {
  x: number;
  y: number;
}

export interface PadState {
  move: Stick;
  look: Stick;
  down: Set<PadButton>;
}

const DEAD_ZONE = 0.16;

function stick(x = 0, y = 0): Stick {
  const reach = Math.hypot(x, y);
  if (reach <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = Math.min(1, (reach - DEAD_ZONE) / (1 - DEAD_ZONE)) / reach;
  return { x: x * scale, y: -y * scale };
}

/** The first standard gamepad, or one at rest if there is none. */
export function readPad(): PadState {
  const pad = navigator.getGamepads?.().find((each) => each?.mapping === "standard");
  const axes = pad?.axes ?? [];
  return {
    move: stick(axes[0], axes[1]),
    look: stick(axes[2], axes[3]),
    down: new Set(PAD_BUTTONS.filter((_, index) => pad?.buttons[index]?.pressed)),
  };
}
