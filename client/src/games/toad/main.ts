import { openShell } from "playhall/hud";
import type { TickConnection } from "playhall/net";
import { joinWorld } from "playhall/world";
import { Cast } from "./cast";
import { Director } from "./director";
import { Feedback } from "./feedback";
import { FROG_CONTROLLER } from "./motion/controller";
import { MODE_NAMES } from "./motion/modes";
import { Picture } from "./picture";
import { ACTIONS, Pilot } from "./pilot";
import type { Client } from "./protocol";
import { Surroundings } from "./surroundings";
import { TEXT } from "./text";
import { Coach } from "./ui/coach";
import { Screens } from "./ui/screens";
import { Signs } from "./ui/signs";
import { Status } from "./ui/status";
import "./toad.css";

export async function mount(element: HTMLElement, connection: TickConnection): Promise<void> {
  const shell = openShell(element, connection, {
    id: "toad",
    title: TEXT.title,
    goal: TEXT.goal,
    actions: ACTIONS,
    hinted: [],
  });
  if (!shell) return;
  const { stage, root } = shell;
  const client: Client = await joinWorld(connection, {
    ...FROG_CONTROLLER,
    anchor: (frog, command) => surroundings.near(frog, command),
  });
  const surroundings: Surroundings = new Surroundings(client);
  const cast = new Cast(client);
  const director = new Director(shell, client);
  const pilot = new Pilot(client, cast, shell.input, () => ({
    pose: director.rig.pose,
    aspect: stage.camera.aspect,
  }));
  const picture = new Picture(stage, shell.effects);
  const feedback = new Feedback(shell, client, cast, picture);
  const status = new Status(shell, client);
  const coach = shell.watching ? null : new Coach(shell, client, pilot);
  const signs = new Signs(shell);
  const screens = new Screens(shell, client);
  shell.corrections = () => client.corrections;

  shell.run((dtS, nowS) => {
    cast.readEnemies();
    client.update(nowS * 1000, () => pilot.command(surroundings.seen));
    cast.update(dtS);
    const followed = director.update(cast, pilot.lock, dtS);
    picture.draw(client.shared, cast, followed, dtS, nowS);
    feedback.listen();
    signs.update(client.shared, cast, followed, pilot.offered?.id, dtS);
    status.update(cast, followed);
    coach?.update(cast);
    screens.update(dtS);
    const mode = followed ? MODE_NAMES[followed.mode] : "";
    if (root.dataset.mode !== mode) root.dataset.mode = mode;
  });
}
