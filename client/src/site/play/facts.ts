import type { MatchFacts } from "playhall/net";

/** What `web/play.py` tells the page. */
export interface PlayFacts extends MatchFacts {
  kind: "turn" | "tick";
  replay: boolean;
  module: string;
  player: string | null;
  invitation: string;
  commands: { text: string; help: string }[];
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}
