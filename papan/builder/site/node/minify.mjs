// Prints a JSON list of the given stylesheets and scripts, each bundled and minified.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const texts = JSON.parse(readFileSync(0, "utf8")).map(({ path, ...options }) => {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    nodePaths: ["node_modules"], // of the builder's own checkout, wherever the sources are
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    ...options,
  });
  return outputFiles[0].text.trim();
});
process.stdout.write(JSON.stringify(texts));
