import { Refusal } from "./types";

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** Absolute, ending in "/". */
export function siteUrl(): string {
  return new URL(meta("site-root") ?? "/", location.href).href;
}

/** A path under the site's root: a GET, or a POST if there is a body. Rejects with a Refusal. */
export async function request(path: string, body?: object): Promise<Response> {
  const headers = {
    Accept: "application/json",
    "Content-Type": "application/json",
    "X-CSRF-Token": meta("csrf-token") ?? "",
  };
  const init = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(siteUrl() + path, init);
  if (response.ok) return response;
  const failure = await response.json().catch(() => null);
  throw new Refusal(response.status, failure?.detail ?? response.statusText);
}

/** The same for a JSON route under api/v1/. */
export async function api<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await request(`api/v1/${path}`, body);
  return response.status === 204 ? (undefined as Reply) : response.json();
}

/** Leaves the page by posting a form to a path under the site's root. */
export function submit(path: string, fields: Record<string, string>): void {
  const form = Object.assign(document.createElement("form"), { method: "post", action: siteUrl() + path });
  for (const [name, value] of Object.entries({ ...fields, csrf_token: meta("csrf-token") ?? "" }))
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.appendChild(form).submit();
}
