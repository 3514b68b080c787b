// Bundles PyScript from its sources as pyscript.js, and lists the packages that went into it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { insist, job, packaged, wanted } from "./job.mjs";

// Each patch swaps whole modules for these.
const SWAPS = {
  // If a game imports PyScript's Python package, it is in the library already, compiled.
  "no-bootstrap": { "@pyscript/core/src/stdlib.js": 'export const stdlib = "", optional = "";' },
  // Papan has no editor, terminal or worker, and the editor's plugin polls for ever.
  "no-plugins": {
    "@pyscript/core/src/plugins.js": "export default {};",
    "@pyscript/core/src/plugins/codemirror.js": "export default {};",
    "@pyscript/core/src/plugins/donkey.js": "export default null;",
    "polyscript/esm/worker/xworker.js": "export default null;",
  },
};

const pending = new Map(
  Object.entries(SWAPS)
    .filter(([patch]) => wanted(patch))
    .flatMap(([patch, swaps]) =>
      Object.entries(swaps).map(([path, contents]) => [packaged(path), { patch, path, contents }]),
    ),
);
function swap({ path }) {
  const found = pending.get(path);
  pending.delete(path);
  return found && { contents: found.contents };
}

function setup(esbuild) {
  esbuild.onLoad({ filter: /\.js$/ }, swap);
  // PyScript fetches these only for a terminal, an editor, a TOML config or packages.
  esbuild.onResolve({ filter: /3rd-party\/|pyodide_graph/ }, ({ kind }) => ({
    external: kind === "dynamic-import",
  }));
}

const contents = `
  import { hooks } from "./core.js";
  export * from "./core.js";
  hooks.main.codeBeforeRun.add(${JSON.stringify(job.prelude)});
`;
const { metafile } = await build({
  stdin: { contents, resolveDir: packaged("@pyscript/core/src") },
  outfile: join(job.output, "pyscript.js"),
  absWorkingDir: job.packages,
  plugins: [{ name: "swaps", setup }],
  bundle: true,
  format: "esm",
  minify: true,
  target: job.browsers,
  metafile: true,
  logLevel: "error",
});
for (const { patch, path } of pending.values()) insist(patch, false, `PyScript to import ${path}`);

const [{ inputs }] = Object.values(metafile.outputs);
const folders = Object.keys(inputs)
  .filter((path) => path !== "<stdin>")
  .map((path) => path.match(/^(.*node_modules\/)?(@[^/]+\/)?[^/]+/)[0]);
writeFileSync(join(job.output, "packages.json"), JSON.stringify([...new Set(folders)].sort()));
