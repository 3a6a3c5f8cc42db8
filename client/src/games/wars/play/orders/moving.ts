import type { Spot } from "../../board";
import type { TileKey, UnitOrders } from "../../protocol";
import { keyOf, pointOf } from "../desk";
import { button } from "../dom";
import { preferences } from "../preferences";
import { approach, type Route, type Shot, shotsOf, steer } from "../route";
import { TEXT } from "../strings";
import { Choosing, obviousOrder } from "./choosing";
import { askForecasts, showForecast } from "./forecast";
import type { Command, Step } from "./step";

/** For this many targets the forecast is fetched before the pointer gets to one. */
const FORECASTS_AHEAD = 4;

/** A unit is selected: its reach is shown, the arrow follows the cursor, and a target can be fired on at once. */
export class Moving implements Step {
  readonly name = "move";
  private readonly shots: Map<TileKey, Shot[]>;
  private readonly targets: Spot[];
  private route: Route;
  private aimed: TileKey | null = null;

  constructor(
    private readonly command: Command,
    readonly unit: UnitOrders,
    at: TileKey,
  ) {
    this.route = [at];
    this.shots = shotsOf(unit);
    this.targets = [...this.shots.keys()].map(pointOf);
  }

  enter(): void {
    const { board } = this.command.stage;
    this.aimed = null;
    this.command.pose(null);
    board.mark("reach", Object.keys(this.unit.reach).map(pointOf));
    board.mark("range", this.targets);
    board.mark("target", this.targets);
    board.arrow(this.route.map(pointOf));
    for (const shots of [...this.shots.values()].slice(0, FORECASTS_AHEAD))
      askForecasts(this.command.stage, approach(this.unit, this.route, shots)).catch(() => {});
  }

  hover(spot: Spot): void {
    const { stage, popup } = this.command;
    const key = keyOf(spot);
    const shots = this.shots.get(key);
    if (key === this.aimed) return;
    popup.close();
    this.aimed = shots ? key : null;
    if (shots) {
      this.route = approach(this.unit, this.route, shots);
      const fire = button("wars-primary wars-touch-only", () => this.fire(key, shots), TEXT.orders.attack);
      const wanted = () => this.command.step === this && this.aimed === key;
      showForecast(this.command, { route: this.route, target: spot, others: this.targets }, wanted, fire);
    } else if (key in this.unit.reach) this.route = steer(this.unit, this.route, key);
    stage.board.mark("target", shots ? [spot] : this.targets);
    stage.board.arrow(this.route.map(pointOf));
  }

  tap(spot: Spot, touch: boolean): boolean {
    const key = keyOf(spot);
    const shots = this.shots.get(key);
    const previewed = this.aimed === key;
    this.hover(spot);
    if (shots) {
      if (previewed || !touch) this.fire(key, shots);
      return true;
    }
    const menu = this.unit.reach[key]?.menu ?? [];
    // On a tile that it may only pass, a finger sets a waypoint.
    if (menu.length === 0) return touch && key in this.unit.reach;
    const obvious = preferences.oneClick ? obviousOrder(menu) : null;
    const staysIdle = this.route.length === 1 && obvious === "move";
    if (obvious && !staysIdle) this.command.send({ type: obvious, path: this.route.map(pointOf) });
    else this.command.go(new Choosing(this.command, this.unit, this.route, this));
    return true;
  }

  private fire(target: TileKey, [{ type }]: Shot[]): void {
    this.command.send({ type, path: this.route.map(pointOf), target: pointOf(target) });
  }
}
