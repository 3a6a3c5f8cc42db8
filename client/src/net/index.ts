export { type Patch, patched } from "./patches";
export * from "./types";
