import { FROG_CONTROLLER } from "../../src/games/toad/motion/controller";
import type { Command } from "../../src/games/toad/motion/state";
import { type Recording, replay } from "../world/parity";

/** Recordings are made on the practice course, which a room switches on. */
export default (recording: Recording<Command>) => {
  for (const piece of recording.level.pieces)
    if (piece.name === "practice") piece.tags = piece.tags?.filter((tag) => tag !== "off");
  return replay(FROG_CONTROLLER, recording);
};
