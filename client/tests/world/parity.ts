import { createHash } from "node:crypto";
import {
  type Anchor,
  type Body,
  buildTerrain,
  type Controller,
  type LevelFile,
  layOut,
  NO_ANCHOR,
  stepped,
  type Tuning,
  WALKER,
} from "playhall/world";

export interface Recording<Command> {
  level: LevelFile;
  tuning: Tuning;
  fields: string[];
  /** Each step is a command, the fields that the game set just before it, and its anchor. */
  steps: [Command, Record<string, number>, Anchor | null][];
}

/** A hash of the state's bits after each step, for tests/world/twin.py. */
export function replay<State extends Body, Command>(
  controller: Controller<State, Command>,
  { level, tuning, fields, steps }: Recording<Command>,
): string[] {
  const terrain = buildTerrain(layOut(level), controller.tags);
  let state = {} as State;
  return steps.map(([command, set, anchor]) => {
    state = stepped(controller, { ...state, ...set }, command, tuning, anchor ?? NO_ANCHOR, terrain);
    const bits = Float64Array.from(fields, (field) => state[field as keyof Body]);
    return createHash("sha256").update(bits).digest("hex").slice(0, 12);
  });
}

export default (recording: Recording<Parameters<typeof WALKER.step>[1]>) => replay(WALKER, recording);
