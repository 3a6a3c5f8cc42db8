// The browser draws the view and sends one command for each tick. It holds no rules.
import { onView } from "playhall/net";

const TICK_MS = 1000 / 60;
const PIXELS = 800;
const KEYS = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
};

function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function paint(pen, view) {
  const metre = PIXELS / view.side;
  pen.clearRect(0, 0, PIXELS, PIXELS);
  pen.font = "bold 22px sans-serif";
  pen.textAlign = "center";
  for (const { x, y, coins } of view.chests) {
    pen.fillStyle = "#a8651e";
    pen.fillRect(x * metre - 18, y * metre - 14, 36, 28);
    pen.fillStyle = "#ffe066";
    pen.fillText(coins ?? "?", x * metre, y * metre + 8);
  }
  for (const [seat, { x, y, name, coins }] of Object.entries(view.runners)) {
    pen.fillStyle = `hsl(${210 + seat * 137} 70% 40%)`;
    pen.beginPath();
    pen.arc(x * metre, y * metre, Number(seat) === view.seat ? 20 : 15, 0, 2 * Math.PI);
    pen.fill();
    pen.fillText(`${name} ${coins}`, x * metre, y * metre - 26);
  }
}

function sendCommands(connection) {
  const down = new Set();
  const held = (way) => Number(KEYS[way].some((code) => down.has(code)));
  let sentUntil = performance.now();
  addEventListener("keydown", (event) => down.add(event.code));
  addEventListener("keyup", (event) => down.delete(event.code));
  addEventListener("blur", () => down.clear());
  // Counted by the clock, so that speed does not depend on the screen's refresh rate.
  requestAnimationFrame(function frame(now) {
    for (sentUntil = Math.max(sentUntil, now - 250); sentUntil < now; sentUntil += TICK_MS) {
      connection.send([held("right") - held("left"), held("down") - held("up")]);
    }
    requestAnimationFrame(frame);
  });
}

export function mount(element, connection) {
  const status = make("h2", { role: "status" });
  const canvas = make("canvas", { width: PIXELS, height: PIXELS });
  const again = make("button", { textContent: "Rematch", hidden: true, onclick: () => connection.rematch() });
  element.classList.add("scramble");
  element.append(status, canvas, again);
  onView(connection, (view) => {
    const winners = view.winners?.map((seat) => view.runners[seat].name).join(" and ");
    status.textContent = winners ? `${winners} won` : `${view.seconds} s left`;
    again.hidden = !winners || view.seat < 0;
    paint(canvas.getContext("2d"), view);
  });
  if (connection.viewer >= 0) sendCommands(connection);
}
