// Boots the runtime that the build made, so that one which can't run is never published.
import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { call, insist, job, wanted } from "./job.mjs";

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
  "defer-asyncio": "'asyncio.events' not in sys.modules",
  "defer-colorize": "'dataclasses' not in sys.modules",
  "no-package-loader": "'zipfile' not in sys.modules",
  "no-signatures": "sys.modules['js'].to_py.__text_signature__ is None",
  "pause-collector": "not __import__('gc').isenabled()",
};
for (const [patch, effect] of Object.entries(EFFECTS)) {
  if (wanted(patch) && job.strict) insist(patch, pyodide.runPython(`import sys, js; ${effect}`), effect);
}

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
