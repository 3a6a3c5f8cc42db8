import { audio } from "playhall/audio";
import { openShell, type Shell, Spectator } from "playhall/hud";
import type { TickConnection } from "playhall/net";
import { joinWorld, WALKER } from "playhall/world";
import { Anglers } from "./anglers";
import { FollowCamera } from "./camera";
import { ownLine } from "./clocks";
import { actions, Controls } from "./controls";
import { Feedback } from "./feedback";
import { Floats } from "./floats";
import { drawAim } from "./guides";
import { Hud } from "./hud/hud";
import { Lobby } from "./hud/lobby";
import { AFTERNOON, GOLDEN_TIME } from "./palette";
import type { Lake, LakeEvent, Mine, Shared } from "./protocol";
import { Boards } from "./scenery/boards";
import { plantScenery } from "./scenery/props";
import { Shore } from "./scenery/shore";
import { Water } from "./scenery/water";
import { SOUNDS } from "./sounds";
import { TEXT } from "./strings";
import { Waters } from "./waters";
import "./hud/hud.css";
import "./hud/dialogs.css";

const BIRDS_PER_S = 0.12;

export async function mount(element: HTMLElement, connection: TickConnection): Promise<void> {
  const lake = await joinWorld<Shared, Mine, LakeEvent>(connection, WALKER);
  const shell = openShell(element, connection, {
    id: "fishing",
    title: TEXT.title,
    actions: actions(lake.shared.settings.items.slots),
    pointer: "free",
    atmosphere: AFTERNOON,
  });
  if (!shell) return;
  const { stage } = shell;
  const shore = new Shore(lake.level);
  plantScenery(stage, shore);
  const [water, boards] = [new Water(stage, shore), new Boards(stage, lake)];
  const floats = new Floats(shell, lake, shore);
  const [anglers, waters] = [new Anglers(shell, lake, floats), new Waters(shell, lake, shore, floats)];
  const controls = new Controls(shell, lake, shore);
  const hud = new Hud(shell, lake, controls);
  controls.onRefusal = (error) => hud.notice(error.message);
  const lobby = new Lobby(shell, lake, controls.onRefusal);
  controls.onLeaving = () => lobby.show("leave");
  const feedback = new Feedback(shell, lake, hud, anglers, floats, shore.surface);
  controls.onRod = (at) => feedback.foresee(at);
  lake.onEvent((event) => feedback.show(event));
  shell.corrections = () => lake.corrections;
  const placeCamera = shell.watching ? watcher(shell, lake) : follower(shell, lake);

  shell.run((dt_s, now_s) => {
    lake.update(now_s * 1000, () => controls.command());
    placeCamera(dt_s);
    controls.update(dt_s);
    const venue = lake.mine.wizard?.draft ?? lake.shared.venue;
    const golden = Boolean(lake.shared.contest?.golden_until);
    stage.sky.set(golden ? GOLDEN_TIME : AFTERNOON, 1 - Math.exp(-2.5 * dt_s));
    water.draw(dt_s, golden);
    boards.draw(venue.signs, controls.target.sign);
    waters.namesBubbles = hud.coach.topic === "bubbles";
    waters.draw(venue, now_s);
    anglers.draw(dt_s, now_s);
    floats.drawFleeing(now_s);
    drawAim(shell, lake, controls, now_s);
    hud.update();
    lobby.update();
    if (Math.random() < BIRDS_PER_S * dt_s) audio.play(SOUNDS.bird, { vary: 0.25 });
  });
}

/** Turns to face the way that the set-up says whenever the server moves the player. */
function follower(shell: Shell<string>, lake: Lake): (dt_s: number) => void {
  const camera = new FollowCamera(shell);
  let life = -1;
  return (dt_s) => {
    const { own, drawn, mine, shared } = lake;
    if (!own || !drawn) return;
    if (own.life !== life) camera.face(shared.venue[mine.angler ? "spawn" : "lobby"][2]);
    life = own.life;
    const [x, y, z] = drawn;
    camera.follow({ x, y, z }, ownLine(lake), dt_s);
  };
}

function watcher(shell: Shell<string>, lake: Lake): (dt_s: number) => void {
  const spectator = new Spectator(shell.stage, shell.input);
  spectator.distance_m = 9;
  shell.stage.camera.near = 0.6;
  shell.corners.bottom.append(spectator.element);
  return (dt_s) => {
    const isBot = (seat: number) => Number(lake.shared.people[seat]?.bot ?? true);
    const peopleFirst = [...lake.rows("bodies")].sort(([a], [b]) => isBot(a) - isBot(b));
    const viewpoints = peopleFirst.map(([id, { x, y, z, yaw }]) => ({
      id,
      name: lake.shared.people[id]?.name ?? "",
      eye: { x, y: y + 2.3, z },
      yaw,
      pitch: -0.2,
    }));
    spectator.update(dt_s, viewpoints);
  };
}
