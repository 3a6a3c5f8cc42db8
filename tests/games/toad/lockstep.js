// Runs before the page. Frames are drawn only when the test asks, at times that it chooses.
(() => {
  let nowMs = 1000;
  let waiting = [];
  let painting = true;
  let received = 0;
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  document.hasFocus = () => true;

  // Painting in software is slow, so most frames do everything but that.
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    "clear",
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    const real = gl[name];
    gl[name] = function (...parameters) {
      if (painting) real.apply(this, parameters);
    };
  }
  // With no fence to wait for, the stage never skips a frame to let the last picture finish.
  gl.fenceSync = () => null;

  window.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (typeof data !== "string") received += 1;
      });
    }
  };

  const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
  navigator.getGamepads = () => [pad];

  window.lockstep = {
    pad,
    received: () => received,
    async frame(ticks, paint, snapshots) {
      while (received < snapshots) await new Promise((resolve) => setTimeout(resolve, 1));
      // The extra hair keeps rounding from costing a tick.
      nowMs += ticks * (1000 / 60 + 1e-6);
      painting = paint;
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) callback(nowMs);
    },
  };
})();
