// Runs precompile.py inside Pyodide, because only its own Python writes bytecode that it can load.
// Usage: node precompile.mjs CHECKOUT OUTPUT_FOLDER MODULE...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import sources from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [checkout, output, ...modules] = process.argv.slice(2);
// The same bytes from every build. Tracebacks keep their line numbers, and lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

function write(path, text) {
  pyodide.FS.mkdirTree(`/home/pyodide/${path}`.replace(/\/[^/]*$/, ""));
  pyodide.FS.writeFile(path, text);
}
for (const [name, text] of Object.entries(sources.pyscript)) write(`pyscript/${name}`, text);
for (const path of modules) write(path, readFileSync(join(checkout, path)));
const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
write("./sitecustomize.py", beside("sitecustomize.py"));

try {
  pyodide.runPython(beside("precompile.py"));
} catch (error) {
  console.error(error.message); // left to itself, Node would print all of minified Pyodide
  process.exit(1);
}
for (const name of ["python_stdlib.zip", "games.zip"]) {
  writeFileSync(join(output, name), pyodide.FS.readFile(name));
}
