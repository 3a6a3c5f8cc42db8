import "htmx.org/dist/htmx.esm.js";
import "./styles/theme.css";
import "./styles/frame.css";
import "./styles/layout.css";
import "./styles/forms.css";
import "./styles/showcase.css";
import { wireCopyButtons } from "./copying";
import { wireMenu } from "./menu";
import { watchPulse } from "./pulse";

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

for (const menu of document.querySelectorAll<HTMLElement>(".menu")) wireMenu(menu);
wireCopyButtons();

const pulse = meta("pulse");
if (pulse)
  watchPulse({ root: meta("site-root") ?? "/", csrfToken: meta("csrf-token") ?? "" }, pulse === "sound");

document.addEventListener("submit", (event) => {
  const question = (event.target as HTMLElement).dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// On a slow link a choice can be made before htmx listens, which it does by a timer of its own.
addEventListener("load", () =>
  setTimeout(() => {
    for (const select of document.querySelectorAll<HTMLSelectElement>("select[hx-get]"))
      if (!select.selectedOptions[0]?.defaultSelected)
        select.dispatchEvent(new Event("change", { bubbles: true }));
  }),
);

document.querySelector("[data-back]")?.addEventListener("click", () => history.back());
