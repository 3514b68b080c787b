// The patch "prune-wasm". Pyodide exports every C function, in case a compiled package needs it.
// Papan loads none, so only the exports that Pyodide's own scripts name stay, with what they reach.
import { insist } from "../job.mjs";

// The script declares a name for every export and copies it there, whether it uses it or not.
const DECLARING = /var (?:\w+,){1000,}/;
const COPYING = /(?<=[;{])(?:\w+=)?Module\["\w+"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?(?:;|(?=}))/g;
const WRAPPING = /wasmExports\["(\w+)"\]=makeWrapper_\w+\(wasmExports\["\1"\]\);/g;

/** Gives the names of the unused exports, and the script that does without them. */
export function unusedExports(wasm, script, caller) {
  const stock = new WebAssembly.Module(wasm);
  const exports = WebAssembly.Module.exports(stock).map(({ name }) => name);
  const uses = script.replace(COPYING, "").replace(WRAPPING, "").replace(DECLARING, "");
  const words = new Set((uses + caller).match(/\w+/g));
  for (const { name } of WebAssembly.Module.imports(stock)) words.add(name);
  const unused = new Set(exports.filter((name) => !words.has(name) && !words.has(`_${name}`)));
  insist(
    "prune-wasm",
    unused.size > exports.length * 0.9,
    `nine in ten exports to be unused, and finds ${unused.size} of ${exports.length}`,
  );

  const ifKept = (statement, name) => (unused.has(name) ? "" : statement);
  return [unused, script.replace(COPYING, ifKept).replace(WRAPPING, ifKept)];
}
