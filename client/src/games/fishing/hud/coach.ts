/** One line of advice at a time. Each topic ends when the player has done it, or has had enough chances. */
import type { Device } from "playhall/input";
import type { Angler, Landed, Line, Settings } from "../protocol";
import { TEXT } from "../strings";

const CATCHES_A_TOPIC = 3;

export interface Moment {
  angler: Angler;
  line: Line | undefined;
  biting: boolean;
  golden: boolean;
  device: Device;
  /** The keys for walking. */
  keys: string;
  bonus: Settings["bonus-spot"];
}

export class Coach {
  private catches = 0;
  private triedBubbles = false;
  private triedBonus = false;

  get topic(): "rod" | "bubbles" | "bonus" | null {
    if (this.catches < CATCHES_A_TOPIC) return "rod";
    if (!this.triedBubbles && this.catches < 2 * CATCHES_A_TOPIC) return "bubbles";
    return !this.triedBonus && this.catches < 3 * CATCHES_A_TOPIC ? "bonus" : null;
  }

  caught({ factors }: Pick<Landed, "factors">): void {
    this.catches += 1;
    this.triedBonus ||= "bonus-spot" in factors;
  }

  advice({ angler, line, biting, golden, device, keys, bonus }: Moment): string {
    const { prompts } = TEXT;
    this.triedBubbles ||= line?.bubbly ?? false;
    if (golden && angler.items.includes("lucky-bait") && !biting) return prompts.luckyNow;
    const { topic } = this;
    if (topic === "rod") {
      if (!angler.casting) return prompts.cast[device];
      if (biting) return prompts.bite;
      return line?.phase === "approach" ? prompts.approach : line?.bubbly ? prompts.bubbly : prompts.waiting;
    }
    if (!topic || biting || line?.phase === "approach") return "";
    if (topic === "bubbles") return prompts.tryBubbles;
    return prompts.tryBonus(bonus.multiplier, device === "keyboard" ? keys : "");
  }
}
