import { type Spot, sameSpot } from "../../board";
import type { Forecast, Span } from "../../protocol";
import { keyOf, pointOf } from "../desk";
import { type Child, el, sprite } from "../dom";
import type { Route } from "../route";
import type { Stage } from "../stage";
import { TEXT } from "../strings";
import type { Command } from "./step";

function side(stage: Stage, forecast: Forecast, role: "attacker" | "defender"): HTMLElement {
  const { scenery, view } = stage;
  const unit = forecast[role];
  const span = role === "attacker" ? forecast.damage : forecast.counter;
  const counter = forecast.defender_first ? TEXT.strikesFirst : TEXT.counter;
  const card = el(
    "div",
    `wars-side wars-${role}`,
    sprite(unit ? scenery.unitPicture(view, unit) : scenery.tilePicture(view, forecast.target)),
    el("b", "", unit ? scenery.catalog.units[unit.type].name : scenery.catalog.terrain.pipe_seam.name),
    el("small", "", TEXT.hp(unit ? unit.hp : view.sites[keyOf(forecast.target)].points)),
    el("small", "wars-stars", TEXT.stars(unit?.stars ?? 0)),
    el("span", "wars-side-label", role === "attacker" ? TEXT.damage : counter),
    el("strong", "", span ? TEXT.span(span, "%") : TEXT.noCounter),
  );
  return scenery.dress(card, view, unit?.seat ?? null);
}

function forecastCard(stage: Stage, forecast: Forecast, footer: Child): HTMLElement {
  const chance = forecast.destroy_chance.map(TEXT.percent) as Span;
  const card = el(
    "section",
    "wars-forecast",
    side(stage, forecast, "attacker"),
    side(stage, forecast, "defender"),
    chance[1] > 0 && el("p", "", TEXT.destroys(TEXT.span(chance, "%"))),
    footer,
  );
  card.ariaLabel = TEXT.forecast;
  card.role = "status";
  return card;
}

export function askForecasts(stage: Stage, route: Route): Promise<Forecast[]> {
  return stage.ask("forecast", { unit: pointOf(route[0]), from: pointOf(route[route.length - 1]) });
}

/** Shows the forecast of a shot from the route's end, unless the player has moved on when it arrives. */
export function showForecast(
  command: Command,
  { route, target, others }: { route: Route; target: Spot; others: readonly Spot[] },
  wanted: () => boolean,
  footer?: Child,
): void {
  const { stage, popup } = command;
  askForecasts(stage, route).then(
    (forecasts) => {
      const forecast = forecasts.find((one) => sameSpot(one.target, target));
      const beside = [pointOf(route[route.length - 1]), target];
      if (forecast && wanted()) popup.open(beside, forecastCard(stage, forecast, footer), others);
    },
    (error) => wanted() && stage.notices.complain(error),
  );
}
