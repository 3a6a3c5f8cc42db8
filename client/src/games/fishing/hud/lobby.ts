/** The buttons for the common /fpb commands, and the dialogs that they open. */
import { button, type Child, el, endScreen, redraw, type Shell } from "playhall/hud";
import type { Lake, Part, Shared } from "../protocol";
import { liveState } from "../scenery/boards";
import { TEXT } from "../strings";
import { emeralds, guide, howToPlay, results, resultsTitle, shop } from "./dialogs";

type Dialog = "guide" | "shop" | "results" | "leave" | "stop";

export class Lobby {
  private readonly call = el("div", "lobby");
  private readonly state = el("p", "lobby-state");
  private readonly buttons = el("div", "commands");
  private readonly dialog = Object.assign(el("section", "hud-dialog"), { role: "dialog" });
  private readonly problem = Object.assign(el("p", "bad"), { role: "alert" });
  private open: Dialog | null = null;
  private ending: HTMLElement | null = null;
  /** The last results, which the server forgets when the next contest starts. */
  private last: Shared["last"] = [];
  private wasFishing = false;
  private wasRunning = false;

  constructor(
    private readonly shell: Shell<string>,
    private readonly lake: Lake,
    private readonly onRefusal: (error: Error) => void,
  ) {
    shell.corners.bottom.append(this.state, this.call);
    shell.corners.bottomRight.append(this.buttons);
    shell.input.onPress("guide", () => this.show("guide"));
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.code !== "Escape" || !this.open || shell.menuOpen) return;
      event.stopPropagation();
      this.show(null);
    };
    addEventListener("keydown", closeOnEscape, { capture: true });
  }

  update(): void {
    const { shared, mine, connection } = this.lake;
    const [fishing, running] = [mine.angler !== null, shared.contest !== null];
    if (shared.last.length > 0) this.last = shared.last;
    // A player's results stay up when others start the next contest.
    const nextToWatch = this.shell.watching && running && !this.wasRunning && this.open === "results";
    if (fishing !== this.wasFishing || nextToWatch) this.show(null);
    if (this.wasRunning && !running && shared.last.length > 0 && (this.wasFishing || this.shell.watching))
      this.show("results");
    [this.wasFishing, this.wasRunning] = [fishing, running];
    this.buttons.classList.toggle("fishing", fishing);
    const counting = shared.phase === "countdown" && this.joined;
    const state = [...(counting ? [] : liveState(this.lake)), this.hint()].filter(Boolean).join(" · ");
    this.state.hidden = fishing || mine.wizard !== null || !state;
    redraw(this.state, state, () => [state]);
    const standing = [
      shared.phase,
      this.joined,
      mine.admin,
      mine.purse?.emeralds,
      mine.wizard?.step,
      fishing,
    ];
    redraw(this.call, standing, () => this.callToAction());
    // In a contest the ways out are in the menu, away from the water that is being clicked.
    redraw(this.buttons, standing, () => [...this.commands(), ...(fishing ? [] : this.waysOut())]);
    redraw(this.shell.menuExtras, standing, () => (fishing ? this.waysOut() : []));
    if (connection.result)
      this.ending ??= endScreen(connection, { title: this.title("results"), body: this.body("results") });
    const { open } = this;
    if (open)
      redraw(this.dialog, [open, standing, mine.purse, shared.people[connection.viewer]], () =>
        this.page(open),
      );
    this.shell.screen(this.ending ?? (open && this.dialog));
  }

  private get joined(): boolean {
    return this.lake.shared.people[this.lake.connection.viewer]?.joined ?? false;
  }

  show(dialog: Dialog | null): void {
    this.open = dialog;
    this.problem.textContent = "";
    redraw(this.dialog, null, () => []);
  }

  private hint(): string {
    const { input, watching } = this.shell;
    if (watching || input.device !== "keyboard") return "";
    return TEXT.walkHint(input.moveLabel);
  }

  private command(label: string, words: string, className = ""): HTMLElement {
    const say = () => {
      this.show(null);
      this.lake.connection.say(`/fpb ${words}`).catch(this.onRefusal);
    };
    return button(label, say, className);
  }

  private joinButton(label: string): Child {
    return !this.joined && !this.shell.watching && this.command(label, "join", "primary");
  }

  private shopButton(): Child {
    const { purse } = this.lake.mine;
    if (!purse || this.shell.watching) return null;
    const opener = button(TEXT.shop, () => this.show("shop"));
    opener.append(" ", emeralds(purse.emeralds));
    return opener;
  }

  private callToAction(): Child[] {
    const { shared, mine } = this.lake;
    if (mine.wizard) {
      const { number, count, ask } = mine.wizard;
      const answers = [
        this.command(TEXT.next, "setup next", "primary"),
        this.command(TEXT.skip, "setup skip"),
      ];
      const row = el("div", "hud-row", ...answers, this.command(TEXT.cancel, "setup cancel"));
      return [el("div", "hud-panel", el("h3", "", TEXT.step(number, count)), el("p", "", ask), row)];
    }
    if (this.joined) return [!mine.angler && el("div", "hud-panel", howToPlay(shared.settings))];
    return [this.joinButton(shared.contest ? TEXT.joinLate : TEXT.join)];
  }

  private commands(): Child[] {
    const { shared, mine } = this.lake;
    const admin = mine.admin && !this.shell.watching;
    return [
      button(TEXT.guide, () => this.show("guide")),
      !mine.angler && this.shopButton(),
      admin && shared.phase === "waiting" && this.command(TEXT.start, "start"),
      admin && shared.phase === "waiting" && !mine.wizard && this.command(TEXT.setup, "setup"),
    ];
  }

  private waysOut(): Child[] {
    const { shared, mine } = this.lake;
    const way = (words: "leave" | "stop") => {
      const ask = () => {
        this.show(words);
        this.shell.showMenu(false);
      };
      return shared.contest ? button(TEXT.quitContest[words], ask) : this.command(TEXT[words], words);
    };
    return [
      this.joined && way("leave"),
      mine.admin && !this.shell.watching && shared.phase !== "waiting" && way("stop"),
    ];
  }

  private get ownResult() {
    return this.last.find(({ seat }) => seat === this.lake.connection.viewer);
  }

  private title(dialog: Dialog): string {
    if (dialog === "results") return resultsTitle(this.last, this.ownResult);
    return { guide: TEXT.title, shop: TEXT.shop, leave: TEXT.leaveSure, stop: TEXT.stopSure }[dialog];
  }

  private body(dialog: Dialog): Child {
    const { shared, connection } = this.lake;
    const wear = (part: Part, colour: string) =>
      connection.order({ type: "wear", part, colour }).catch((error: Error) => {
        this.problem.textContent = error.message;
      });
    if (dialog === "shop") return shop(this.lake, wear);
    return dialog === "guide"
      ? guide(shared.settings)
      : dialog === "results" && results(this.last, this.ownResult);
  }

  private page(dialog: Dialog): Child[] {
    const confirming = dialog === "leave" || dialog === "stop";
    const choices = confirming
      ? [this.command(TEXT[dialog], dialog, "primary")]
      : [
          this.joinButton(dialog === "results" ? TEXT.again : TEXT.join),
          dialog !== "shop" && this.shopButton(),
        ];
    const close = button(confirming ? TEXT.cancel : TEXT.close, () => this.show(null));
    return [
      el("h2", "", this.title(dialog)),
      this.body(dialog),
      this.problem,
      el("div", "hud-row", ...choices, close),
    ];
  }
}
