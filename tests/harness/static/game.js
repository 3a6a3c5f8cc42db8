// The page of both test games: the view as text, and a button for each thing to do.
import { onView } from "playhall/net";

export function mount(element, connection) {
  const shown = Object.assign(document.createElement("pre"), { id: "view" });
  const show = (view) => shown.replaceChildren(JSON.stringify(view));
  const button = (name, onclick) =>
    element.append(Object.assign(document.createElement("button"), { textContent: name, onclick }));
  element.style.cssText = "padding-top: 280px; background: white";
  element.append(shown);
  button("Rematch", () => connection.rematch());
  if (connection.kind === "turn") {
    show(connection.view);
    connection.onUpdate((update) => show(update.view));
    button("Add", () => connection.act({ type: "add", amount: 3 }));
    button("End", () => connection.act({ type: "end" }));
  } else {
    onView(connection, show);
    button("Stride", () => connection.send([3]));
  }
}
