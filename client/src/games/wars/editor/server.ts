import type { GameMap } from "../protocol";

/** Posts a map, or a file that should hold one, to one of the editor's routes. Rejects with the reason. */
export async function send(url: string, map: GameMap | File, fields: Record<string, string> = {}) {
  const body = new FormData();
  body.set("map", map instanceof File ? map : new File([JSON.stringify(map)], "untitled.json"));
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const token = document.querySelector<HTMLMetaElement>("meta[name=csrf-token]")?.content ?? "";
  const headers = { Accept: "application/json", "X-CSRF-Token": token };
  const reply = await fetch(url, { method: "POST", body, headers });
  if (!reply.ok) throw new Error((await reply.json()).detail);
  return reply;
}

export function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
