import type { Atmosphere } from "playhall/scene";
import type { Part } from "./protocol";

export const AFTERNOON: Atmosphere = {
  zenith: 0x5b93d6,
  horizon: 0xffd9ae,
  fog_m: [55, 250],
  sun: 0xffd7a0,
  sunDirection: [-0.72, 0.42, -0.55],
  sunStrength: 2.7,
  skyLight: 0xf2e2e6,
  groundLight: 0xc9a27a,
  shadeStrength: 1.75,
};

export const GOLDEN_TIME: Atmosphere = {
  ...AFTERNOON,
  zenith: 0xe88f5a,
  horizon: 0xffd27a,
  sun: 0xffc25c,
  skyLight: 0xffdcae,
};

export const WOOD = { pale: 0xd2a06a, plank: 0xb98252, dark: 0x74492c };
export const GOLD = 0xffd447;
export const FOAM = 0xf2fdff;
export const ICE = 0xa8e8ff;
export const INK = 0x1a1230;
export const BEACON = 0x7dffc4;
export const DANGER = 0xff5a4d;

const TACKLE: Record<string, string> = {
  coral: "#ff8a7a",
  lime: "#9be534",
  sky: "#58c7ff",
  violet: "#a766ff",
  midnight: "#26306b",
  gold: "#ffcf2e",
};
const PLAIN: Record<Part, string> = { rod: "#8a5a33", float: "#e8352b" };

export const tackleColour = (part: Part, name: string): string => TACKLE[name] ?? PLAIN[part];

const SHIRTS = ["#f2b134", "#e4572e", "#3f88c5", "#7cb518", "#b565d8", "#17bebb", "#f081a8", "#f4f1de"];

export const shirtColour = (seat: number): string => SHIRTS[seat % SHIRTS.length];
