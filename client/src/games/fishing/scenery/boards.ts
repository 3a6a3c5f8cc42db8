/** The signs that are clicked, and the notice boards that explain the game. */
import { clock } from "playhall/hud";
import { box, mirrored, model, type Point, type Stage } from "playhall/scene";
import { CanvasTexture, Group, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import { secondsTo } from "../clocks";
import { paintIcon } from "../icons";
import { WOOD } from "../palette";
import type { Lake, Prize, Settings, Sign } from "../protocol";
import { CATCHES, TEXT } from "../strings";

/** wizard.py has the same height, for the sign that an admin points at. */
const SIGN_BOARD_M = 1.7;
const SIGN_M = [2.9, 1.9] as const;
const NOTICE_M = [5, 3.1] as const;
const VALUE_ROWS = 6;
const PIXELS_PER_M = 160;
const SIGN_PAINT = { join: "#1f8a4c", leave: "#a8433a" };
const CREAM = "#fff6dd";
const DISPLAY = '"Lilita One", sans-serif';
const BODY = "Nunito, sans-serif";

export const signCentre = ({ at: [x, z] }: Sign): Point => ({ x, y: SIGN_BOARD_M, z });

/** A painted surface that any number of boards may show. */
class Face {
  readonly pen: CanvasRenderingContext2D;
  private readonly material: MeshBasicMaterial;
  private readonly texture: CanvasTexture;

  constructor(private readonly size_m: readonly [number, number]) {
    const [width, height] = size_m.map((metres) => metres * PIXELS_PER_M);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.texture = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 2 });
    this.material = new MeshBasicMaterial({ map: this.texture });
  }

  clear(paint: string): void {
    this.pen.fillStyle = paint;
    this.pen.fillRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
    this.texture.needsUpdate = true;
  }

  /** Centred unless `x` is given. */
  write(text: string, y: number, font: string, colour = CREAM, x?: number): void {
    const { pen } = this;
    Object.assign(pen, { font, fillStyle: colour, textAlign: x === undefined ? "center" : "left" });
    pen.fillText(text, x ?? pen.canvas.width / 2, y, pen.canvas.width - (x ?? 24) - 24);
  }

  /** Painted on both sides, on two posts. */
  board(centre_m: number): Group {
    const [width, height] = this.size_m;
    const frame = model([
      box([width + 0.24, height + 0.24, 0.14], WOOD.pale, { at: [0, centre_m, 0] }),
      box([width + 0.7, 0.12, 0.6], WOOD.dark, { at: [0, centre_m + height / 2 + 0.18, 0] }),
      mirrored(
        box([0.2, centre_m + height / 2, 0.2], WOOD.dark, {
          at: [width / 2 + 0.16, (centre_m + height / 2) / 2, 0],
        }),
      ),
    ]);
    const sides = [0, Math.PI].map(
      (turn) =>
        new Mesh(new PlaneGeometry(width, height).translate(0, centre_m, 0.08).rotateY(turn), this.material),
    );
    return new Group().add(frame, ...sides);
  }
}

export class Boards {
  private readonly signFaces = { join: new Face(SIGN_M), leave: new Face(SIGN_M) };
  private readonly notices = {
    how: new Face(NOTICE_M),
    values: new Face(NOTICE_M),
    tips: new Face(NOTICE_M),
  };
  private readonly posts: Record<Sign["kind"], Group[]> = { join: [], leave: [] };
  private paintedState = "";
  private paintedSettings: Settings | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly lake: Lake,
  ) {
    for (const { shape, name, centre, yaw } of lake.level.props) {
      if (shape !== "board") continue;
      const board = this.notices[name as keyof Boards["notices"]].board(2.3);
      board.position.set(centre[0], 0, centre[2]);
      board.rotation.y = yaw;
      stage.scene.add(board);
    }
    const fonts = [`40px ${DISPLAY}`, `800 40px ${BODY}`].map((font) => document.fonts.load(font));
    void Promise.allSettled(fonts).then(() => {
      [this.paintedState, this.paintedSettings] = ["", null];
    });
  }

  draw(signs: readonly Sign[], pointedAt: number | null): void {
    const used = { join: 0, leave: 0 };
    signs.forEach(({ kind, at: [x, z, yaw] }, index) => {
      const post = this.posts[kind][used[kind]++] ?? this.newPost(kind);
      post.position.set(x, 0, z);
      post.rotation.y = yaw;
      post.scale.setScalar(index === pointedAt ? 1.07 : 1);
    });
    for (const kind of ["join", "leave"] as const)
      for (const [index, post] of this.posts[kind].entries()) post.visible = index < used[kind];
    this.paintSigns();
    if (this.paintedSettings !== this.lake.shared.settings) this.paintNotices(this.lake.shared.settings);
  }

  private newPost(kind: Sign["kind"]): Group {
    const post = this.signFaces[kind].board(SIGN_BOARD_M);
    this.posts[kind].push(post);
    this.stage.scene.add(post);
    return post;
  }

  private paintSigns(): void {
    const lines = liveState(this.lake);
    if (this.paintedState === String(lines)) return;
    this.paintedState = String(lines);
    for (const kind of ["join", "leave"] as const) {
      const face = this.signFaces[kind];
      face.clear(SIGN_PAINT[kind]);
      face.write(TEXT.signs[kind], 130, `132px ${DISPLAY}`);
      face.write(lines[0], 208, `64px ${DISPLAY}`, "#ffe066");
      face.write(lines[1], 272, `800 48px ${BODY}`);
    }
  }

  private paintNotices(settings: Settings): void {
    this.paintedSettings = settings;
    const { how, values, tips } = this.notices;
    const titles = [
      [how, TEXT.howTitle],
      [values, TEXT.valuesTitle],
      [tips, TEXT.tipsTitle],
    ] as const;
    for (const [face, title] of titles) {
      face.clear("#24443f");
      face.write(title, 92, `84px ${DISPLAY}`, "#ffe066");
    }
    for (const [face, lines] of [
      [how, TEXT.how(settings)],
      [tips, TEXT.tips(settings)],
    ] as const)
      for (const [row, line] of lines.entries())
        face.write(line, 185 + row * 86, `800 46px ${BODY}`, CREAM, 28);
    const prizes = Object.entries(settings.catches.points);
    // A longer list is squeezed into the same board.
    values.pen.setTransform(1, 0, 0, Math.min(1, VALUE_ROWS / prizes.length), 0, 110);
    prizes.forEach(([name, points], row) => {
      const y = 50 + row * 62;
      paintIcon(values.pen, name as Prize, 70, y - 50, 64);
      values.write(CATCHES[name as Prize], y, `800 48px ${BODY}`, CREAM, 160);
      values.write(String(points), y, `56px ${DISPLAY}`, "#ffe066", 660);
    });
    values.pen.resetTransform();
  }
}

/** The two lines on every sign. */
export function liveState(lake: Lake): [string, string] {
  const { phase, until, people, settings } = lake.shared;
  const joined = Object.values(people).filter((person) => person.joined).length;
  const left_s = secondsTo(lake, until);
  const [needed, bots] = [
    settings.game["min-players"],
    Object.values(people).filter(({ bot }) => bot).length,
  ];
  if (phase === "waiting")
    return [
      TEXT.waiting,
      !joined && bots >= Math.max(1, needed - 1) ? TEXT.botsReady(bots) : TEXT.needed(joined, needed),
    ];
  return [
    phase === "running" ? TEXT.timeLeft(clock(left_s)) : TEXT.startsIn(Math.ceil(left_s)),
    TEXT.anglers(joined),
  ];
}
