const SLOW_S = 1 / 40;
const QUICK_S = 1 / 55;
const LOWEST = 0.5;
const STEP = 0.125;
const WINDOW_S = 1;
/** One long gap is a hidden tab or a shader being compiled, and counts as no more than this. */
const LONGEST_S = 0.25;

/** The share of full resolution to draw at: it drops while frames are slow and creeps back once they are not. */
export class Resolution {
  share = 1;
  private frames = 0;
  private elapsed_s = 0;
  private quickWindows = 0;
  private patience = 3;

  frame(dt_s: number): void {
    this.frames += 1;
    this.elapsed_s += Math.min(dt_s, LONGEST_S);
    if (this.elapsed_s < WINDOW_S) return;
    const mean_s = this.elapsed_s / this.frames;
    this.frames = this.elapsed_s = 0;
    this.quickWindows = mean_s < QUICK_S ? this.quickWindows + 1 : 0;
    if (mean_s > SLOW_S) this.share = Math.max(LOWEST, this.share - STEP);
    else if (this.quickWindows >= this.patience && this.share < 1) {
      this.share += STEP;
      this.quickWindows = 0;
      // Each rise waits longer, so a machine on the edge does not flicker between two sizes.
      this.patience = Math.min(60, this.patience * 2);
    }
  }
}
