// Runs precompile.py inside stock Pyodide: only its own Python writes bytecode that it can load.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import sources from "../../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";
import { call, inside, job, packaged, wanted } from "./job.mjs";

// With the start-up patches in force, what they leave unused is left out of the library.
const pyodide = await loadPyodide({
  indexURL: packaged("pyodide"), // its own guess is wrong in a folder such as "papan (1)"
  // The same bytes from every build. Tracebacks keep their line numbers, and lose their columns.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  async fsInit(FS, { sitePackages }) {
    FS.writeFile(`${sitePackages}/sitecustomize.py`, job.sitecustomize);
  },
});

function write(path, text) {
  pyodide.FS.mkdirTree(`/home/pyodide/${path}`.replace(/\/[^/]*$/, ""));
  pyodide.FS.writeFile(path, text);
}
for (const [name, text] of Object.entries(sources.pyscript)) write(`pyscript/${name}`, text);
write("module_table.py", inside("module_table"));
for (const path of job.games) write(path, readFileSync(join(job.checkout, path)));

const bootstrap = wanted("no-bootstrap") ? "" : "import pathlib, pyscript\n"; // as PyScript's own does
const main = readFileSync(join(job.checkout, job.main), "utf8");
const used = call(pyodide, "rehearse", job.games, bootstrap + main);
call(pyodide, "precompile", job.games, used, job.sitecustomize, job.patches);
writeFileSync(join(job.output, "imported.json"), JSON.stringify([...used]));
for (const name of ["python_stdlib.zip", "games.zip"]) {
  writeFileSync(join(job.output, name), pyodide.FS.readFile(name));
}
