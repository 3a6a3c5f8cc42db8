import { loadArt } from "../art";
import { Board } from "../board";
import "../editor/editor.css";
import { byId } from "../editor/palette";
import { Workbench } from "../editor/workbench";

try {
  const art = await loadArt();
  new Workbench(byId("editor"), await Board.create(byId("editor-board"), art), art);
} catch (error) {
  Object.assign(byId("editor-notice"), { hidden: false, textContent: String(error) });
}
