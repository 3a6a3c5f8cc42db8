import { expect, it } from "vitest";
import { Camera } from "../../src/games/wars/board/camera";

function cameraOn(columns, rows, [width, height], ratio = 1, smallestTilePx = 0) {
  const camera = new Camera(16);
  camera.setScreen(width, height, ratio);
  camera.setMap(columns, rows);
  camera.fit(smallestTilePx);
  return camera;
}

it.each([1, 1.25, 1.5, 2, 2.625, 3])("fits at the largest whole zoom at pixel ratio %d", (ratio) => {
  const { zoom, tilePx, top } = cameraOn(18, 18, [960, 720], ratio);
  expect(Number.isInteger(zoom)).toBe(true);
  expect(18 * tilePx).toBeLessThanOrEqual(720);
  expect(18 * (tilePx + 16 / ratio)).toBeGreaterThan(720);
  expect(top).toBeCloseTo((720 - 18 * tilePx) / 2);
});

it("keeps tiles large enough for a finger", () => {
  expect(cameraOn(30, 30, [360, 480], 3, 30).tilePx).toBe(32);
});

it("zooms about the pointer", () => {
  const camera = cameraOn(100, 100, [960, 720]);
  const pointer = { x: 200, y: 610 };
  const tile = camera.tileAt(pointer);
  camera.zoomTo(4.3, pointer);
  expect([camera.zoom, camera.tileAt(pointer)]).toEqual([4, tile]);
});

it("can show every corner of the largest map, and cannot lose it", () => {
  const camera = cameraOn(100, 100, [360, 480], 2, 30);
  for (const corner of [
    [0, 0],
    [99, 0],
    [99, 99],
  ]) {
    camera.reveal(corner);
    const { x, y } = camera.cornerOf(corner);
    expect(x >= 0 && y >= 0 && x + camera.tilePx <= 360 && y + camera.tilePx <= 480).toBe(true);
  }
  camera.panBy(1e6, -1e6);
  expect(camera.tileAt({ x: 180, y: 240 })).not.toBeNull();
});

it("holds still for a tile that is already in view", () => {
  const camera = cameraOn(18, 18, [600, 600]);
  camera.reveal([17, 0]);
  expect([camera.left, camera.top]).toEqual([12, 12]);
});

it("lets a map that only just fits be dragged out from under the corner's buttons", () => {
  const camera = cameraOn(18, 18, [580, 580]);
  camera.panBy(100, 100);
  expect([camera.left, camera.top]).toEqual([56, 56]);
});
