/** In the order of `TEAM_NAMES`. Green and red belong to the VIP markers. */
export const TEAM_COLOURS = [
  "#2f6bff",
  "#ffe01f",
  "#9b30f5",
  "#ff9214",
  "#19e3f0",
  "#ff9fd0",
  "#ffffff",
  "#24242c",
  "#7d4a1e",
  "#16267f",
  "#f01fd0",
  "#d9b98a",
  "#858a94",
  "#b3a8ff",
  "#0f7599",
  "#6b1d55",
];
