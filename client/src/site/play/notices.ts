import type { Connection, MatchSocket } from "playhall/net";
import type { Cover } from "./cover";
import { byId } from "./facts";
import { strings } from "./strings";

/** Tells the player of a lost link, a delayed broadcast, a closed room and an offered rematch. */
export function wireNotices(socket: MatchSocket, connection: Connection, cover: Cover): void {
  const notice = byId("play-notice");
  let standing: string | Node = "";

  const show = () => {
    const lost = socket.state === "reconnecting";
    notice.replaceChildren(lost ? strings.reconnecting : standing);
    notice.classList.toggle("lost", lost);
    notice.hidden = !notice.textContent;
  };

  socket.states.add((state) => {
    show();
    // The end screen stays up when a finished room goes away.
    if (state === "closed" && !connection.result) cover.fail(socket.farewell.detail);
  });

  socket.messages.add((message) => {
    if (message.type !== "welcome" && message.type !== "match") return;
    const match = message.match ?? message;
    if (message.delay_s) standing = strings.delayed(message.delay_s);
    if (match.rematch && connection.viewer >= 0) {
      const offer = Object.assign(document.createElement("button"), { textContent: strings.rematchOffered });
      offer.addEventListener("click", () =>
        connection.rematch().catch((error) => offer.replaceWith(error.message)),
      );
      standing = offer;
    }
    if (match.status === "finished") document.getElementById("play-replay")?.removeAttribute("hidden");
    show();
  });
}
