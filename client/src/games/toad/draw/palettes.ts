import type { Atmosphere } from "playhall/scene";

export interface Palette {
  atmosphere: Atmosphere;
  deep: number;
  shallow: number;
  sand: number;
  meadow: number;
  trees: number[];
  cloudTop: number;
  cloudBase: number;
}

const daylight: Atmosphere = {
  zenith: 0x2f86e8,
  horizon: 0xb9e2fa,
  fog_m: [70, 1500],
  sun: 0xfff3d8,
  sunDirection: [0.45, 0.8, 0.4],
  sunStrength: 2.1,
  skyLight: 0xdcebff,
  groundLight: 0x8fc4cc,
  shadeStrength: 1.9,
};

/** By a course's `sky`. */
export const PALETTES: Record<string, Palette> = {
  morning: {
    atmosphere: daylight,
    deep: 0x0560a8,
    shallow: 0x46cdc8,
    sand: 0xeadca0,
    meadow: 0x5fa850,
    trees: [0x2f8a48, 0x4aa040, 0x27704a, 0xf2a6c0],
    cloudTop: 0xffffff,
    cloudBase: 0xd4e4ff,
  },
  sunset: {
    atmosphere: {
      ...daylight,
      zenith: 0x5a6fd0,
      horizon: 0xffc9ae,
      sun: 0xffe2b8,
      sunDirection: [-0.6, 0.55, 0.45],
      skyLight: 0xf6e6f4,
      groundLight: 0x9a9cd0,
    },
    deep: 0x124a9c,
    shallow: 0x62bfb4,
    sand: 0xf0c88c,
    meadow: 0x6f9c54,
    trees: [0xd9762c, 0xc0482c, 0x58843c, 0xe8b038],
    cloudTop: 0xfff4e2,
    cloudBase: 0xdcaccc,
  },
  storm: {
    atmosphere: {
      ...daylight,
      zenith: 0x1c2150,
      horizon: 0x8a8cc4,
      fog_m: [60, 1250],
      sun: 0xffe9c8,
      sunDirection: [0.3, 0.6, -0.75],
      skyLight: 0xc3c8ff,
      groundLight: 0x6e8fb0,
    },
    deep: 0x0c2f58,
    shallow: 0x238c9c,
    sand: 0xa8a898,
    meadow: 0x3f7a5c,
    trees: [0x1f5a50, 0x2c6a48, 0x3c4a80],
    cloudTop: 0xe2e0fa,
    cloudBase: 0x5a5c9c,
  },
};

/** One for each seat. */
export const FROG_COLOURS = [0x62d83a, 0xff8a2a, 0x3ab8ff, 0xff6fb5, 0xf7e04a, 0xb98cff, 0x35e0c0, 0xf2f2f2];
