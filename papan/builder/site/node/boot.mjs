// Visits the finished site. The page's own scripts fetch and unpack the runtime and start PyScript,
// which runs the trial. Then the service worker makes the offline copy, and the reader reads it.
import { readFileSync } from "node:fs";
import process from "node:process";
import { install, run, stage } from "./stage.mjs";

const IDLE_MICROSECONDS = 10_000;
const { url, scripts, release, python } = JSON.parse(readFileSync(0, "utf8"));

// Left to itself, Node would print the line that threw, which can be all of minified Pyodide.
function fail(error) {
  process.stderr.write(`${error?.message ?? error}\n`);
  process.exit(1);
}
process.on("uncaughtException", fail);
// PyScript only logs an exception in Python, and Pyodide only warns of a wasm that won't link.
console.error = fail;
console.warn = (warning) => warning instanceof Error && fail(warning);
// A page is stuck when it does no work. The loader's own watchdog would take a busy machine for that.
let before = process.cpuUsage();
setInterval(() => {
  if (process.cpuUsage(before).user < IDLE_MICROSECONDS) fail("the page is stuck");
  before = process.cpuUsage();
}, 3000);
globalThis.setInterval = () => {};

stage(url, release, python);
addEventListener("papan:trouble", ({ detail }) => detail && fail(`the loader reports "${detail}"`));
const ready = new Promise((done) => addEventListener("papan:ready", done));
scripts.forEach((source, n) => run(`script ${n + 1} of index.html`, source));
await ready;

await install("service-worker.js");
const { reader, files } = JSON.parse(release);
if (!reader) process.exit(0);
const contents = await new Promise((done) => {
  const worker = Object.assign(new Worker(reader), { onmessage: ({ data }) => done(data) });
  worker.postMessage(files.filter(({ askedAs }) => askedAs).map((file) => new URL(file.url, url).href));
});
if (!contents) fail(`${reader} can't read the offline copy`);
process.exit(0);
