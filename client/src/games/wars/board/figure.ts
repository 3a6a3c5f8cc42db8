import { Container, Sprite } from "pixi.js";
import { type Art, type Icon, type Picture, TILE } from "../art";
import type { Piece } from "./scene";
import type { Sheet } from "./sheet";

const BADGE_PX = 8;
const FRAMES_PER_BADGE = 3;

/** One unit on the board: its body, its health and one badge. */
export class Figure extends Container {
  readonly body = new Sprite({ x: TILE / 2, anchor: { x: 0.5, y: 0 } });
  private readonly health = new Sprite({ x: TILE - BADGE_PX, y: TILE - BADGE_PX });
  private readonly badge = new Sprite({ y: TILE - BADGE_PX });

  constructor(
    private readonly art: Art,
    private readonly sheet: Sheet,
    public piece: Piece,
  ) {
    super();
    this.addChild(this.body, this.badge, this.health);
    this.become(piece, 0);
  }

  become(piece: Piece, frame: number): void {
    this.piece = piece;
    this.position.set(piece.at[0] * TILE, piece.at[1] * TILE);
    this.face(piece.facesLeft ? -1 : 1);
    this.visible = true;
    this.body.alpha = piece.badges?.includes("hidden") ? 0.65 : 1;
    this.animate(frame);
  }

  face(dx: number): void {
    if (dx !== 0) this.body.scale.x = Math.sign(dx);
  }

  animate(frame: number): void {
    const { type, country, hp, waited, charged, badges = [] } = this.piece;
    const show = (sprite: Sprite, picture: Picture | null) => {
      sprite.visible = picture !== null;
      if (picture) sprite.texture = this.sheet.frames(picture)[frame % picture.frames.length];
    };
    const badge = badges[Math.floor(frame / FRAMES_PER_BADGE) % badges.length];
    show(this.body, this.art.unit(type, country, waited, charged && frame % 4 < 2));
    show(
      this.health,
      hp !== null && hp >= 10 ? null : this.art.icon(hp ? (`hp${hp}` as Icon) : "hp_unknown"),
    );
    show(this.badge, badge ? this.art.icon(badge, country) : null);
  }
}
