import { openShell } from "playhall/hud";
import { drawLevel, type Point } from "playhall/scene";
import { FirstPerson, Gunfire, Reticle } from "playhall/shooter";
import { joinWorld, WALKER } from "playhall/world";
import { mourn, tourTown, Watcher } from "./cameras";
import { ACTIONS } from "./controls";
import { giveFeedback } from "./feedback";
import { Festival } from "./festival";
import { Display } from "./hud/display";
import { Screens } from "./hud/screens";
import { Own } from "./own";
import { People } from "./people";
import type { Connection, Fiesta } from "./protocol";
import { markKiller } from "./signs";
import { TEXT } from "./strings";
import "./hud/hud.css";
import "./hud/screens.css";

export async function mount(element: HTMLElement, connection: Connection): Promise<void> {
  const shell = openShell(element, connection, { id: "vip", title: TEXT.title, actions: ACTIONS });
  if (!shell) return;
  const world: Fiesta = await joinWorld(connection, WALKER);
  drawLevel(shell.stage, world.level);
  shell.corrections = () => world.corrections;

  const [view, reticle, gunfire] = [new FirstPerson(shell), new Reticle(), new Gunfire(shell)];
  const festival = new Festival(shell, world);
  const people = new People(shell, world, gunfire, festival);
  const own = new Own(shell, world, view, reticle, gunfire);
  const watcher = shell.watching ? new Watcher(shell, world, view) : null;
  const display = new Display(shell, world, own);
  const screens = new Screens(shell, world, connection);
  shell.hud.prepend(reticle.element);
  giveFeedback(shell, world, people, reticle, gunfire);
  if (watcher) people.onOwnShot = () => view.fire();

  shell.run((dt_s, now_s) => {
    world.update(now_s * 1000, (seen) => own.command(seen));
    const { mine, shared } = world;
    const playing = mine.alive && shared.phase !== "over";
    if (watcher) watcher.update(dt_s);
    else if (playing) own.draw(dt_s, mine);
    else {
      view.hide();
      if (screens.mourning) {
        mourn(shell, world, people.place(screens.killer));
        markKiller(shell, world, screens.killer);
      } else tourTown(shell, world, now_s);
    }
    const seat = watcher ? watcher.seat : connection.viewer;
    reticle.element.hidden = !playing;
    const eyes = playing || watcher?.firstPerson ? seat : undefined;
    people.draw(dt_s, eyes);
    festival.update(dt_s);
    for (const grenade of world.rows<Point>("grenades").values()) gunfire.grenade(grenade);
    display.update(seat, eyes);
    screens.update();
  });
}
