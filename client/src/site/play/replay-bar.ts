import { type ReplayTick, ReplayTurn } from "playhall/net";
import { byId } from "./facts";
import { strings } from "./strings";

export function wireReplayBar(replay: ReplayTurn | ReplayTick): void {
  const form = byId<HTMLFormElement>("replay-bar");
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const slider = control("position");
  const notice = byId("play-notice");
  let dragging = false;

  const on = (name: string, event: string, act: (value: number) => unknown) =>
    control(name).addEventListener(event, async () => {
      try {
        await act(Number(control(name).value));
        notice.hidden = true;
      } catch (error) {
        notice.textContent = (error as Error).message;
        notice.hidden = false;
      }
    });

  const draw = () => {
    slider.max = String(replay.length);
    if (!dragging) slider.value = String(replay.position);
    control("label").value = replay.label;
    control("play").textContent = replay.playing ? strings.pause : strings.play;
  };

  on("play", "click", () => replay.play(!replay.playing));
  on("speed", "change", (speed) => {
    replay.speed = speed;
  });
  on("position", "input", () => {
    dragging = true;
  });
  on("position", "change", (position) => {
    dragging = false;
    return replay.seek(position);
  });
  if (replay instanceof ReplayTurn) {
    on("back", "click", () => replay.seek(replay.position - 1));
    on("forward", "click", () => replay.forward());
    on("turn-back", "click", () => replay.seekTurn(-1));
    on("turn-forward", "click", () => replay.seekTurn(1));
    on("viewer", "change", (viewer) => replay.viewAs(viewer));
  } else {
    void replay.play(true);
  }
  form.addEventListener("keydown", (event) => event.stopPropagation());
  replay.changes.add(draw);
  draw();
}
