/** The log's lines: only what concerns the viewer's team or the whole match. */
import type { Sound } from "playhall/audio";
import type { Tone } from "playhall/hud";
import type { GameEvent, Standings } from "./protocol";
import { CUES } from "./sounds";
import { TEAM_NAMES, TEXT } from "./strings";

export interface News {
  text: string;
  tone: Tone;
  sound?: Sound;
}

export function news(
  event: GameEvent,
  { players }: Pick<Standings, "players">,
  seat?: number,
  team?: number,
): News | null {
  if (event.type === "overtime") return { text: TEXT.log.overtime, tone: "warn", sound: CUES.overtime };
  if (event.type === "result") {
    const won = event.winner === team;
    return {
      text: TEXT.result(TEAM_NAMES[event.winner ?? -1]),
      tone: won ? "good" : "",
      sound: won ? CUES.victory : CUES.lost,
    };
  }
  if (event.type === "vip_killed" && event.scorer === team)
    return { text: TEXT.log.scored, tone: "good", sound: CUES.scored };
  if (!("team" in event) || event.team !== team) return null;
  if (event.type === "vip_killed") return { text: TEXT.log.vipKilled, tone: "bad", sound: CUES.lost };
  if (event.type === "vip_attacked") return { text: TEXT.log.attacked, tone: "warn", sound: CUES.alarm };
  const text = TEXT.log.newVip(players[event.seat]?.name ?? "");
  return { text, tone: "", sound: event.seat === seat ? CUES.crowned : undefined };
}
