// The twin of rig/crowd.py.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const STEP_M = 5.5 / 60;
const within = (metres) => Math.max(-100, Math.min(100, metres));
const Runner = schema({ x: "float32", y: "float32", z: "float32", yaw: "float32" }, "Runner");
const Field = schema({ players: { map: Runner } }, "Field");

class Crowd extends Room {
  maxClients = 64;
  patchRate = 50;
  state = new Field();

  onCreate() {
    this.onMessage(0, (client, heading) => {
      this.state.players.get(client.sessionId).yaw = (heading * 2 * Math.PI) / 65536;
    });
    this.setSimulationInterval(() => {
      this.state.players.forEach((runner) => {
        runner.x = within(runner.x - Math.sin(runner.yaw) * STEP_M);
        runner.z = within(runner.z - Math.cos(runner.yaw) * STEP_M);
      });
    }, 1000 / 60);
  }

  onJoin(client) {
    this.state.players.set(client.sessionId, new Runner({ x: 0, y: 0, z: 0, yaw: 0 }));
  }

  onLeave(client) {
    this.state.players.delete(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("crowd", Crowd);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
