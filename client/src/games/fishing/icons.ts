/** Small pictures on a 32 by 32 grid, as filled paths, for the page and for the boards' canvases. */
import type { Catch, Item } from "./protocol";

export type IconName = Catch | Item | "emerald";
type Icon = [fill: string, path: string][];

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const fish = (back: string, belly: string, fins: string, girth: number, marks: Icon = []): Icon => [
  [fins, `M22 16l9-7-2 7 2 7zM10 ${17 - girth}l6-4 4 7z`],
  [back, `M1 16Q11 ${16 - 2 * girth} 25 16Q11 ${16 + 2 * girth} 1 16z`],
  [belly, `M2 17H23Q11 ${15 + 2 * girth} 2 17z`],
  ...marks,
  ["#15121c", disc(6.5, 14.6, 1.2)],
];

const ICONS: Record<IconName, Icon> = {
  cod: fish("#b3a373", "#f1e8d0", "#8a7c50", 6),
  salmon: fish("#e56a55", "#ffc9b3", "#6f909c", 6),
  pufferfish: [
    ["#e08e2b", "M24 16l7-5v10zM14 2l3 5 5-3v6l4 6-4 6v6l-5-3-3 5-3-5-5 3v-6l-5-6 5-6V4l5 3z"],
    ["#f2c53d", disc(14, 16, 10)],
    ["#fff3c4", "M4.3 18h19.4a10 10 0 0 1-19.4 0z"],
    ["#15121c", disc(9, 13.5, 1.5)],
  ],
  "tropical-fish": fish("#2f7de1", "#35d0d6", "#ffd83d", 9, [
    ["#ffd83d", "M10 7h3v18h-3zM17 9.5l2 1v11l-2 1z"],
  ]),
  "heart-of-the-sea": [
    ["#1fb0f5", "M16 29C-8 13 7-4 16 8 25-4 40 13 16 29z"],
    ["#a8f0ff", "M5 14q5-5 11 0t11 0l-2 4q-5 3-9-1t-9 1z"],
  ],
  "enchanted-book": [
    ["#fff3d6", "M8 22h18v7H8z"],
    ["#8a45d9", "M5 6q0-3 3-3h19v21H9v3h18v3H8q-3 0-3-3z"],
    ["#ffd447", "M17 6l2 5.5 5 2-5 2-2 5.5-2-5.5-5-2 5-2z"],
  ],
  "old-boot": [
    ["#8a684d", "M7 3h11v13l10 5q2 2 1 5H6z"],
    ["#4a3426", "M6 25h23v4H6z"],
  ],
  "tin-can": [
    ["#b9bdc5", "M8 6h16v23H8zM9 6l13-5 1 2z"],
    ["#c5624a", "M8 12h16v11H8z"],
  ],
  pondweed: [["#5a9e4e", "M14 30Q2 20 7 6q2 12 8 16Q11 10 18 1q-1 12 1 20 2-8 9-11-6 9-9 20z"]],
  "ink-bomb": [
    ["#c9a56b", "M20 9l5-5 2 2-5 5z"],
    ["#8f78e0", disc(14, 19, 11.5)],
    ["#2b1d57", disc(14, 19, 10)],
    ["#cdbfff", disc(10, 15, 2.5)],
    ["#ffd447", disc(27, 4, 3)],
  ],
  "freeze-ball": [
    ["#5cc4f2", disc(16, 16, 13)],
    [
      "#fff",
      "M15 6h2v8.3l7.2-4.2 1 1.8L18 16l7.2 4.1-1 1.8L17 17.7V26h-2v-8.3l-7.2 4.2-1-1.8L14 16l-7.2-4.1 1-1.8 7.2 4.2z",
    ],
  ],
  "line-cutter": [
    ["#dfe5ee", "M7 1l15 20-3 2-8-10zM25 1L10 21l3 2 8-10z"],
    ["#ff5a4d", disc(9, 25, 5.5) + disc(23, 25, 5.5)],
    ["#1b2238", disc(9, 25, 2.6) + disc(23, 25, 2.6)],
  ],
  "lucky-bait": [
    ["#3f9b3a", "M15 15h2q0 11 6 15h-4q-4-4-4-15z"],
    ["#6fdc55", disc(10, 9, 6) + disc(22, 9, 6) + disc(10, 20, 6) + disc(22, 20, 6)],
    ["#ffd447", disc(16, 14.5, 3.2)],
  ],
  "speed-bait": [["#ffd447", "M19 1L5 18h9l-3 13 16-19h-9z"]],
  "trap-float": [
    ["#ff5a4d", "M16 1l4 7 8-3-2 8 5 6H1l5-6-2-8 8 3z"],
    ["#4b4760", disc(16, 18, 9)],
    ["#58c7ff", "M1 22q4-4 7.5 0t7.5 0 7.5 0 7.5 0v7H1z"],
  ],
  "fish-beacon": [
    ["#1e9e78", "M16 8l7 18H9z"],
    ["#f4f1de", "M5 25h22l-3 5H8z"],
    ["#7dffc4", `${disc(16, 8, 5)}M2 3l7 3v3l-7 3zM30 3l-7 3v3l7 3z`],
  ],
  emerald: [
    ["#12a85c", "M10 4h12l8 9-14 16L2 13z"],
    ["#6cf5a8", "M10 4h12l-1 9-5 16-5-16z"],
  ],
};

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 32 32");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  for (const [fill, outline] of ICONS[name]) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("fill", fill);
    path.setAttribute("d", outline);
  }
  return picture;
}

export function paintIcon(
  pen: CanvasRenderingContext2D,
  name: IconName,
  x: number,
  y: number,
  size: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  for (const [fill, outline] of ICONS[name]) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(outline));
  }
  pen.restore();
}
