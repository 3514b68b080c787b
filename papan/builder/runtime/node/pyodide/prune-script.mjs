// The patch "prune-script". Pyodide's script has all of Emscripten's libraries, OpenGL and audio
// among them, for compiled packages to link to. This lets go of whatever the wasm does not import,
// so that Terser can see that it is dead.
import { minify } from "terser";
import { insist } from "../job.mjs";

const OFFERING = /(?<=var wasmImports=\{)[\w:,]+(?=\})/g; // name:function, for the wasm to import
const SIGNING = /(?<=[;}])(\w+)\.sig="\w+";/g; // the type of a function that is linked by address
const PUBLISHING = /(?<=[;}])Module\["(\w+)"\]=\1;/g;

export async function pruneScript(script, wasm, caller) {
  const replace = (pattern, replacement) => {
    insist("prune-script", script.search(pattern) >= 0, `pyodide.asm.mjs to match ${pattern}`);
    script = script.replace(pattern, replacement);
  };
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = new Set(imports.map(({ name }) => name));
  const offered = new Set();
  replace(OFFERING, (list) => {
    const entries = list.split(",").map((entry) => entry.split(":"));
    const kept = entries.filter(([name]) => imported.has(name));
    for (const entry of kept) offered.add(entry.at(-1));
    return kept.map((entry) => entry.join(":")).join(",");
  });
  replace(SIGNING, (statement, name) => (offered.has(name) ? statement : ""));
  // The script itself reaches what is published on Module only as `.name` or by "name".
  const named = script.replace(PUBLISHING, "").match(/(?<=[."'])\w+/g);
  const reached = new Set([...named, ...caller.match(/\w+/g)]);
  replace(PUBLISHING, (statement, name) => (reached.has(name) ? statement : ""));
  // A direct eval could name any variable, so nothing would be dead. Only packages use these.
  replace(/\beval\(/g, "(0,eval)(");

  const compress = { defaults: false, dead_code: true, side_effects: true, unused: true, passes: 3 };
  const { code } = await minify(script, { module: true, compress, keep_classnames: true });
  insist("prune-script", code.length < script.length / 2, "half of the script to be dead");
  return code;
}
