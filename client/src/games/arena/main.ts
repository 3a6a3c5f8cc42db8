import { openShell } from "playhall/hud";
import type { TickConnection } from "playhall/net";
import { tour } from "playhall/scene";
import { FirstPerson, Gunfire, Reticle } from "playhall/shooter";
import { joinWorld, walkCommand } from "playhall/world";
import { ending } from "./ending";
import { Enemies } from "./enemies";
import { Feedback } from "./feedback";
import { Fixtures } from "./fixtures";
import { Heading } from "./heading";
import { Meters } from "./meters";
import { PAD_WALKER, type PadBody } from "./pads";
import { ACTIONS, Player } from "./player";
import type { ArenaEvent, Mine, Shared } from "./protocol";
import { SEAT_COLOURS, Team } from "./team";
import { TEXT } from "./text";
import { Watcher } from "./watching";
import "./arena.css";

const FALL_S = 1.2;
const TOUR_M = { reach: 14, height: 8 };

export async function mount(element: HTMLElement, connection: TickConnection): Promise<void> {
  const shell = openShell(element, connection, {
    id: "arena",
    title: TEXT.title,
    goal: TEXT.goal,
    actions: ACTIONS,
  });
  if (!shell) return;
  const world = await joinWorld<Shared, Mine, ArenaEvent, PadBody>(connection, PAD_WALKER);
  const [reticle, gunfire] = [new Reticle(), new Gunfire(shell)];
  const hands = new FirstPerson(shell, SEAT_COLOURS[connection.viewer]);
  const player = shell.watching ? null : new Player(shell, world, hands, reticle, gunfire);
  const fixtures = new Fixtures(shell, world, gunfire);
  const [enemies, team] = [new Enemies(shell, world), new Team(shell, world)];
  const [heading, meters] = [new Heading(shell, world), new Meters(shell, world, player)];
  new Feedback(shell, world, { reticle, gunfire, meters, enemies, fixtures, team });

  const watcher = player ? null : new Watcher(shell, world, team, hands);
  if (player) {
    shell.hud.append(reticle.element);
    shell.corrections = () => world.corrections;
  }

  let over_s = 0;
  let endPanel: HTMLElement | null = null;
  shell.run((dt_s, now_s) => {
    const { camera } = shell.stage;
    const played_s = world.shared.paused ? 0 : dt_s * connection.rate;
    world.update(now_s * 1000, (seen) => player?.command(seen) ?? walkCommand({}, seen));
    (player ?? watcher)?.look(dt_s);
    const touring = player !== null && endPanel !== null;
    if (touring) {
      hands.hide();
      tour(shell.stage, TOUR_M.reach, TOUR_M.height, now_s);
    }
    reticle.element.hidden = touring;
    team.draw(played_s, touring ? undefined : watcher ? watcher.inside : connection.viewer);
    enemies.draw(played_s, now_s);
    fixtures.draw(dt_s, now_s);
    heading.update();
    meters.update(dt_s);
    reticle.update(
      dt_s,
      camera.position,
      camera.rotation.y,
      world.shared.players[connection.viewer]?.health ?? 1,
      hands.aim,
    );
    // A replay may be wound back from its end.
    over_s = world.shared.over ? over_s + dt_s : 0;
    endPanel = over_s > FALL_S ? (endPanel ?? ending(world)) : null;
    shell.screen(endPanel);
  });
}
