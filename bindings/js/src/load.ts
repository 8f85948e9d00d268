/** Loads the WebAssembly once, before any other module of the package runs. */

import init from "./native.js";

const url = new URL("./native_bg.wasm", import.meta.url);

// Node cannot fetch a file. An import of its module would stop a bundler for the browser.
const bytes =
  url.protocol === "file:"
    ? process.getBuiltinModule("node:fs").readFileSync(url)
    : await (await fetch(url)).arrayBuffer();
await init({ module_or_path: bytes });
