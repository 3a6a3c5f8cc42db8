/** The page around every game: it connects, loads the game's module and mounts it. */
import "../play/play.css";
import {
  type Connection,
  type GameModule,
  LiveTick,
  LiveTurn,
  MatchSocket,
  ReplayTick,
  ReplayTurn,
} from "playhall/net";
import { wireChat } from "../play/chat";
import { Cover } from "../play/cover";
import { byId, type PlayFacts } from "../play/facts";
import { wireInvitation } from "../play/invitation";
import { wireNotices } from "../play/notices";
import { wireReplayBar } from "../play/replay-bar";
import { strings } from "../play/strings";

const facts: PlayFacts = JSON.parse(byId("play").dataset.facts ?? "");
const cover = new Cover();

function connectLive(): Promise<Connection> {
  const socket = new MatchSocket(facts.id);
  const connection = facts.kind === "turn" ? new LiveTurn(facts, socket) : new LiveTick(facts, socket);
  wireChat(facts, socket);
  wireNotices(socket, connection, cover);
  return new Promise((resolve) => socket.states.add((state) => state === "open" && resolve(connection)));
}

async function loadReplay(): Promise<ReplayTurn | ReplayTick> {
  if (facts.kind === "tick") {
    const replay = new ReplayTick(facts);
    await replay.load();
    return replay;
  }
  const replay = new ReplayTurn(facts);
  await replay.viewAs(replay.viewer, Number(new URLSearchParams(location.search).get("step")) || 0);
  return replay;
}

async function start(): Promise<void> {
  wireInvitation(facts.invitation);
  const [game, connection] = await Promise.all([
    cover.count<GameModule>(import(/* @vite-ignore */ facts.module)),
    cover.count<Connection>(facts.replay ? loadReplay() : connectLive()),
  ]);
  await cover.count(Promise.resolve(game.mount(byId("game"), connection)));
  if (connection instanceof ReplayTurn || connection instanceof ReplayTick) wireReplayBar(connection);
  cover.lift();
}

start().catch((error) => {
  cover.fail(strings.cannotStart(error instanceof Error ? error.message : String(error)));
  console.error(error);
});
