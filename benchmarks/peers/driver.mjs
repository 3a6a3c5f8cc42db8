// What the load generators share: orders from the benchmark, and a Playhall client.
import { createInterface } from "node:readline";
import WebSocket from "ws";

export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** The first line of input goes to `connect`, which returns the function that answers the rest. */
export async function obey(connect) {
  const say = (answer) => process.stdout.write(`${JSON.stringify(answer ?? null)}\n`);
  console.log = console.error;
  let answer;
  for await (const line of createInterface({ input: process.stdin })) {
    if (answer) {
      say(await answer(JSON.parse(line)));
    } else {
      answer = await connect(JSON.parse(line));
      say();
    }
  }
  process.exit();
}

/** Calls `act` this many times a second, starting at a random phase and never drifting. */
export function every(perSecond, act) {
  let due = performance.now() + (Math.random() * 1000) / perSecond;
  let timer = setTimeout(function run() {
    due += 1000 / perSecond;
    timer = setTimeout(run, due - performance.now());
    act();
  }, due - performance.now());
  return () => clearTimeout(timer);
}

export class Player {
  static async enter(url) {
    const player = new Player();
    player.url = url;
    player.token = (await player.post("guests")).token;
    return player;
  }

  async post(path, body = {}) {
    const headers = {
      "Content-Type": "application/json",
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
    const response = await fetch(`${this.url}/api/v1/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const { ok, status } = response;
    if (!ok) throw Object.assign(new Error(`${path}: ${await response.text()}`), { status });
    return response.status === 204 ? null : response.json();
  }

  async connect(match, onFrame = () => {}) {
    await this.post(`matches/${match}/join`);
    const { ticket, url } = await this.post(`matches/${match}/tickets`);
    this.socket = new WebSocket(new URL(url, this.url));
    this.replies = new Map();
    this.lastId = 0;
    this.socket.on("open", () => this.send({ type: "hello", protocol: 1, ticket }));
    await new Promise((welcomed) => {
      this.socket.on("message", (data, binary) => {
        if (binary) return onFrame(data);
        const message = JSON.parse(data);
        if (message.type === "beat") this.send({ type: "alive", beat: message.beat });
        if (message.type === "bye" && !this.leaving) throw new Error(message.detail);
        if (message.type === "reply") this.replies.get(message.id)(message);
        if (message.type === "welcome") this.seat = message.viewer;
        if (message.type === "welcome") welcomed();
        if (message.version === undefined) return;
        this.version = message.version;
        this.toMove = message.to_move.includes(this.seat);
        this.onUpdate?.();
      });
    });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async ask(message) {
    const id = ++this.lastId;
    this.send({ ...message, id });
    const reply = await new Promise((resolve) => this.replies.set(id, resolve));
    this.replies.delete(id);
    if (reply.status) throw new Error(reply.detail);
    return reply.answer;
  }

  act(action) {
    return this.ask({ type: "act", version: this.version, key: `${this.version}`, action });
  }
}
