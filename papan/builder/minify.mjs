// Prints the given stylesheets or scripts, bundled and minified.
import { buildSync } from "esbuild";

for (const path of process.argv.slice(2)) {
  // These must stay ES5, so that an old browser can say that it is old.
  const target = /(screens|state|support|early-tap)\.js$/.test(path) ? "es5" : ["chrome112", "firefox112", "safari16.4"];
  const options = { entryPoints: [path], bundle: true, minify: true, charset: "utf8", target };
  process.stdout.write(buildSync({ ...options, write: false }).outputFiles[0].text);
}
