import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^playhall\/(.*)$/, replacement: `${source}/$1/index.ts` }] },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
});
