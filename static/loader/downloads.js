// Fetches the runtime's files all at once, counts their bytes, and hands them to PyScript and
// Pyodide when those get round to asking. Both keep quiet about failures, so they are caught here.

/** Its message is one of the causes that index.html has words for. */
export class Failure extends Error {}

export class Downloads {
  #fetch = window.fetch;
  #instantiate = WebAssembly.instantiateStreaming;
  #responses = new Map(); // by the URL that the runtime will ask for
  #complete = new Map(); // by the URL that was fetched
  #received = 0;
  #total;
  #cache;
  #onProgress;
  #compiled;

  /** `files` lists {url, size, askedAs?}. A bare checkout lists none, and is only watched. */
  constructor(files, refetch, onProgress, onFailure) {
    this.#total = files.reduce((sum, file) => sum + file.size, 0) || NaN;
    this.#cache = refetch ? "reload" : "default";
    this.#onProgress = onProgress;

    const scripts = [];
    for (const file of files) {
      const { response, whole } = this.#download(absolute(file.url), file.size);
      whole.catch(onFailure);
      this.#responses.set(absolute(file.askedAs ?? file.url), response);
      if (/\.m?js$/.test(file.url)) scripts.push(whole.then(() => preload(file.url)));
      if (file.url.endsWith(".wasm")) this.#compiled = compile(response, whole, refetch);
    }
    this.#compiled?.catch(onFailure);
    // `import` reports no bytes, so scripts are fetched first, and imported from the HTTP cache.
    this.scripts = Promise.all(scripts);

    window.fetch = (url) => {
      if (this.#responses.has(absolute(url))) return this.#responses.get(absolute(url));
      const { response, whole } = this.#download(absolute(url));
      whole.catch(onFailure);
      return response;
    };
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        const module = await (this.#compiled ?? compile(response));
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        onFailure(error);
        throw error;
      }
    };
  }

  /** From 0 to 1, or NaN if the sizes are not known. */
  get progress() {
    return this.#received / this.#total;
  }

  /** Puts the browser's own functions back, and gives up the files that arrived whole. */
  finish() {
    window.fetch = this.#fetch;
    WebAssembly.instantiateStreaming = this.#instantiate;
    const complete = this.#complete;
    this.#responses = this.#complete = this.#compiled = null;
    return complete;
  }

  #download(url, size) {
    const complete = this.#complete;
    const fetched = this.#fetch.call(window, url, { cache: this.#cache }).catch(() => ({}));
    const copies = fetched.then((response) => {
      if (!response.ok) throw new Failure("missing");
      // The service worker has checked what it keeps, and counting it again only costs time.
      return [response, isKept(response) ? null : response.clone()];
    });
    const whole = copies.then(async ([, copy]) => {
      if (!copy) return this.#count(size);
      const chunks = await this.#read(copy);
      const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
      if (size !== undefined && length !== size) throw new Failure("broken");
      complete.set(url, { chunks, type: copy.headers.get("Content-Type") });
    });
    const response = copies.then(([original]) => original);
    response.catch(() => {}); // `whole` reports it
    return { response, whole };
  }

  async #read(response) {
    const chunks = [];
    const reader = response.body.getReader();
    for (;;) {
      const { done, value } = await reader.read().catch(() => {
        throw new Failure("broken");
      });
      if (done) return chunks;
      chunks.push(value);
      this.#count(value.length);
    }
  }

  #count(bytes) {
    this.#received += bytes;
    this.#onProgress(this.progress);
  }
}

function absolute(url) {
  return new URL(url, location.href).href;
}

function isKept(response) {
  return response.headers.has("Papan-Checked");
}

/** Has a script parsed now, rather than when the one before it comes to import it. */
function preload(href) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}

/** Compiles while the bytes arrive. `whole` settles once all of them have been counted. */
async function compile(pending, whole, refetched) {
  const response = await pending;
  try {
    // Streaming needs the right MIME type, and is the slower way when all the bytes are at hand.
    const stream = response.headers.get("Content-Type") === "application/wasm" && !isKept(response);
    return await (stream
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    console.error(error);
    await whole;
    // A whole file that will not compile even when fetched afresh is beyond this browser.
    throw new Failure(refetched && error instanceof WebAssembly.CompileError ? "old" : "broken");
  }
}
