import { button, el, endScreen } from "playhall/hud";
import type { VipShell } from "../controls";
import type { Connection, Fiesta } from "../protocol";
import { TEAM_NAMES, TEXT } from "../strings";
import { Arranging } from "./arranging";
import { DeployScreen } from "./deploy";
import { scoreboard } from "./scoreboard";

const MOURNING_TICKS = 90;

/** Which panel is up: deploy, the host's teams, the end, or the scoreboard while its key is held. */
export class Screens {
  private readonly deploy: DeployScreen;
  private readonly arranging: Arranging;
  private readonly board = el("div", "vip-held-board hud-dialog");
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
    this.arranging = new Arranging(connection, arrange(false));
    shell.hud.append(this.board);
    if (world.mine.host) shell.menuExtras.append(button(TEXT.arrange, arrange(true)));
    world.onEvent((event) => {
      if (event.type !== "death" || event.seat !== connection.viewer) return;
      const { name, team } = world.shared.players[event.by];
      const cause = event.by === event.seat ? TEXT.killedSelf : TEXT.killedBy(name, TEAM_NAMES[team]);
      this.death = { tick: world.tick, cause };
    });
  }

  /** True for a moment after dying, before the deploy screen comes up. */
  get mourning(): boolean {
    return this.world.mine.alive === false && this.world.tick < this.death.tick + MOURNING_TICKS;
  }

  update(): void {
    const { shell, world, connection } = this;
    const { shared, mine } = world;
    this.board.hidden = !shell.input.held("scores");
    if (!this.board.hidden && this.boardOf !== shared) {
      this.boardOf = shared;
      this.board.replaceChildren(scoreboard(shared, connection.viewer));
    }
    const deploying = mine.alive === false && !this.mourning;
    if (shared.phase === "over") shell.screen(this.end());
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
    this.ending ??= endScreen(this.connection, {
      title: won ? TEXT.victory : result,
      tone: won ? "good" : "",
      detail: won ? result : "",
      body: scoreboard(shared, this.connection.viewer),
    });
    return this.ending;
  }
}
