export { button, type Child, clock, el, figure, ordinal, replay, setText } from "./dom";
export { type Ending, endScreen } from "./ending";
export { keyHints } from "./invitation";
export { palette } from "./palette";
export { Banner, Bar, HealthBar, Log, Prompt, type Tone, table } from "./pieces";
export { redraw } from "./redraw";
export { openShell, Shell, type ShellOptions } from "./shell";
export { Spectator, type Viewpoint } from "./spectator";
