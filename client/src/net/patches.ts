/** The reader of `playhall.kit.patches`: `[path, value]` sets and `[path]` deletes. */
export type Patch = [path: (string | number)[], value?: unknown][];

type Node = Record<string | number, unknown>;

/** A new document with the changes made. It shares the parts that did not change. */
export function patched<T>(document: T, patch: Patch): T {
  const root: Node = { ...(document as Node) };
  const copied = new Set<unknown>([root]);
  for (const change of patch) {
    const [path, value] = change;
    let parent = root;
    for (const key of path.slice(0, -1)) {
      const child = Object.hasOwn(parent, key) ? parent[key] : undefined;
      if (!copied.has(child)) put(parent, key, Array.isArray(child) ? [...child] : { ...(child as Node) });
      parent = parent[key] as Node;
      copied.add(parent);
    }
    const last = path[path.length - 1] as string | number;
    if (change.length > 1) put(parent, last, value);
    else delete parent[last];
  }
  return root as T;
}

/** Plain assignment would treat a player named "__proto__" as an instruction. */
function put(parent: Node, key: string | number, value: unknown): void {
  Object.defineProperty(parent, key, { value, writable: true, enumerable: true, configurable: true });
}
