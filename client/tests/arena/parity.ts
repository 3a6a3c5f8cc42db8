import type { WalkCommand } from "playhall/world";
import { PAD_WALKER } from "../../src/games/arena/pads";
import { type Recording, replay } from "../world/parity";

export default (recording: Recording<WalkCommand>) => replay(PAD_WALKER, recording);
