const JUMP_COUNTS = 350;
const JUMP_RATIO = 8;

/** Drops the huge one-event moves that some browsers report under pointer lock. A real flick builds up. */
export class JumpFilter {
  private last = 0;

  accepts(dx: number, dy: number): boolean {
    const size = Math.hypot(dx, dy);
    const sudden = size > JUMP_COUNTS && size > this.last * JUMP_RATIO;
    this.last = size;
    return !sudden;
  }
}

/** Asks for raw input, then for an ordinary lock. Just after Escape both are refused, and a later click asks again. */
export async function lockPointer(element: HTMLElement): Promise<void> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    if ((error as Error).name === "NotSupportedError")
      await element.requestPointerLock()?.catch(() => undefined);
  }
}
