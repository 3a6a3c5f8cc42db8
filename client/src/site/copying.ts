import { STRINGS } from "./strings";

/** Makes every `<button data-copy="#field">` copy that field, now and in content swapped in later. */
export function wireCopyButtons(): void {
  document.addEventListener("click", async (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-copy]");
    const field = button && document.querySelector<HTMLInputElement>(button.dataset.copy ?? "");
    if (!button || !field) return;
    button.dataset.label ??= button.textContent ?? "";
    button.textContent = (await copy(field)) ? STRINGS.copied : STRINGS.copyByHand;
    setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2000);
  });
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no navigator.clipboard.
    return document.execCommand("copy");
  }
}
