// Builds the browser code into the Python package: `node build.mjs [TARGET...]`, by default everything.
//
// A shared module (src/NAME/index.ts) becomes web/static/built/NAME.js, which the import map calls
// "playhall/NAME". A game or the site has main.ts and may have pages/*.ts, each an entry of its own.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const source = join(root, "src");
const python = join(root, "..", "src", "playhall");
const sharedOut = join(python, "web", "static", "built");
const list = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

function entries(folder, mainName) {
  const found = list(join(folder, "pages"))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [basename(file, ".ts"), join(folder, "pages", file)]);
  if (existsSync(join(folder, "main.ts"))) found.push([mainName, join(folder, "main.ts")]);
  return Object.fromEntries(found);
}

const targets = new Map([
  ["three", { input: { three: fileURLToPath(import.meta.resolve("three")) }, outDir: sharedOut }],
  ["site", { input: entries(join(source, "site"), "site"), outDir: join(sharedOut, "site") }],
]);
for (const name of list(source)) {
  const index = join(source, name, "index.ts");
  if (existsSync(index) && !targets.has(name))
    targets.set(name, { input: { [name]: index }, outDir: sharedOut });
}
for (const id of list(join(source, "games"))) {
  const outDir = join(python, "games", id, "static", "built");
  targets.set(id, { input: entries(join(source, "games", id), "game"), outDir });
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...targets.keys()];
for (const name of wanted) {
  const target = targets.get(name);
  if (!target) throw new Error(`Unknown target ${name}; there are ${[...targets.keys()].join(", ")}`);
  if (Object.keys(target.input).length === 0) continue;
  await build({
    root,
    base: "./",
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: target.outDir,
      emptyOutDir: target.outDir !== sharedOut,
      target: "es2022",
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        input: target.input,
        external: (id) => name !== "three" && (id === "three" || id.startsWith("playhall/")),
        preserveEntrySignatures: "exports-only",
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: "[name]-[hash].js",
          assetFileNames: "[name][extname]",
        },
      },
    },
  });
}
