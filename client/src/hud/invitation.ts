/** What a player reads before the game has the mouse. */
import type { Input } from "playhall/input";
import { el } from "./dom";
import { TEXT } from "./text";
import "./invitation.css";

/** The keys for moving and for these actions, as they are bound now. */
export function keyHints<Name extends string>(input: Input<Name>, names: readonly Name[]): HTMLElement {
  const hint = (key: string, label: string) => el("span", "", el("kbd", "", key), label);
  const actions = names.map((name) => hint(input.label(name), input.bindings.actions[name].label));
  return el("div", "hud-keys", hint(input.moveLabel, TEXT.move), ...actions);
}

/** "Click to play" with the goal and the keys, and after the first click only "Click to resume". */
export class Invitation<Name extends string> {
  readonly element = Object.assign(el("div", "hud-invitation hud-panel"), { hidden: true });
  private hasPlayed = false;

  constructor(
    private readonly input: Input<Name>,
    private readonly goal: string | undefined,
    private readonly hinted: readonly Name[],
  ) {
    document.addEventListener("pointerlockchange", () => {
      this.hasPlayed ||= input.locked;
    });
  }

  /** `covered` is true while a panel has the cursor. */
  update(covered: boolean): void {
    const { input, element, goal, hinted } = this;
    const byFinger = input.device === "touch";
    const waiting = byFinger
      ? !input.touched && goal !== undefined
      : input.device === "keyboard" && !input.locked;
    const wanted = waiting && input.pointer === "locked" && !covered;
    if (wanted && element.hidden) {
      const title = byFinger ? TEXT.tapToPlay : this.hasPlayed ? TEXT.clickToResume : TEXT.clickToPlay;
      element.replaceChildren(el("strong", "", title));
      if (!this.hasPlayed && goal) element.append(el("p", "", goal));
      if (!this.hasPlayed && !byFinger && hinted.length > 0) element.append(keyHints(input, hinted));
    }
    element.hidden = !wanted;
  }
}
