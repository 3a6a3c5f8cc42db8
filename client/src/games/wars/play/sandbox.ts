import { Refusal, request } from "playhall/net";
import type { Ask } from "./desk";
import { TEXT } from "./strings";

/** Asks the rules about a position that belongs to no match. */
export const sandbox: Ask = async (name, params) => {
  try {
    return await (await request(`games/wars/rules/${name}`, params)).json();
  } catch (error) {
    throw error instanceof Refusal ? error : new Error(TEXT.unreachable);
  }
};
