// Holds the notes of games/second_copy.py in IndexedDB, which stores each at once. They are read
// while Python loads. Nothing waits for them, and Papan does without if the database fails.

const NOTES = "notes";
const doWithout = () => {}; // it is blocked, full or damaged
let connection, notes, isAsked;

function answer(request) {
  return new Promise((done, failed) => {
    request.onsuccess = ({ target }) => done(target.result);
    request.onerror = failed;
  });
}

async function open() {
  const request = indexedDB.open("papan");
  request.onupgradeneeded = () => request.result.createObjectStore(NOTES, { autoIncrement: true });
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

/** A connection can be lost at any time, as when site data is cleared. The next use makes another. */
async function store(...options) {
  const from = (database) => database.transaction(NOTES, ...options).objectStore(NOTES);
  const tried = (connection ??= open());
  try {
    return from(await tried);
  } catch {
    if (connection === tried) connection = open(); // one for all the notes that were waiting
    return from(await connection);
  }
}

async function read() {
  notes = (await answer((await store()).getAll())).join("\n");
  handOver();
}

function handOver() {
  if (!isAsked || !notes) return;
  dispatchEvent(new CustomEvent("papan:notes", { detail: notes }));
  notes = null;
}

async function keep({ note, most }) {
  const adding = (await store("readwrite", { durability: "strict" })).add(note); // a battery may run out
  adding.transaction.commit(); // now, since the page may be about to reload
  const number = await answer(adding);
  (await store("readwrite")).delete(IDBKeyRange.upperBound(number - most));
}

read().catch(doWithout);
addEventListener("papan:keep", ({ detail }) => keep(detail).catch(doWithout));
addEventListener("papan:recall", () => {
  isAsked = true;
  handOver();
});
