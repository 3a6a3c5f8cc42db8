import { Match, type WarsConnection } from "./play/match";
import "./play/styles/table.css";
import "./play/styles/panels.css";
import "./play/styles/overlays.css";
import "./play/styles/asides.css";
import "./play/styles/dialogs.css";

export function mount(element: HTMLElement, connection: WarsConnection): Promise<void> {
  return Match.open(element, connection);
}
