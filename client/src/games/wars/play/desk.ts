import type { Clocks, SeatInfo, TurnUpdate } from "playhall/net";
import type { Spot } from "../board";
import type { Action, GameEvent, Point, Queries, View } from "../protocol";

export type Update = TurnUpdate<View, GameEvent>;
export type Ask = <Name extends keyof Queries>(
  name: Name,
  params: Queries[Name]["params"],
) => Promise<Queries[Name]["answer"]>;

/** Whoever knows the rules and the present position: a match on the server, or a plan. */
export interface Desk {
  readonly view: View;
  /** The seat that this browser commands; null for a spectator. */
  readonly seat: number | null;
  readonly seats: readonly SeatInfo[];
  readonly clocks: Clocks | null;
  readonly planning: boolean;
  ask: Ask;
  /** Resolves once the table has been given the action's update. */
  act(action: Action): Promise<void>;
}

export const keyOf = ([x, y]: Spot): string => `${x},${y}`;
export const pointOf = (key: string): Point => key.split(",").map(Number) as Point;

/** Asks each question once. A new one is made for every position. */
export function remembering(ask: Ask): Ask {
  const answers = new Map<string, Promise<never>>();
  return (name, params) => {
    const question = name + JSON.stringify(params);
    let answer = answers.get(question);
    if (!answer) {
      answer = ask(name, params) as Promise<never>;
      answer.catch(() => answers.delete(question));
      answers.set(question, answer);
    }
    return answer;
  };
}
