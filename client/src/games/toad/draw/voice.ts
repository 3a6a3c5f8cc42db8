/** What a frog's voice looks like: the croak's wave, and the stream of Sonic Lashes. */
import { audio } from "playhall/audio";
import type { Effects, Stage } from "playhall/scene";
import { BackSide, IcosahedronGeometry, Mesh, MeshBasicMaterial, Vector3 } from "three";
import type { Figure } from "../cast";
import { SOUNDS } from "../sounds";

export const WAVE_MPS = 95;
const WAVE_S = 0.85;
const RING_GAP_M = 3.2;
const LASH = 0x9ffcff;

export class Voice {
  private readonly shell: Mesh<IcosahedronGeometry, MeshBasicMaterial>;
  private waveS = WAVE_S;
  private readonly lashedS = new Map<number, number>();

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    const net = {
      color: 0xfff7a8,
      wireframe: true,
      transparent: true,
      depthWrite: false,
      side: BackSide,
      fog: false,
    };
    this.shell = new Mesh(new IcosahedronGeometry(1, 5), new MeshBasicMaterial(net));
    stage.scene.add(this.shell);
    stage.beforeDraw((dtS) => {
      this.waveS += Math.min(dtS, 0.1);
      this.shell.visible = this.waveS < WAVE_S;
      this.shell.scale.setScalar(1 + this.waveS * WAVE_MPS);
      this.shell.material.opacity = 0.8 * (1 - this.waveS / WAVE_S);
    });
  }

  croak({ position, velocity }: Figure): void {
    this.waveS = 0;
    this.shell.position.copy(position);
    // The rings start where a falling frog is about to be, so that they spread in front of the camera.
    for (const [index, radiusM] of [6, 10, 15].entries())
      this.effects.ripple(
        position.clone().addScaledVector(velocity, 0.3 * (index + 1)),
        radiusM,
        0xfff07a,
        0.5 + 0.2 * index,
      );
    audio.play(SOUNDS.croak, { at: position, range_m: 160 });
  }

  lash({ seat, position, target }: Figure, everyS: number, timeS: number): void {
    if (!target) return;
    const line = new Vector3().subVectors(target, position);
    const lengthM = line.length();
    const along = (metres: number) => position.clone().addScaledVector(line, metres / lengthM);
    for (let metres = 0.8 + ((timeS * 45) % RING_GAP_M); metres < lengthM; metres += RING_GAP_M)
      this.effects.ring(along(metres), 0.45 + Math.min(1.3, metres * 0.06), LASH, line);
    const side = new Vector3(line.z, 0, -line.x + 1e-6).normalize();
    const whip = (step: number) =>
      along((step / 24) * lengthM).addScaledVector(
        side,
        0.7 * Math.sin((step / 24) * Math.PI) * Math.sin(step * 1.1 - timeS * 34),
      );
    for (let step = 0; step < 24; step++)
      this.effects.line(whip(step), whip(step + 1), step % 2 ? 0xffffff : LASH, 0.1);
    if (timeS - (this.lashedS.get(seat) ?? 0) < everyS) return;
    this.lashedS.set(seat, timeS);
    audio.play(SOUNDS.lash, { at: position, range_m: 120 });
  }
}
