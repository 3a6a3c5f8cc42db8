export { button, type Child, clock, el, ordinal, replay, setText } from "./dom";
export { type Ending, endScreen } from "./ending";
export { palette } from "./palette";
export { Banner, Bar, Log, Prompt, type Tone, table } from "./pieces";
export { openShell, Shell, type ShellOptions } from "./shell";
export { Spectator, type Viewpoint } from "./spectator";
