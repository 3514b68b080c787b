// Boots the runtime that the build made, so that one which can't run is never published.
import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { call, complaint, job } from "./job.mjs";

const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")));
// Pyodide only warns of a wasm that won't link, and then waits for ever.
console.warn = (warning) => {
  if (warning instanceof Error) throw warning;
};
const pyodide = await loadPyodide({
  indexURL: job.pyodide,
  stdLibURL: join(job.archives, "python_stdlib.zip"),
});
pyodide.FS.writeFile("games.zip", readFileSync(join(job.archives, "games.zip")));

// What each start-up patch should have brought about by now, in Python.
const EFFECTS = {
  bytecode: "sys.modules['typing'].__spec__.origin.endswith('.pyc')",
  "cut-library": "not __import__('importlib.util').util.find_spec('unittest')",
  "module-table": "type(sys.modules['typing'].__loader__).__module__ == 'module_table'",
  "defer-asyncio": "'asyncio.events' not in sys.modules",
  "defer-console": "not {'_colorize', '_tokenize', 'dis', 'textwrap'} & set(sys.modules)",
  "no-package-loader": "'zipfile' not in sys.modules",
};
const complaints = Object.entries(EFFECTS)
  .filter(([, effect]) => job.strict && !pyodide.runPython(`import sys, js; ${effect}`))
  .map(([patch, effect]) => complaint(patch, effect));
if (complaints.length) throw new Error(complaints.join("\n"));

pyodide.runPython(job.prelude);
// Both ways across the bridge, with a callback, an exception and the entropy for the dice.
const crossing = `
import js, random
from pyodide.ffi import JsException, create_proxy, to_js
try:
    js.JSON.parse("{")
except JsException:
    doubled = to_js([random.SystemRandom().randint(2, 2)]).map(create_proxy(lambda n, *_: n * 2))
js.JSON.stringify(doubled)`;
strictEqual(pyodide.runPython(crossing), "[4]");
call(pyodide, "rehearse", job.games);
