import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Renderer, Ticker } from "pixi.js";

const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

function hasGraphicsCard(): boolean {
  const gl = document.createElement("canvas").getContext("webgl");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return !!gl && !SOFTWARE.test(name);
}

/** Without a graphics card a 2D canvas draws the board several times faster than WebGL does. */
export async function createRenderer(): Promise<Renderer> {
  const renderer = await autoDetectRenderer({
    preference: hasGraphicsCard() ? ["webgl", "canvas"] : ["canvas"],
    backgroundAlpha: 0,
    antialias: false,
    skipExtensionImports: true,
  });
  // The board draws on demand. Pixi's own ticker would wake the page for every frame of the screen.
  Ticker.system.stop();
  return renderer;
}
