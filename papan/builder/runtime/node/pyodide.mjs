// Writes Pyodide as two files: pyodide.asm.wasm, and pyodide.mjs with all the rest in it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { apply, job, packaged, wanted } from "./job.mjs";
import { compareWithStock } from "./pyodide/compare.mjs";
import { pruneScript } from "./pyodide/prune-script.mjs";
import { smallerWasm } from "./pyodide/wasm.mjs";

// All the code that reaches into Pyodide's script from outside.
const caller = ["pyodide/pyodide.mjs", "polyscript/esm/interpreter/pyodide.js"]
  .map((path) => readFileSync(packaged(path), "utf8"))
  .join("\n");
const { info } = JSON.parse(readFileSync(packaged("pyodide/pyodide-lock.json"), "utf8"));
let script = readFileSync(packaged("pyodide/pyodide.asm.mjs"), "utf8");
let wasm = readFileSync(packaged("pyodide/pyodide.asm.wasm"));

await apply("prune-wasm", async () => ([wasm, script] = await smallerWasm(wasm, script, caller)));
await apply("prune-script", async () => (script = await pruneScript(script, wasm, caller)));
writeFileSync(join(job.output, "pyodide.asm.wasm"), wasm);
writeFileSync(join(job.output, "pyodide.asm.mjs"), script);

// Both are options of loadPyodide. They take the place of two more downloads.
const contents = `
  import createPyodideModule from "./pyodide.asm.mjs";
  import { loadPyodide as load } from ${JSON.stringify(packaged("pyodide/pyodide.mjs"))};
  export { version } from ${JSON.stringify(packaged("pyodide/pyodide.mjs"))};
  const lockFileContents = ${JSON.stringify({ info, packages: {} })};
  export const loadPyodide = (options) => load({ ...options, createPyodideModule, lockFileContents });
`;
buildSync({
  stdin: { contents, resolveDir: job.output },
  outfile: join(job.output, "pyodide.mjs"),
  external: ["node:*", "ws"], // asked for only under Node, where the build compares this with stock
  // Chrome then compiles it all off the main thread, as it loads. To others this is a comment.
  banner: { js: wanted("compile-hint") ? "//# allFunctionsCalledOnLoad" : "" },
  bundle: true,
  format: "esm",
  minifyWhitespace: true,
  logLevel: "error",
});
await compareWithStock(job.output);
