// What the scripts in this folder share: their job, and the way in which a patch fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const job = JSON.parse(readFileSync(0, "utf8"));

// Left to itself, Node would print the line that threw, which can be all of minified Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

/** The path of a file in one of the locked packages. */
export function packaged(...path) {
  return join(job.packages, ...path);
}

export function wanted(patch) {
  return job.patches.includes(patch);
}

class Complaint extends Error {}

export function insist(patch, holds, expectation) {
  if (!holds) throw new Complaint(`the patch "${patch}" does not apply: it expects ${expectation}`);
}

/** Does a patch's work if it is wanted. A fault that the patch did not foresee gets its name too. */
export async function apply(patch, work) {
  try {
    return wanted(patch) ? await work() : undefined;
  } catch (error) {
    insist(patch, error instanceof Complaint, `to do its work, and meets ${error.message ?? error}`);
    throw error;
  }
}

/** The source of inside/NAME.py. */
export function inside(name) {
  return readFileSync(new URL(`../inside/${name}.py`, import.meta.url), "utf8");
}

/** Runs inside/NAME.py in this interpreter, and calls its function of the same name. */
export function call(pyodide, name, ...values) {
  const options = { globals: pyodide.toPy({ values }), filename: `${name}.py` };
  return pyodide.runPython(`${inside(name)}\n${name}(*values)`, options);
}
