/** Ticks as seconds. */
import { TICKS_PER_S } from "playhall/world";
import type { Lake, Line } from "./protocol";

export const secondsTo = (lake: Lake, tick: number): number => (tick - lake.tick) / TICKS_PER_S;

/** The server holds a bite open a little longer for slow links; it is shown only while a strike would count. */
export const isBiting = (lake: Lake, line: Line | undefined): boolean =>
  line?.phase === "bite" && -secondsTo(lake, line.since) <= lake.shared.settings.bite["strike-seconds"];

export const ownLine = (lake: Lake): Line | undefined => lake.mine.lines[lake.connection.viewer];
