/** The top of the screen: the wave or the wait for it, what it will bring, and the boss's health. */
import { Bar, el, redraw, replay, setText } from "playhall/hud";
import { TICKS_PER_S } from "playhall/world";
import type { ArenaShell, ArenaWorld, Breed, EnemyRow } from "./protocol";
import { BREEDS, TEXT } from "./text";

export class Heading {
  private readonly title = el("strong", "hud-big");
  private readonly status = el("span");
  private readonly advice = el("div", "arena-advice hud-panel");
  private readonly boss = new Bar(TEXT.boss);

  constructor(
    shell: ArenaShell,
    private readonly world: ArenaWorld,
  ) {
    this.boss.element.classList.add("arena-boss");
    shell.corners.top.append(
      el("div", "arena-wave", this.title, this.status),
      this.advice,
      this.boss.element,
    );
    world.onEvent((event) => event.type === "wave" && replay(this.title));
  }

  update(): void {
    const { wave, left, rest_ends, clock, paused, coming = [] } = this.world.shared;
    const resting = rest_ends !== null;
    const wait_s = Math.ceil(((rest_ends ?? clock) - clock) / TICKS_PER_S);
    setText(this.title, resting ? TEXT.nextWave(wave + 1, wait_s) : TEXT.wave(wave));
    setText(
      this.status,
      paused ? TEXT.paused : !resting ? TEXT.left(left) : wave ? TEXT.cleared(wave) : TEXT.ready,
    );
    this.status.classList.toggle("good", resting && wave > 0 && !paused);
    // Advice is for the rest: in a fight it would cover what it describes.
    const scoring = resting && wave === 1;
    this.advice.hidden = coming.length === 0 && !scoring;
    redraw(this.advice, [coming, scoring], () => [
      ...coming.map((breed) => el("p", "", el("b", "warn", `${BREEDS[breed].name}: `), BREEDS[breed].advice)),
      scoring && el("p", "", TEXT.firstHint),
    ]);
    this.showBoss();
  }

  private showBoss(): void {
    const { kinds, legs: mostLegs } = this.world.shared;
    const rows = [...this.world.rows<EnemyRow>("enemies").values()];
    const legs = rows.filter((row) => kinds[row.kind] === "leg");
    const boss = rows.find((row) => row.boss);
    this.boss.element.hidden = !boss;
    if (!boss) return;
    const standing = legs.reduce((sum, leg) => sum + leg.health, 0) / mostLegs;
    const { name } = BREEDS[kinds[boss.kind] as Breed];
    this.boss.set(
      (boss.fallen ? boss.health : standing) / 100,
      `${name} · ${boss.fallen ? TEXT.core : TEXT.legs(legs.length)}`,
    );
    this.boss.element.classList.toggle("armoured", !boss.fallen);
  }
}
