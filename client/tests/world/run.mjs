// For Python tests: `node run.mjs FILE` calls FILE's default export with the JSON on standard input,
// and prints what it returns as JSON.
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const source = fileURLToPath(new URL("../../src", import.meta.url));
const alias = [{ find: /^playhall\/(.*)$/, replacement: `${source}/$1/index.ts` }];
const { module } = await runnerImport(process.argv[2], { configFile: false, resolve: { alias } });
const answer = await module.default(await json(process.stdin));
process.stdout.write(JSON.stringify(answer), () => process.exit(0));
