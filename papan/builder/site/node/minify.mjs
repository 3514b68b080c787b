// Prints a JSON list of the given stylesheets and scripts, each bundled and minified. A file that a
// stylesheet names becomes `file:` and its path in hex, for the builder to put in the site.
import { readFileSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import process from "node:process";
import { build } from "esbuild";

const refuse = (text) => ({ errors: [{ text }] });

function findFile({ kind, path, resolveDir }) {
  if (kind !== "url-token" && kind !== "import-rule") return undefined;
  if (path.startsWith("#")) return { external: true };
  if (/^(\w+:|\/)/.test(path)) {
    return refuse('The site loads only its own files. Save this one in static/, and name it from the stylesheet\'s folder, as in url("../foto.jpg").');
  }
  if (kind === "import-rule") return undefined;
  const file = resolve(resolveDir, decodeURIComponent(path.replace(/[?#].*/, "")));
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
    return { path: `file:${Buffer.from(file).toString("hex")}`, external: true };
  }
  return refuse(`There is no ${relative(".", file)}. A path starts at the stylesheet's folder, and capital letters count.`);
}

async function minified({ path, ...options }) {
  const { outputFiles } = await build({
    entryPoints: [path],
    nodePaths: ["node_modules"], // of the builder's own checkout, wherever the sources are
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    logLevel: "silent",
    plugins: [{ name: "files", setup: ({ onResolve }) => onResolve({ filter: /./ }, findFile) }],
    ...options,
  });
  return outputFiles[0].text.trim();
}

try {
  process.stdout.write(JSON.stringify(await Promise.all(JSON.parse(readFileSync(0, "utf8")).map(minified))));
} catch (failure) {
  const [{ location, text }] = failure.errors ?? [{ text: failure.message }];
  console.error(location ? `${location.file}:${location.line}: ${location.lineText.trim()}\n    ${text}` : text);
  process.exitCode = 1;
}
