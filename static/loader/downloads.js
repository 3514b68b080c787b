// Fetches the runtime's files all at once, counts their bytes, unpacks them, and hands them to
// PyScript and Pyodide when those get round to asking. Both keep quiet about failures, so they are
// caught here. Any other script's requests go straight to the browser.
import { Failure } from "./trouble.js";

// The bare checkout lists no files, so what its stock runtime asks for is known by name.
const STOCK_FILES = /\/npm\/pyodide@|\/games\/[\w/]+\.py$|\/pyscript\.toml$/;

export class Downloads {
  #fetch = window.fetch.bind(window);
  #scripts = new Map(); // promises of bytes, by their own URL
  #data = new Map(); // promises of bytes, or of the compiled wasm, by the URL that will be asked for
  #modules = new WeakMap(); // the compiled wasm, by the answer that Pyodide's `fetch` got
  #unpacker = null; // a promise of its worker
  #received = 0;
  #total;
  #release;
  #options;

  /** `release.files` lists {url, size}, with `askedAs` on all but the scripts. */
  constructor(release, options) {
    this.#release = release;
    this.#options = options;
    this.#total = release.files.reduce((sum, file) => sum + file.size, 0) || NaN;
    if (options.offline && !options.refetch && release.reader) this.#loadFromCopy();
    else this.#loadAll();
    this.#standIn();
  }

  /** From 0 to 1, or NaN if the sizes are not known. */
  get progress() {
    return this.#received / this.#total;
  }

  async import(url) {
    await this.#scripts.get(url);
    return import(absolute(url)).catch((error) => {
      console.error(error);
      throw new Failure(error instanceof TypeError ? "missing" : "broken");
    });
  }

  /** Lets go of the files. The stand-ins stay, in case another script has wrapped them since. */
  finish() {
    this.#data.clear();
    this.#scripts.clear();
    this.#unpacker?.then((worker) => worker.terminate());
  }

  #loadAll() {
    for (const { url, size, askedAs } of this.#release.files) {
      if (askedAs) this.#data.set(absolute(askedAs), this.#load(url, size));
      // `import` reports no bytes, so a script is fetched first, and imported from the HTTP cache.
      else this.#scripts.set(url, this.#load(url, size));
    }
  }

  /** Reading 11 MB would keep a slow phone's main thread from starting Python. */
  #loadFromCopy() {
    const files = this.#release.files.filter(({ askedAs }) => askedAs);
    const contents = new Promise((done) => {
      const worker = new Worker(this.#release.reader);
      worker.postMessage(files.map(({ url }) => absolute(url)));
      worker.onmessage = worker.onmessageerror = worker.onerror = ({ data }) => done(data);
    }).catch(() => null);
    this.#total = files.reduce((sum, file) => sum + file.size, 0);
    files.forEach(({ url, size, askedAs }, n) => {
      const content = contents.then((all) => {
        if (!all) return this.#load(url, size); // no worker, or no whole copy
        this.#count(size);
        return all[n];
      });
      this.#data.set(absolute(askedAs), this.#reported(content));
    });
  }

  #standIn() {
    window.fetch = (...request) => {
      const url = absolute(request[0]);
      const isStock = this.#release.files.length === 0 && STOCK_FILES.test(url);
      const content = isStock ? this.#load(url) : this.#data.get(url);
      if (!content) return this.#fetch(...request);
      if (!url.endsWith(".wasm")) return content.then((bytes) => new Response(bytes));
      const answer = Promise.resolve(new Response()); // it goes straight to instantiateStreaming
      this.#modules.set(answer, content);
      return answer;
    };
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (source, imports, ...rest) => {
      if (!this.#modules.has(source)) return instantiateStreaming(source, imports, ...rest);
      return this.#reported(instantiate(this.#modules.get(source), imports));
    };
  }

  #reported(promise) {
    promise.catch(this.#options.onFailure);
    return promise;
  }

  #load(url, size) {
    const bytes = this.#download(url, size);
    const isSound = url.endsWith(".xz") || this.#options.refetch;
    return this.#reported(/\.wasm(\.xz)?$/.test(url) ? compile(bytes, isSound) : bytes);
  }

  async #download(url, size) {
    const cache = this.#options.refetch ? "reload" : "default";
    const response = await this.#fetch(url, { cache }).catch(() => null);
    if (!response?.ok) throw new Failure("missing");
    if (response.headers.has("Papan-Checked")) {
      this.#count(size); // the offline copy has been unpacked and checked already
      return response.arrayBuffer().catch(broken);
    }
    const body = this.#counted(response.body, size);
    return url.endsWith(".xz") ? this.#unpack(body) : new Response(body).arrayBuffer().catch(broken);
  }

  #counted(body, size) {
    let length = 0;
    const counter = {
      transform: (chunk, next) => {
        length += chunk.length;
        this.#count(chunk.length);
        next.enqueue(chunk);
      },
      flush() {
        if (size !== undefined && length !== size) throw new Failure("broken");
      },
    };
    return body.pipeThrough(new TransformStream(counter));
  }

  /** Chunk by chunk, because Safari can't hand a stream to a worker. */
  async #unpack(body) {
    const { port1: port, port2 } = new MessageChannel();
    const answer = new Promise((done) => (port.onmessage = done));
    this.#unpacker ??= this.#startUnpacker();
    this.#unpacker.then((worker) => worker.postMessage(null, [port2]), this.#options.onFailure);
    const write = (chunk) => port.postMessage(chunk);
    await body.pipeTo(new WritableStream({ write, close: () => write(null) })).catch(broken);
    return (await answer).data ?? broken();
  }

  async #startUnpacker() {
    await this.#scripts.get(this.#release.unpacker);
    // A worker that is refused gives a bare event, and a script that can't be read a message.
    const onerror = ({ message }) => this.#options.onFailure(new Failure(message ? "broken" : "worker"));
    try {
      return Object.assign(new Worker(this.#release.unpacker), { onerror });
    } catch {
      throw new Failure("worker");
    }
  }

  #count(bytes) {
    this.#received += bytes;
    this.#options.onProgress(this.progress);
  }
}

function broken() {
  throw new Failure("broken");
}

function absolute(url) {
  try {
    return new URL(url, location.href).href;
  } catch {
    return ""; // not ours, and for `fetch` itself to refuse
  }
}

/** A file is sound if its checksum was right, or if it is the same when fetched afresh. */
async function compile(bytes, isSound) {
  return WebAssembly.compile(await bytes).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    console.error(error);
    throw new Failure(isSound ? "old" : "broken");
  });
}

async function instantiate(compiled, imports) {
  const module = await compiled;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}
