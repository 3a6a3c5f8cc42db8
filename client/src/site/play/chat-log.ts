import { api, PUBLIC } from "playhall/net";
import { byId, type PlayFacts } from "./facts";
import { strings } from "./strings";

const KEPT_LINES = 100;
const MUTED_KEY = "playhall.muted";

export interface ChatLine {
  id?: string;
  text: string;
  name?: string;
  player?: string;
  viewers?: number[];
}

function text(tag: string, content: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: content, className });
}

/** The lines of the chat, each with its mute and report buttons. Mutes are kept in this browser. */
export class ChatLog {
  private readonly element = byId("chat-lines");
  private readonly muted = new Set((localStorage.getItem(MUTED_KEY) ?? "").split(" ").filter(Boolean));
  private lines: ChatLine[] = [];

  constructor(private readonly facts: PlayFacts) {}

  replace(lines: ChatLine[]): void {
    this.lines = lines;
    this.element.replaceChildren(...lines.map((line) => this.draw(line)));
    this.scroll();
  }

  /** Whether the line is one to draw attention to. */
  add(line: ChatLine): boolean {
    if (line.id && this.lines.some((known) => known.id === line.id)) return false;
    const heard = !this.muted.has(line.player ?? "");
    const row = this.element.appendChild(this.draw(line));
    row.classList.toggle("fresh", heard);
    row.addEventListener("animationend", () => row.classList.remove("fresh"));
    if (this.lines.push(line) > KEPT_LINES) {
      this.lines.shift();
      this.element.firstElementChild?.remove();
    }
    this.scroll();
    return heard;
  }

  scroll(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  private draw(line: ChatLine): HTMLElement {
    const { player, name, viewers } = line;
    if (!player) return text("p", line.text, "from-game");
    const muted = this.muted.has(player);
    const scope = viewers?.includes(PUBLIC) ? strings.spectator : viewers ? strings.team : "";
    const row = document.createElement("p");
    row.append(text("b", `${scope}${name} `), text("bdi", muted ? strings.muted : line.text));
    if (player === this.facts.player) return row;
    row.append(this.button(muted ? strings.unmute : strings.mute, () => this.toggleMute(player)));
    if (this.facts.player && !muted) row.append(this.button(strings.report, () => this.report(line)));
    return row;
  }

  private button(label: string, act: () => unknown): HTMLElement {
    const button = text("button", label);
    button.addEventListener("click", act);
    return button;
  }

  private toggleMute(player: string): void {
    if (!this.muted.delete(player)) this.muted.add(player);
    localStorage.setItem(MUTED_KEY, [...this.muted].join(" "));
    this.replace(this.lines);
  }

  private async report(line: ChatLine): Promise<void> {
    const sent = api("reports", { match: this.facts.id, line: line.id });
    this.add({ text: await sent.then(() => strings.reported).catch((error) => error.message) });
  }
}
