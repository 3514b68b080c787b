// Runs in a worker, and reads the runtime from the offline copy while the page is laid out.
// Given URLs, it answers with the compiled wasm and the bytes of the others, or else with null.

async function read(url) {
  const response = await caches.match(url);
  if (!response.headers.has("Papan-Checked")) throw new Error(`${url} is not from the copy`);
  const isWasm = response.headers.get("Content-Type") === "application/wasm";
  return isWasm ? WebAssembly.compileStreaming(response) : response.arrayBuffer();
}

onmessage = async ({ data: urls }) => {
  const contents = await Promise.all(urls.map(read)).catch(() => null);
  postMessage(contents, contents?.filter((content) => content instanceof ArrayBuffer) ?? []);
  close();
};
