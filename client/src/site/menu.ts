/** A drop-down that opens by hover, click or keyboard. A click pins what hovering opened. */
export function wireMenu(menu: HTMLElement): void {
  const button = menu.querySelector("button");
  const panel = menu.querySelector<HTMLElement>(".menu-items");
  if (!button || !panel) return;
  let pinned = false;

  const show = (open: boolean, pin = false) => {
    pinned = open && pin;
    panel.hidden = !open;
    button.setAttribute("aria-expanded", String(open));
  };
  const move = (step: number) => {
    const items = [...panel.querySelectorAll<HTMLElement>("a, button")];
    const at = items.indexOf(document.activeElement as HTMLElement);
    items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
  };

  button.addEventListener("click", () => show(!pinned, true));
  menu.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && show(true, pinned));
  menu.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(pinned, pinned));
  menu.addEventListener("focusout", (event) => {
    if (event.relatedTarget instanceof Node && !menu.contains(event.relatedTarget)) show(false);
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      show(false);
      button.focus();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      show(true, true);
      move(event.key === "ArrowDown" ? 1 : -1);
    }
  });
  document.addEventListener("pointerdown", (event) => menu.contains(event.target as Node) || show(false));
}
