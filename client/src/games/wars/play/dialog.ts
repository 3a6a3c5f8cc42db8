import { button, type Child, el } from "./dom";
import { TEXT } from "./strings";

export interface Choice {
  label: string;
  run?(): unknown;
  primary?: boolean;
}

/** A modal dialog. Each choice closes it, and so do Escape and a click outside. */
export function openDialog(
  root: HTMLElement,
  title: string,
  body: Child[],
  choices: Choice[] = [{ label: TEXT.close }],
): HTMLDialogElement {
  const buttons = choices.map(({ label, run, primary }) => {
    const choose = () => {
      dialog.close();
      run?.();
    };
    return Object.assign(button(primary ? "wars-primary" : "", choose, label), { autofocus: !!primary });
  });
  const content = el("div", "", el("h2", "", title), ...body, el("footer", "", ...buttons));
  const dialog = el("dialog", "wars-dialog", content);
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmThen(
  root: HTMLElement,
  question: string,
  note: string,
  label: string,
  run: () => unknown,
): void {
  openDialog(root, question, [el("p", "", note)], [{ label: TEXT.cancel }, { label, run, primary: true }]);
}
