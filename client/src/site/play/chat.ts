import type { MatchSocket } from "playhall/net";
import { type ChatLine, ChatLog } from "./chat-log";
import { byId, type PlayFacts } from "./facts";

export function wireChat(facts: PlayFacts, socket: MatchSocket): void {
  const toggle = byId("chat-toggle");
  const form = byId<HTMLFormElement>("chat-form");
  const field = byId<HTMLInputElement>("chat-text");
  const log = new ChatLog(facts);

  const completions = () =>
    field.value.startsWith("/") ? facts.commands.filter(({ text }) => text.startsWith(field.value)) : [];

  const type = (text: string) => {
    field.value = text;
    field.focus();
    offer();
  };

  const offer = () => {
    const buttons = completions().map(({ text, help }) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(Object.assign(document.createElement("b"), { textContent: text }), ` ${help}`);
      button.addEventListener("click", () => type(text));
      return button;
    });
    byId("chat-completions").replaceChildren(...buttons);
  };

  const open = (wanted: boolean) => {
    form.hidden = !wanted;
    byId("chat").classList.toggle("open", wanted);
    toggle.setAttribute("aria-expanded", String(wanted));
    toggle.classList.remove("unread");
    log.scroll();
    if (wanted) field.focus();
    else (document.activeElement as HTMLElement | null)?.blur();
  };

  socket.messages.add((message) => {
    if (message.type === "welcome") log.replace(message.chat);
    if (message.type !== "chat") return;
    if (log.add(message as unknown as ChatLine) && form.hidden && message.player)
      toggle.classList.add("unread");
  });

  toggle.addEventListener("click", () => open(form.hidden === true));
  field.addEventListener("input", offer);

  document.addEventListener("keydown", (event) => {
    const busy = (event.target as HTMLElement).closest("input, textarea, select, button, a, dialog");
    // A turn game is played with Enter, so there only the slash opens the chat.
    const asked = event.key === "/" || (event.key === "Enter" && facts.kind === "tick");
    if (busy || !asked || event.defaultPrevented) return;
    event.preventDefault();
    open(true);
    if (event.key === "/" && facts.commands.length > 0) type("/");
  });

  form.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") open(false);
    const [first, ...others] = completions().map(({ text }) => text);
    if (event.key !== "Tab" || event.target !== field || !first) return;
    let shared = first;
    while (others.some((text) => !text.startsWith(shared))) shared = shared.slice(0, -1);
    if (shared === field.value) return;
    event.preventDefault();
    type(shared);
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    type("");
    if (facts.kind === "tick") open(false);
    if (!text) return;
    const team = byId<HTMLInputElement>("chat-team").checked;
    socket.ask({ type: "say", text, team }, false).catch((error) => {
      log.add({ text: error.message });
      if (!text.startsWith("/")) field.value ||= text;
    });
  });
}
