import { button, el, endScreen, ordinal, setText } from "playhall/hud";
import type { VipShell } from "../controls";
import type { Connection, Fiesta } from "../protocol";
import { rankTeams } from "../ranking";
import { TEAM_NAMES, TEXT } from "../strings";
import { Arranging } from "./arranging";
import { DeployScreen } from "./deploy";
import { Primer } from "./primer";
import { scoreboard } from "./scoreboard";

const MOURNING_TICKS = 120;
const PLACES_SHOWN = 4;

/** Which panel is up: deploy, the host's teams, the end, or the scoreboard while its key is held. */
export class Screens {
  /** Who last killed the player, unless they did it themselves. */
  killer: number | null = null;
  private readonly deploy: DeployScreen;
  private readonly primer: Primer;
  private readonly arranging: Arranging;
  private readonly board = el("div", "vip-held-board hud-dialog");
  private readonly epitaph = el("p", "vip-epitaph hud-panel");
  private boardOf: unknown;
  private ending: HTMLElement | undefined;
  private isArranging = false;
  private deployOpen = false;
  private death = { tick: Number.NEGATIVE_INFINITY, cause: "" };

  constructor(
    private readonly shell: VipShell,
    private readonly world: Fiesta,
    private readonly connection: Connection,
  ) {
    const arrange = (open: boolean) => () => {
      this.isArranging = open;
      shell.showMenu(false);
    };
    this.deploy = new DeployScreen(connection, arrange(true));
    this.primer = new Primer(shell);
    this.arranging = new Arranging(connection, arrange(false));
    shell.hud.append(this.board);
    shell.corners.bottom.append(this.epitaph);
    if (world.mine.host) shell.menuExtras.append(button(TEXT.arrange, arrange(true)));
    world.onEvent((event) => {
      if (event.type !== "death" || event.seat !== connection.viewer) return;
      const killer = event.by === event.seat ? undefined : world.shared.players[event.by];
      const cause = killer ? TEXT.killedBy(killer.name, TEAM_NAMES[killer.team]) : TEXT.killedSelf;
      this.killer = killer ? event.by : null;
      setText(this.epitaph, cause);
      this.death = { tick: world.tick, cause };
    });
  }

  /** True for a moment after dying, before the deploy screen comes up. */
  get mourning(): boolean {
    const { mine, shared, tick } = this.world;
    return mine.alive === false && shared.phase !== "over" && tick < this.death.tick + MOURNING_TICKS;
  }

  update(): void {
    const { shell, world, connection } = this;
    const { shared, mine } = world;
    this.board.hidden = !shell.input.held("scores");
    if (!this.board.hidden && this.boardOf !== shared) {
      this.boardOf = shared;
      this.board.replaceChildren(scoreboard(shared, connection.viewer));
    }
    this.epitaph.hidden = !this.mourning;
    const deploying = mine.alive === false && !this.mourning;
    this.primer.show(mine.deploys === 0 && shared.phase !== "over");
    this.ending = shared.phase === "over" ? (this.ending ?? this.end()) : undefined;
    if (this.ending) shell.screen(this.ending);
    else if (this.isArranging) {
      this.arranging.update(shared);
      shell.screen(this.arranging.element);
    } else {
      shell.screen(deploying ? this.deploy.element : null);
      if (deploying && !this.deployOpen) this.deploy.open(this.death.cause);
      if (deploying) this.deploy.update(world, mine);
      if (mine.alive) this.death.cause = "";
      this.deployOpen = deploying;
    }
  }

  private end(): HTMLElement {
    const { shared, mine } = this.world;
    const result = TEXT.result(TEAM_NAMES[shared.winner ?? -1]);
    const won = shared.winner === mine.team;
    const places = rankTeams(shared, mine.team)
      .filter(({ team }, index) => index < PLACES_SHOWN || team === mine.team)
      .map(({ team, rank, score }) => TEXT.place(ordinal(rank), TEAM_NAMES[team], score));
    const me = shared.players[this.connection.viewer];
    const counts = ["vip_kills", "kills", "deaths"] as const;
    return endScreen(this.connection, {
      title: won ? TEXT.victory : result,
      tone: won ? "good" : "",
      detail: places.join(" · "),
      figures: me && counts.map((name) => [TEXT.figures[name], String(me[name])] as const),
      body: scoreboard(shared, this.connection.viewer),
    });
  }
}
