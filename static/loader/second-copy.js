// Holds the notes of games/second_copy.py in IndexedDB, which stores each at once. They are read
// while Python loads. Nothing waits for them, and Papan does without if the database fails.

const NOTES = "notes";
let database, notes, isAsked;

function attempt(action) {
  return (event) => {
    try {
      action(event);
    } catch {
      // It is blocked, closed or damaged, or it has not opened yet.
    }
  };
}

const store = (...options) => database.transaction(NOTES, ...options).objectStore(NOTES);

function open() {
  const request = indexedDB.open("papan");
  request.onupgradeneeded = () => request.result.createObjectStore(NOTES, { autoIncrement: true });
  request.onsuccess = attempt(() => {
    database = request.result;
    database.onversionchange = () => database.close();
    database.onclose = attempt(open); // the site's data has been cleared
    store().getAll().onsuccess = attempt(({ target }) => {
      notes = target.result.join("\n");
      handOver();
    });
  });
}

function handOver() {
  if (!isAsked || !notes) return;
  dispatchEvent(new CustomEvent("papan:notes", { detail: notes }));
  notes = null;
}

function keep({ detail: { note, most } }) {
  const adding = store("readwrite", { durability: "strict" }).add(note); // a battery may run out
  adding.onsuccess = attempt(() => store("readwrite").delete(IDBKeyRange.upperBound(adding.result - most)));
  adding.transaction.commit(); // now, since the page may be about to reload
}

attempt(open)();
addEventListener("papan:keep", attempt(keep));
addEventListener("papan:recall", () => {
  isAsked = true;
  handOver();
});
