const PATTERN_PX = 96;
const SCALE = 3;

const FALLS: Record<
  string,
  { colour: string; count: number; drop: number[][]; fallMs: number; steps: number }
> = {
  rain: {
    colour: "#dcecffb0",
    count: 14,
    drop: [0, 1, 2, 3].map((i) => [i, i]),
    fallMs: 1000,
    steps: 12,
  },
  snow: {
    colour: "#ffffff",
    count: 16,
    drop: [0, 1, 2, 3].map((i) => [i % 2, i >> 1]),
    fallMs: 7000,
    steps: 48,
  },
};

/** Falling rain or snow. The browser slides one tiled picture, so the board need not be redrawn. */
export class Weather {
  readonly element = document.createElement("div");
  private shown = "clear";

  constructor() {
    const beyond = `${-PATTERN_PX * SCALE}px`;
    Object.assign(this.element.style, {
      position: "absolute",
      inset: `${beyond} 0 0 ${beyond}`,
      pointerEvents: "none",
      imageRendering: "pixelated",
      backgroundSize: `${PATTERN_PX * SCALE}px`,
    });
  }

  show(weather: string): void {
    if (weather === this.shown) return;
    this.shown = weather;
    for (const animation of this.element.getAnimations()) animation.cancel();
    const fall = FALLS[weather];
    this.element.style.backgroundImage = "";
    const canvas = Object.assign(document.createElement("canvas"), { width: PATTERN_PX, height: PATTERN_PX });
    const pen = canvas.getContext("2d");
    if (!fall || !pen) return;
    pen.fillStyle = fall.colour;
    for (let i = 0; i < fall.count; i++) {
      const [x, y] = [Math.random(), (i + Math.random()) / fall.count].map((s) =>
        Math.floor(s * (PATTERN_PX - 4)),
      );
      for (const [dx, dy] of fall.drop) pen.fillRect(x + dx, y + dy, 1, 1);
    }
    this.element.style.backgroundImage = `url(${canvas.toDataURL()})`;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.element.animate(
      { translate: ["0 0", `${PATTERN_PX * SCALE}px ${PATTERN_PX * SCALE}px`] },
      { duration: fall.fallMs, iterations: Number.POSITIVE_INFINITY, easing: `steps(${fall.steps})` },
    );
  }
}
