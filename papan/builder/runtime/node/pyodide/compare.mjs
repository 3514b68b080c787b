// Holds the cut wasm to the stock one, each with the stock library. A cut that changes any answer
// fails the build.
import { pathToFileURL } from "node:url";
import { join } from "node:path";
import { call, insist, job, packaged, wanted } from "../job.mjs";

// Pyodide only warns of a wasm that won't link, and then waits for ever.
console.warn = (warning) => {
  if (warning instanceof Error) throw warning;
};

async function survey(folder) {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const stdLibURL = packaged("pyodide/python_stdlib.zip");
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env: { PYTHONHASHSEED: "0" } });
  return JSON.parse(call(pyodide, "survey", job.modules));
}

export async function compareWithStock(folder) {
  // No fault says whose it is, so it is put down to the likeliest of the patches in force.
  const ofFailure = ["cut-modules", "prune-wasm", "prune-script"].find(wanted);
  const ofChange = ["cut-tables", ofFailure].find(wanted);
  if (!ofFailure) return;
  const stock = await survey(packaged("pyodide"));
  const cut = await survey(folder).catch((error) => {
    insist(ofFailure, false, `Python to run without what it cuts, and meets ${error.message}`);
  });
  const changed = Object.keys(stock).filter((subject) => cut[subject] !== stock[subject]);
  insist(ofChange, !changed.length, `the same answers as stock Pyodide's on ${changed.join(", ")}`);
}
