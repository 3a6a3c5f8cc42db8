import { audio } from "playhall/audio";
import { el, Log, Prompt, setText } from "playhall/hud";
import type { VipShell } from "../controls";
import { news } from "../news";
import type { Own } from "../own";
import type { Deployed, Fiesta } from "../protocol";
import { placeSigns } from "../signs";
import { TEXT } from "../strings";
import { Headline } from "./headline";
import { Minimap } from "./minimap";
import { Score } from "./score";
import { Vitals } from "./vitals";

const LOW_MAGAZINE = 0.25;

/** Everything that stays on screen during play. */
export class Display {
  private readonly headline = new Headline();
  private readonly score = new Score();
  private readonly vitals = new Vitals();
  private readonly log = new Log(4);
  private readonly sighted = el("div", "vip-sighted");
  private readonly prompt = new Prompt();
  private readonly minimap: Minimap;
  private seat: number | undefined;
  private deploys: number | undefined;

  constructor(
    private readonly shell: VipShell,
    private readonly world: Fiesta,
    private readonly own: Own,
  ) {
    const { corners } = shell;
    this.minimap = new Minimap(world);
    this.deploys = world.mine.deploys;
    corners.top.append(this.headline.element);
    corners.topRight.append(this.minimap.element, this.log.element);
    corners.bottomLeft.append(this.score.element);
    corners.bottomRight.append(this.vitals.element);
    corners.centre.append(this.sighted, this.prompt.element);
    world.onEvent((event) => {
      const line = news(event, world.shared, this.seat, this.team);
      if (line) this.log.add(line.text, line.tone);
      if (line?.sound) audio.play(line.sound);
    });
    this.seat = shell.watching ? undefined : world.connection.viewer;
  }

  private get team(): number | undefined {
    return this.world.shared.players[this.seat ?? -1]?.team;
  }

  /** `seat` is the viewer's, or the one that a spectator follows; `eyes` is the one that the camera is in. */
  update(seat: number | undefined, eyes: number | undefined): void {
    this.seat = seat;
    const { shell, world, team } = this;
    const { shared, mine } = world;
    const { position, rotation } = shell.stage.camera;
    const over = shared.phase === "over";
    const playing = mine.alive && !over;
    this.headline.element.hidden = over;
    this.headline.update(world, team);
    this.score.update(shared, mine.team);
    this.minimap.element.hidden = mine.alive === false || over;
    this.minimap.update(position, rotation.y, eyes, team);
    if (!over) placeSigns(shell, world, eyes, team);
    this.vitals.element.hidden = !playing;
    if (playing) this.vitals.update(mine, this.own, shared.rules.full_health);
    const [advice, action] = playing ? this.gunAdvice(mine) : [""];
    this.prompt.set(advice, action && shell.input.label(action));
    if (this.deploys === 0 && mine.deploys === 1) this.showRules();
    this.deploys = mine.deploys;
    const player = playing ? shared.players[this.own.sighted ?? -1] : undefined;
    setText(this.sighted, player?.name ?? "");
    this.sighted.className = `vip-sighted ${player?.team === team ? "good" : "bad"}`;
  }

  private gunAdvice(mine: Deployed): [text: string, action?: "reload" | "swap"] {
    const { name, ammo } = mine.guns[this.own.slot];
    const loaded = this.own.loaded(mine);
    if (this.own.reloading(mine)) return [TEXT.reloading];
    if (!ammo) return mine.guns.some((gun) => gun.ammo) ? [TEXT.empty, "swap"] : [TEXT.allEmpty];
    const low = loaded < this.world.shared.rules.weapons[name].magazine * LOW_MAGAZINE && ammo > loaded;
    return low ? [TEXT.reload, "reload"] : [""];
  }

  private showRules(): void {
    const rules = this.shell.corners.top.appendChild(
      el("p", "vip-rules", TEXT.rules(this.world.shared.target)),
    );
    rules.addEventListener("animationend", () => rules.remove());
  }
}
