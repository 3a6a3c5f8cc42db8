/** Marks that follow things in the world: the lock, warnings, what a croak reveals, and the way to go. */
import { el, type Shell, setText } from "playhall/hud";
import type { Point } from "playhall/scene";
import { MathUtils, Vector3 } from "three";
import type { Cast, Figure } from "../cast";
import { WAVE_MPS } from "../draw/voice";
import { aerial, Grip, grappling, Mode } from "../motion/modes";
import { landing } from "../picture";
import type { ActionName } from "../pilot";
import { Act, type Enemy, goalOf, Kind, nearest, type Shared } from "../protocol";
import { TEXT } from "../text";
import "./signs.css";

const CROAK_REACH_M = 110;
const WARNED_M = 65;
const LABEL_PX = { width: 140, height: 60 };

/** Beyond this many of the nearest, a revealed enemy gets a small ring and no more. */
const DETAILED = 5;

export class Signs {
  private waveM = 0;

  constructor(private readonly shell: Shell<ActionName>) {}

  update(
    shared: Shared,
    cast: Cast,
    frog: Figure | undefined,
    offered: number | undefined,
    dtS: number,
  ): void {
    for (const { seat, position } of cast.frogs.values()) {
      const marking = {
        className: "toad-name",
        text: shared.frogs[seat]?.name ?? "",
        keepOnScreen: true,
        givesWay: true,
      };
      if (seat !== frog?.seat) this.shell.markers.place(`frog ${seat}`, position, marking);
    }
    if (!frog || shared.summary) return;
    this.waveM = frog.croaking ? Math.min(CROAK_REACH_M, this.waveM + WAVE_MPS * dtS) : 0;
    const enemies = [...cast.enemies.values()]
      .filter(({ grip }) => grip !== Grip.ABSENT)
      .sort((a, b) => frog.position.distanceTo(a) - frog.position.distanceTo(b));
    // In a swarm only the nearest of each kind is named; the rest show just their health.
    const named = new Set<number>();
    const labelled: Point[] = frog.target ? [frog.target] : [];
    for (const enemy of enemies) {
      const locked = enemy.id === frog.target?.id;
      if (grappling(frog.mode)) break;
      const revealed = frog.position.distanceTo(enemy) < this.waveM;
      const far = !locked && named.has(enemy.kind) && enemies.indexOf(enemy) >= DETAILED;
      const first = !named.has(enemy.kind) && frog.target?.kind !== enemy.kind;
      const names = revealed && (locked || (first && this.clearOf(labelled, enemy)));
      if (names && this.shell.stage.sees(enemy, 0)) {
        named.add(enemy.kind);
        labelled.push(enemy);
      }
      const warns =
        (enemy.act === Act.WARN || enemy.act === Act.CHARGE) && frog.position.distanceTo(enemy) < WARNED_M;
      const flags = { locked, revealed, far: far && revealed, names, warns, offered: enemy.id === offered };
      if (Object.values(flags).some(Boolean)) this.tag(enemy, flags, shared);
    }
    if (!frog.target) this.guide(shared, frog, enemies, labelled);
  }

  /** Whether words at this point would miss those at the others. */
  private clearOf(labelled: readonly Point[], point: Point): boolean {
    const { camera, size } = this.shell.stage;
    const onScreen = (at: Point) => new Vector3().copy(at).project(camera);
    return labelled.every((other) => {
      const { x, y } = onScreen(other).sub(onScreen(point));
      return (
        (Math.abs(x) * size.width) / 2 > LABEL_PX.width || (Math.abs(y) * size.height) / 2 > LABEL_PX.height
      );
    });
  }

  private tag(enemy: Enemy, flags: Record<string, boolean>, shared: Shared): void {
    const { markers, stage, input } = this.shell;
    const { kind, armour } = enemy;
    const { health, radius_m } = shared.tuning.species[kind];
    const className = ["toad-tag", ...Object.keys(flags).filter((flag) => flags[flag])].join(" ");
    const keepOnScreen = flags.locked || flags.warns || flags.offered;
    const tag = markers.place(`enemy ${enemy.id}`, enemy, { className, keepOnScreen });
    if (!tag.hasChildNodes()) {
      const words = el("div", "toad-words", el("div", "toad-health"), el("strong"), el("span"));
      tag.append(el("i", "toad-reticle"), el("kbd"), el("b", "", "!"), words);
    }
    const [, key, , words] = tag.children as unknown as HTMLElement[];
    const [, name, weakness] = words.children as unknown as HTMLElement[];
    const weakPoints = shared.course.stages[shared.stage].heron?.weak_points ?? 1;
    const share = kind === Kind.HERON ? armour / weakPoints : enemy.health / health;
    const halfViewM =
      stage.camera.position.distanceTo(enemy) * Math.tan(MathUtils.degToRad(stage.camera.fov / 2));
    const radiusPx = MathUtils.clamp(((radius_m * 1.35) / halfViewM) * (stage.size.height / 2), 11, 70);
    tag.style.setProperty("--radius", `${Math.round(radiusPx)}px`);
    tag.style.setProperty("--health", `${Math.round(share * 100)}%`);
    setText(key, input.label("lock"));
    setText(name, kind === Kind.HERON ? TEXT.enemies[kind] : `${TEXT.enemies[kind]} ${enemy.health}`);
    setText(weakness, kind === Kind.BEETLE && !armour ? TEXT.bareBeetle : TEXT.weaknesses[kind]);
  }

  private guide(shared: Shared, frog: Figure, enemies: readonly Enemy[], labelled: readonly Point[]): void {
    const { position, mode, seat } = frog;
    const { course, stage, tuning, level } = shared;
    const sign = (name: keyof typeof TEXT.signs, at: Point) => {
      if (!this.clearOf(name === "swarm" ? [...labelled, position] : labelled, at)) return;
      const text = `${TEXT.signs[name]} ${TEXT.metres(position.distanceTo(at))}`;
      this.shell.markers.place(name, at, { className: `toad-sign ${name}`, text, keepOnScreen: true });
    };
    const [lotusX, lotusZ] = (nearest(course.islands, position) ?? course.islands[0]).at;
    const lotus = { x: lotusX, y: 2.5, z: lotusZ };
    const [x, z] = goalOf(shared).at;
    const draft = nearest(course.stages[stage].updrafts, position);
    const updraft =
      draft && position.y > draft.bottom_m ? { x: draft.at[0], y: position.y - 20, z: draft.at[1] } : null;
    const lifted =
      draft && updraft && Math.hypot(updraft.x - position.x, updraft.z - position.z) < draft.radius_m;
    if (mode <= Mode.DROP && position.distanceTo(lotus) > 5) sign("lotus", lotus);
    if (!aerial(mode)) return;
    const glideM = (enemy: Enemy) =>
      ((position.y - enemy.y) * tuning.motion.lean_mps) / tuning.motion.fall_mps;
    const withinGlide = (enemy: Enemy) =>
      Math.hypot(enemy.x - position.x, enemy.z - position.z) < glideM(enemy) + 30;
    const next =
      enemies.find(({ kind }) => kind === Kind.HERON && level !== "practice") ?? enemies.find(withinGlide);
    const tutorial = level === "tutorial";
    const wantsHeight = tutorial ? shared.frogs[seat]?.lesson === "updraft" : !next || !withinGlide(next);
    // From just above, the island's own ring says it, and a sign would sit on the frog.
    const overGoal = Math.hypot(x - position.x, z - position.z) < 10 && position.y < 150;
    if (landing(shared, seat)) {
      if (!overGoal) sign("goal", { x, y: 0, z });
    } else if (wantsHeight && updraft) {
      if (!lifted) sign("updraft", updraft);
    } else if (wantsHeight || (tutorial && position.y < 120)) sign("lotus", lotus);
    else if (next && !tutorial && position.distanceTo(next) > tuning.motion.lock_range_m)
      sign(next.kind === Kind.HERON ? "heron" : "swarm", next);
  }
}
