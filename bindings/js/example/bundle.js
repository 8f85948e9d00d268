// Writes dist/example.html: the page with its script and the WebAssembly inside, so that it opens
// from a file and needs no network.

import { readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["example/page.ts"],
  bundle: true,
  format: "esm",
  minify: true,
  write: false,
});
const wasm = `data:application/wasm;base64,${readFileSync("dist/native_bg.wasm", "base64")}`;
const script = outputFiles[0].text.replace("./native_bg.wasm", () => wasm);
const page = readFileSync("example/index.html", "utf8")
  .replace(
    '<link rel="stylesheet" href="style.css" />',
    () => `<style>${readFileSync("example/style.css", "utf8")}</style>`,
  )
  .replace('<script type="module" src="page.ts">', () => `<script type="module">${script}`);
writeFileSync("dist/example.html", page);
