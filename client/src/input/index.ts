export { type Action, Bindings, canBind, type Move, type PadButton } from "./bindings";
export type { Stick } from "./gamepad";
export { type Device, Input, type PointerMode } from "./input";
export { type Preferences, prefer, preferences, RANGES, watchPreferences } from "./preferences";
