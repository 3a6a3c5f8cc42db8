export { type Sound, tune, type Voice } from "./sound";
export { audio, type Playing } from "./speaker";
