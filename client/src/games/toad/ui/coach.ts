/** Tells the player what they can do now: the lesson, the moves at hand, and the timing of a grapple. */
import { el, redraw, replay, type Shell, setText } from "playhall/hud";
import type { Cast } from "../cast";
import { aerial, Mode } from "../motion/modes";
import { type Frog, reachM, ticksIn } from "../motion/state";
import type { ActionName, Pilot } from "../pilot";
import { Act, type Client, type Enemy, Kind, nearest, type Shared } from "../protocol";
import { TEXT } from "../text";

/** An action, what it would do, and how ready it is, from 0 to 1. */
type Offer = [action: ActionName, label: keyof typeof TEXT.moves, ready?: number];

const HOLDS: Record<number, Offer[]> = {
  [Mode.RIDE]: [
    ["dash", "kickOff"],
    ["dive", "descend"],
  ],
  [Mode.SWING]: [["tongue", "hurl"]],
  [Mode.CLING]: [
    ["tongue", "pull"],
    ["dash", "release"],
  ],
  [Mode.CLIMB]: [
    ["lash", "strike"],
    ["tongue", "hold"],
    ["dash", "release"],
  ],
};

function offers(
  frog: Frog,
  target: Enemy | undefined,
  canLock: boolean,
  { tuning, course }: Shared,
): Offer[] {
  const { motion } = tuning;
  const ready = (wait: number, seconds: number) => 1 - wait / ticksIn(seconds);
  if (frog.mode <= Mode.DROP) {
    const [x, z] = (nearest(course.islands, frog) ?? course.islands[0]).at;
    return Math.hypot(x - frog.x, z - frog.z) <= motion.lotus_reach_m ? [["tongue", "launch"]] : [];
  }
  if (!aerial(frog.mode)) return [];
  if (HOLDS[frog.mode]) return HOLDS[frog.mode];
  if (!target)
    return [
      ["dash", "dash", ready(frog.dash_wait, motion.dash_cooldown_s)],
      ["dive", "dive"],
      ["croak", "croak", ready(frog.croak_wait, motion.croak_cooldown_s)],
      ["lock", "lock", Number(canLock)],
    ];
  return [
    ["lash", "lash", Number(frog.breath_spent < ticksIn(motion.breath_s) - 20)],
    ["tongue", "tongue", Number(reachM(frog, target) <= motion.tongue_range_m)],
    ["dive", "slam", Number(target.y < frog.y + 2)],
    ["dash", "dash", ready(frog.lunge_wait, motion.lunge_cooldown_s)],
    ["switch", "switch"],
    ["lock", "release"],
  ];
}

export class Coach {
  private readonly card = Object.assign(el("div", "toad-lesson hud-panel"), { role: "status" });
  private readonly moves = el("div", "toad-moves");
  private readonly cueText = el("strong");
  private readonly cue = el("div", "toad-cue", el("i", "toad-mark"), el("i", "toad-closing"), this.cueText);
  private shownCard = "";

  constructor(
    private readonly shell: Shell<ActionName>,
    private readonly client: Client,
    private readonly pilot: Pilot,
  ) {
    shell.corners.top.append(this.card);
    shell.corners.bottom.append(this.cue, this.moves);
  }

  update(cast: Cast): void {
    const { own, shared } = this.client;
    if (!own) return;
    const target = cast.own?.target;
    this.showLesson(own, target, shared);
    this.showMoves(shared.summary ? [] : offers(own, target, this.pilot.offered !== undefined, shared));
    this.showCue(own, target, shared);
  }

  /** The text, with each {action} as its key on the device in use. */
  private withKeys(text: string): (string | HTMLElement)[] {
    const { input } = this.shell;
    const key = (name: string) =>
      name !== "move"
        ? input.label(name as ActionName)
        : input.device === "keyboard"
          ? input.moveLabel
          : TEXT.stick;
    return text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? el("kbd", "", key(piece)) : piece));
  }

  private showLesson(
    frog: Frog,
    target: Enemy | undefined,
    { level, frogs, summary, constants }: Shared,
  ): void {
    const name = frogs[this.client.connection.viewer]?.lesson ?? "";
    const index = name ? constants.lessons.indexOf(name) : constants.lessons.length;
    const grounded = index > 1 && frog.y < constants.lowest_m && frog.mode !== Mode.LAUNCH && !frog.target;
    const relaunch = grounded && name !== "" && name !== "land";
    const [title, how] = frog.mode === Mode.LAUNCH ? TEXT.rising : (TEXT.lessons[name] ?? TEXT.waiting);
    const shelled = name === "shell" && target?.kind === Kind.BEETLE && !target.armour;
    const words = this.withKeys(relaunch ? TEXT.relaunch : shelled ? TEXT.shelled : how);
    const shown = words.map((word) => (typeof word === "string" ? word : word.textContent)).join("");
    this.card.hidden = level !== "tutorial" || summary !== null;
    if (name + shown === this.shownCard) return;
    this.shownCard = name + shown;
    const steps = constants.lessons.map((_, step) =>
      el("i", step < index ? "done" : step === index ? "now" : ""),
    );
    this.card.replaceChildren(
      el("strong", "", title),
      el("p", "", ...words),
      el("div", "toad-steps", ...steps),
    );
    this.card.dataset.lesson = name;
    replay(this.card);
  }

  private showMoves(offered: Offer[]): void {
    const { input } = this.shell;
    // A touch button already says its usual move.
    const moves = offered.filter(([action, label]) => input.device !== "touch" || action !== label);
    const labels = moves.map(([action, label]) => [input.label(action), TEXT.moves[label]]);
    redraw(this.moves, labels, () => labels.map(([key, label]) => el("span", "", el("kbd", "", key), label)));
    moves.forEach(([, , ready = 1], index) => {
      const chip = this.moves.children[index] as HTMLElement;
      chip.classList.toggle("waiting", ready < 1);
      chip.style.setProperty("--ready", ready.toFixed(2));
    });
  }

  private showCue(frog: Frog, held: Enemy | undefined, { tuning, constants }: Shared): void {
    const { combat, motion } = tuning;
    const label = (action: ActionName) => this.shell.input.label(action);
    /** `left` is how much of the closing ring's way is still to go. */
    let [text, tone, left]: [string, string, number?] = ["", ""];
    if (frog.mode === Mode.CLING) {
      const [beat, margin] = [ticksIn(combat.pull_beat_s), ticksIn(combat.pull_window_s) / 2];
      const toBeat = Math.max(1, Math.ceil((frog.ticks - margin) / beat)) * beat - frog.ticks;
      [text, tone] = toBeat <= margin ? [`${TEXT.pullNow} ${label("tongue")}`, "good"] : [TEXT.pullWait, ""];
      left = Math.max(0, toBeat / beat);
    } else if (frog.mode === Mode.SWING) {
      left = 1 - frog.ticks / ticksIn(motion.swing_limit_s);
      [text, tone] = [TEXT.sting, left < 0.35 ? "bad" : "warn"];
    } else if (frog.mode === Mode.CLIMB && held) {
      const [x, z] = constants.weak_points[Math.max(0, held.armour - 1)];
      const there = Math.hypot(x - frog.grip_x, z - frog.grip_z) <= combat.strike_reach_m;
      [text, tone] = there ? [TEXT.strike(label("lash")), "good"] : [TEXT.climb, ""];
      if (held.act >= Act.BRACE) [text, tone] = [TEXT.holdOn(label("tongue")), "warn"];
    }
    this.cue.hidden = !text;
    this.cue.className = `toad-cue ${tone} ${left === undefined ? "" : "timed"}`;
    this.cue.style.setProperty("--left", (left ?? 0).toFixed(3));
    setText(this.cueText, text);
  }
}
