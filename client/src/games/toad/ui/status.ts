/** The figures round the edge of the screen: goal, clock, score, chain, health, breath and height. */
import { Bar, clock, el, figure, HealthBar, replay, type Shell, setText } from "playhall/hud";
import type { Cast, Figure } from "../cast";
import { FROG_COLOURS } from "../draw/palettes";
import { Mode } from "../motion/modes";
import { ticksIn } from "../motion/state";
import type { ActionName } from "../pilot";
import { type Client, Kind, type Shared } from "../protocol";
import { TEXT } from "../text";

const GAUGE = { width: 44, height: 360, topM: 440 };
const ENEMY_COLOURS = ["#c79bff", "#ff6478", "#7f96ff", "#ffd21f", "#ffffff"];
const cssColour = (seat: number) => `#${FROG_COLOURS[seat % FROG_COLOURS.length].toString(16)}`;

function goal(shared: Shared, cast: Cast, frog: Figure | undefined, tuneKey: string): string {
  if (shared.level === "practice") return tuneKey && TEXT.goals.practice(tuneKey);
  if (frog?.mode === Mode.TUMBLE) return TEXT.goals.tumble;
  if (frog && frog.mode < Mode.LAUNCH) return TEXT.goals.launch;
  if (shared.cleared) return TEXT.goals.land;
  const heron = [...cast.enemies.values()].find(({ kind }) => kind === Kind.HERON);
  return heron ? TEXT.goals.heron(heron.armour) : TEXT.goals.swarm(shared.beaten, shared.needed);
}

export class Status {
  private readonly stage = el("span", "toad-stage");
  private readonly goal = el("strong", "toad-goal");
  private readonly heading = el("div", "toad-heading hud-panel", this.stage, this.goal);
  private readonly score = el("div", "toad-score hud-big hud-panel");
  private readonly friends = el("div", "toad-friends");
  private readonly multiplier = el("strong");
  private readonly chainNote = el("span");
  private readonly chain = el("div", "toad-chain hud-panel", this.multiplier, this.chainNote);
  private readonly health = new HealthBar();
  private readonly breath = new Bar(TEXT.breath, "#1385a3");
  private readonly gauge = Object.assign(el("canvas"), { width: GAUGE.width, height: GAUGE.height });
  private readonly metres = el("span");
  private readonly height = el("div", "toad-height", this.gauge, this.metres);
  private shownFrogs: Shared["frogs"] | null = null;
  private shownChain = 0;

  constructor(
    private readonly shell: Shell<ActionName>,
    private readonly client: Client,
  ) {
    const { corners } = shell;
    corners.top.append(this.heading);
    corners.topRight.append(this.score, this.friends);
    corners.left.append(this.chain);
    corners.right.append(Object.assign(this.height, { role: "img", ariaLabel: TEXT.height }));
    corners.bottomLeft.append(this.breath.element, this.health.element);
  }

  update(cast: Cast, followed: Figure | undefined): void {
    const { shared, own } = this.client;
    const { course, tuning } = shared;
    const standing = shared.frogs[followed?.seat ?? -1];
    const stage = course.stages.length > 1 ? ` · ${TEXT.stage(shared.stage + 1, course.stages.length)}` : "";
    this.heading.hidden = shared.level === "tutorial" || shared.summary !== null;
    const par = shared.time_s < course.par_s ? ` · ${TEXT.par(clock(course.par_s))}` : "";
    setText(this.stage, `${course.title}${stage} · ${clock(shared.time_s)}${par}`);
    setText(
      this.goal,
      goal(shared, cast, followed, this.client.mine.in_charge ? this.shell.input.label("tune") : ""),
    );
    setText(this.score, standing ? figure(standing.score) : "");
    this.health.element.hidden = this.score.hidden = !standing;
    this.health.set(standing?.health ?? 0, tuning.combat.health);
    this.breath.element.hidden = !own || !tuning.motion.breath_limited;
    this.breath.set(1 - (own?.breath_spent ?? 0) / ticksIn(tuning.motion.breath_s), TEXT.breath);
    this.showChain(standing?.chain ?? 0, tuning.score.chain_limit);
    if (shared.frogs !== this.shownFrogs) this.showFriends(shared.frogs, followed?.seat);
    this.height.hidden = !followed || followed.mode < Mode.LAUNCH;
    if (followed && !this.height.hidden) this.showHeight(cast, followed);
  }

  private showChain(kills: number, limit: number): void {
    this.chain.hidden = kills < 2;
    if (kills === this.shownChain) return;
    this.shownChain = kills;
    setText(this.multiplier, `×${Math.min(kills, limit)}`);
    setText(this.chainNote, TEXT.chain(kills));
    replay(this.chain);
  }

  private showFriends(frogs: Shared["frogs"], followed: number | undefined): void {
    this.shownFrogs = frogs;
    const others = Object.entries(frogs).filter(([seat]) => Number(seat) !== followed);
    const rows = others
      .sort(([, a], [, b]) => b.score - a.score)
      .map(([seat, { name, score }]) => {
        const label = el("span", "", name);
        label.style.color = cssColour(Number(seat));
        return el("div", "", label, figure(score));
      });
    this.friends.replaceChildren(...rows);
  }

  /** A side view of the sky: the frog against the enemies still above and below it. */
  private showHeight(cast: Cast, followed: Figure): void {
    const pen = this.gauge.getContext("2d");
    if (!pen) return;
    const { width, height, topM } = GAUGE;
    const level = (metres: number) => 12 + (height - 24) * (1 - Math.min(1, metres / topM));
    const dot = (x: number, metres: number, radius: number, colour: string) => {
      pen.beginPath();
      pen.arc(x, level(metres), radius, 0, 2 * Math.PI);
      pen.fillStyle = colour;
      pen.fill();
    };
    pen.clearRect(0, 0, width, height);
    for (const { id, kind, y } of cast.enemies.values())
      dot(11 + ((id * 7) % 23), y, kind === Kind.HERON ? 9 : 4, ENEMY_COLOURS[kind]);
    pen.fillStyle = "#fff";
    pen.fillRect(0, level(followed.position.y) - 2, width, 4);
    dot(width / 2, followed.position.y, 10, "#fff");
    dot(width / 2, followed.position.y, 7.5, cssColour(followed.seat));
    setText(this.metres, TEXT.metres(Math.max(0, followed.position.y)));
  }
}
