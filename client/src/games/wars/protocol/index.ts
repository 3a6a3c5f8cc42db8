/**
 * The JSON that Wars sends and takes: settings, views, actions, events and queries.
 *
 * Units have no ids, which would betray how many were built in fog. A unit is named by its tile, and cargo
 * by its transport's tile and a slot. Health is shown HP, 1 to 10. `null` means "hidden from you".
 */

export type * from "./actions";
export type * from "./answers";
export type * from "./catalog";
export type * from "./events";
export type * from "./names";
export type * from "./queries";
export type * from "./settings";
export type * from "./view";
