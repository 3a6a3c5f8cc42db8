// For Python tests: `node run.mjs FILE` calls FILE's default export with each line of JSON on standard
// input, and prints what it returns as a line of JSON.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const source = fileURLToPath(new URL("../../src", import.meta.url));
const alias = [{ find: /^playhall\/(.*)$/, replacement: `${source}/$1/index.ts` }];
const { module } = await runnerImport(process.argv[2], { configFile: false, resolve: { alias } });
for await (const line of createInterface({ input: process.stdin })) {
  const answer = `${JSON.stringify(await module.default(JSON.parse(line)))}\n`;
  await new Promise((written) => process.stdout.write(answer, written));
}
process.exit(0);
