/** What every kind of connection knows of its match. */
import { api, siteUrl } from "./api";
import type { MatchSocket } from "./socket";
import { type LinkState, type MatchResult, OMNISCIENT, type SeatInfo, type Unsubscribe } from "./types";

export interface MatchNews {
  status: "open" | "active" | "finished";
  seats: SeatInfo[];
  result: MatchResult | null;
  rematch: string | null;
}

export interface MatchFacts {
  id: string;
  static: string;
  match: MatchNews;
}

export class Seating {
  readonly matchId: string;
  readonly staticUrl: string;
  readonly siteUrl = siteUrl();
  readonly replay: boolean;
  viewer = OMNISCIENT;
  private news: MatchNews;

  /** A replay has no socket. */
  constructor(
    facts: MatchFacts,
    private readonly line: MatchSocket | null,
  ) {
    this.matchId = facts.id;
    this.staticUrl = new URL(facts.static, location.href).href;
    this.replay = line === null;
    this.news = facts.match;
    line?.messages.add((message) => {
      if (message.type === "welcome") this.viewer = message.viewer;
      if (message.type === "welcome") this.news = message.match;
      if (message.type === "match") this.news = message as unknown as MatchNews;
    });
  }

  get seats(): readonly SeatInfo[] {
    return this.news.seats;
  }

  get result(): MatchResult | null {
    return this.news.result;
  }

  get link(): LinkState {
    return this.line?.state ?? "open";
  }

  onLink(listener: (link: LinkState) => void): Unsubscribe {
    return this.line?.states.add(listener) ?? (() => {});
  }

  async rematch(): Promise<void> {
    const next = await api<{ id: string }>(`matches/${this.matchId}/rematch`, {});
    location.assign(`${this.siteUrl}matches/${next.id}`);
  }
}
