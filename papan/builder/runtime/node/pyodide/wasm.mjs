// Makes the wasm smaller. The patches say what is unused, and Binaryen drops all that only it reaches.
import binaryen from "binaryen";
import { apply, insist, job } from "../job.mjs";
import { builtInModules } from "./built-in.mjs";
import { cutModules } from "./cut-modules.mjs";
import { cutTables } from "./cut-tables.mjs";
import { noDeopt } from "./no-deopt.mjs";
import { Program } from "./program.mjs";
import { unusedExports } from "./prune-wasm.mjs";

// What the stock wasm uses. Allowed more, Binaryen writes encodings that older browsers reject.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];

/** Gives the smaller wasm, and the script to go with it. */
export async function smallerWasm(wasm, script, caller) {
  const [unused, smallerScript] = unusedExports(wasm, script, caller);
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  const program = new Program(module);
  const builtIn = await apply("cut-modules", () => builtInModules(program));

  for (const name of unused) module.removeExport(name);
  const { modules, libraries } = job;
  const finishModules = await apply("cut-modules", () => cutModules(program, builtIn, modules, libraries));
  const finishTables = await apply("cut-tables", () => cutTables(program, builtIn, modules));
  await apply("no-deopt", () => noDeopt(program));
  module.runPasses(["remove-unused-module-elements"]);
  await apply("cut-modules", finishModules);
  await apply("cut-tables", finishTables);
  program.writeMemory();
  insist("prune-wasm", module.validate(), `the wasm to use only ${FEATURES.join(", ")}`);
  return [module.emitBinary(), smallerScript];
}
