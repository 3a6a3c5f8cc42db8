/** The twin of games/arena/pads.py. */
import { type Body, type Controller, tagsOf, type WalkCommand, walk } from "playhall/world";

export interface PadBody extends Body {
  launches: number;
}

export const PAD_WALKER: Controller<PadBody, WalkCommand> = {
  tags: ["pad"],
  step(body, command, tuning, _anchor, terrain) {
    walk(body, command, tuning, terrain);
    if (!(tagsOf(terrain, body.ground) & 1) || body.frozen_ticks !== 0) return;
    Object.assign(body, { vx: 0, vy: tuning.pad_m_s, vz: 0, ground: -1, slide_ticks: 0 });
    body.launches += 1;
  },
};
