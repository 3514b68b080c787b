// Prints the given stylesheets or scripts, bundled and minified.
import { buildSync } from "esbuild";

for (const path of process.argv.slice(2)) {
  // page.js must stay ES5, and esbuild refuses it if it is not.
  const target = path.endsWith("page.js") ? "es5" : ["chrome112", "firefox112", "safari16.4"];
  const options = { entryPoints: [path], bundle: true, minify: true, charset: "utf8", target };
  process.stdout.write(buildSync({ ...options, write: false }).outputFiles[0].text);
}
