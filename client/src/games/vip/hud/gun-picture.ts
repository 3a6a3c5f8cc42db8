import { el } from "playhall/hud";
import { model } from "playhall/scene";
import { GUNS, type GunName } from "playhall/shooter";
import { Box3, Color, Vector3 } from "three";

const [WIDTH_PX, HEIGHT_PX] = [280, 110];

/** A gun's own model from the side, painted from its far faces to its near ones. */
export function gunPicture(name: GunName): HTMLCanvasElement {
  const canvas = Object.assign(el("canvas"), { width: WIDTH_PX, height: HEIGHT_PX });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { geometry } = model(GUNS[name].parts);
  const { position, color } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
  const faces = Array.from({ length: position.count / 3 }, (_, face) => ({
    corners: [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(position, face * 3 + corner)),
    colour: new Color().fromBufferAttribute(color, face * 3).getStyle(),
  }));
  const bounds = new Box3().setFromPoints(faces.flatMap(({ corners }) => corners));
  const [size, centre] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const scale = 0.94 * Math.min(WIDTH_PX / size.z, HEIGHT_PX / size.y);
  const nearness = ({ corners }: (typeof faces)[number]) => corners[0].x + corners[1].x + corners[2].x;
  for (const { corners, colour } of faces.sort((a, b) => nearness(a) - nearness(b))) {
    pen.beginPath();
    for (const { y, z } of corners)
      pen.lineTo(WIDTH_PX / 2 - (z - centre.z) * scale, HEIGHT_PX / 2 - (y - centre.y) * scale);
    pen.closePath();
    pen.fillStyle = pen.strokeStyle = colour;
    pen.fill();
    pen.stroke();
  }
  return canvas;
}
