import { byId } from "./facts";
import { strings } from "./strings";

export function wireInvitation(link: string): void {
  const box = byId("invitation");
  const field = box.querySelector("input") as HTMLInputElement;
  field.value = link;
  field.addEventListener("blur", () => {
    box.hidden = true;
  });
  byId("play-invite").addEventListener("click", () => {
    box.hidden = false;
    field.focus();
    field.select();
    // navigator.clipboard does not exist on plain HTTP at a home-network address.
    const copied = document.execCommand("copy");
    (box.firstElementChild as HTMLElement).textContent = copied ? strings.copied : strings.copyByHand;
  });
}
