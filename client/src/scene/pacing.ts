const SLOW_MS = 100;

/**
 * Without a graphics card, pictures queue up faster than they are drawn, and the page's messages and input
 * wait behind them. This holds each picture back until the last is done, and rests after a slow one.
 */
export class Pacing {
  private fence: WebGLSync | null = null;
  private began_ms = 0;
  private restUntil_ms = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get busy(): boolean {
    const { gl, fence } = this;
    const now_ms = performance.now();
    if (fence) {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
      const took_ms = now_ms - this.began_ms;
      this.restUntil_ms = took_ms > SLOW_MS ? now_ms + Math.min(took_ms, 500) : 0;
      gl.deleteSync(fence);
      this.fence = null;
    }
    return now_ms < this.restUntil_ms;
  }

  drew(): void {
    this.began_ms = performance.now();
    this.fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
  }

  /** A fence dies with its context. */
  forget(): void {
    this.fence = null;
  }
}
