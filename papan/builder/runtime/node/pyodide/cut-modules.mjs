// The patch "cut-modules". Takes out built-in C modules, and the libraries that only they use.
//
// Binaryen must keep every function that has a slot in the table, since any pointer could lead
// there. So this empties the slots that belong to what is cut, and the rest falls away. The linker
// gives a function its slot when it first meets a pointer to it, so a file's slots lie together.
//
// One thing blurs that order. Of two identical functions, only the earlier is left, so code that
// stays may call a twin among the cut functions, export it, or have a slot of its own for it.
//
// A cut module's strings and constant tables stay: the wasm does not record where they end.
import { insist } from "../job.mjs";
import { unlist } from "./built-in.mjs";
import { range } from "./program.mjs";

const expect = (holds, expectation) => insist("cut-modules", holds, expectation);
const isIn = (place, { start, end }) => start <= place && place < end;

/**
 * `prefixes` tells how each library's exports begin. Gives a function that finishes and checks the
 * cut, to be called once the unused functions are gone.
 */
export function cutModules(program, builtIn, names, prefixes) {
  for (const name of names) expect(builtIn.get(name)?.next, `a built-in module named ${name}`);
  const modules = names.map((name) => builtIn.get(name));
  const lastModule = [...builtIn.values()].at(-1).start;
  const libraries = findLibraries(program, prefixes, lastModule).filter(({ name }) => names.includes(name));
  const parts = [...modules, ...libraries];

  const slotsOf = (part, limit) => {
    const [first, next] = slotsUpToNextFile(program, part, limit);
    const slots = range(first, next);
    if (parts.some((other) => isIn(program.table[next], other))) return slots;
    return slots.slice(0, slots.findLastIndex(isSurelyOf(program, part)) + 1);
  };
  // Other files' functions have slots among these too, if a cut file was the first to point to them.
  const isCut = (place) =>
    parts.some(
      (part) =>
        isIn(place, part) && program.functions[place].exports.every((name) => part.pattern?.test(name)),
    );
  const slots = [
    // A module may point ahead into a library of its own, long before its slots end.
    ...modules.flatMap((module) => slotsOf(module, lastModule)),
    ...libraries.flatMap((library) => slotsOf(library, Infinity)),
  ].filter((slot) => isCut(program.table[slot]));
  program.emptySlots(new Set([...slots, ...unlist(program, names)]));

  return () => {
    const spans = modules.map((module) => unusedVariables(program, module, slots, names));
    for (const span of spans) program.memory.fill(0, ...span);
  };
}

/** They come after the modules. Each runs up to the next, and the last up to its last export. */
function findLibraries({ functions }, prefixes, lastModule) {
  const exported = range(lastModule, functions.length).filter((place) => functions[place].exports.length);
  const libraries = Object.entries(prefixes).map(([name, prefix]) => {
    const pattern = new RegExp(`^(${prefix})`);
    const own = exported.filter((place) => functions[place].exports.some((name) => pattern.test(name)));
    // One by itself may be a twin. Two in a row are the library.
    const start = exported.find((place, n) => own.includes(place) && own.includes(exported[n + 1]));
    expect(start, `exports that begin with ${prefix}`);
    return { name, pattern, own, start, end: own.at(-1) + 1 };
  });
  libraries.sort((a, b) => a.start - b.start);
  for (const [n, library] of libraries.entries()) {
    library.end = libraries[n + 1]?.start ?? library.end;
    const within = exported.filter((place) => isIn(place, library));
    const own = within.filter((place) => library.own.includes(place));
    expect(own.length > within.length * 0.9, `the library of ${library.name} to be in one piece`);
  }
  return libraries;
}

/** Only a file itself can point to a function that it does not export, so those mark its slots. */
function slotsUpToNextFile({ functions, table }, part, limit) {
  const marks = (span) => (place) => isIn(place, span) && !functions[place].exports.length;
  const first = table.findIndex(marks(part));
  const isLater = marks({ start: part.end, end: limit });
  const next = table.findIndex((place, slot) => slot > first && isLater(place));
  return first < 0 || next < 0 ? [0, 0] : [first, next];
}

/**
 * The next file stays, and its first slots may hold twins and look like this one's. But a function
 * that nobody calls exists only because its own file points to it, which gave it its first slot.
 * And a function that calls the library's exports has no twin outside.
 */
function isSurelyOf({ functions, table }, part) {
  const called = new Set(functions.slice(part.start, part.end).flatMap(({ calls }) => calls));
  const isOwnExport = (place) => part.own?.includes(place) && functions[place].exports.length === 1;
  return (slot) => {
    const place = table[slot];
    if (!isIn(place, part) || functions[place].exports.length || table.indexOf(place) !== slot) return false;
    return !called.has(place) || functions[place].calls.some(isOwnExport);
  };
}

/**
 * Checks that what stays, among the module's functions or in the next module, has lost no slot.
 * Gives the addresses that are sure to be unused: none, if the next module's variables may be there.
 */
function unusedVariables(program, module, emptySlots, cutNames) {
  const { name, next } = module;
  const [start, end] = module.variables;
  const nextStays = !cutNames.includes(next.name);
  const code = [...module.functions, ...next.functions].filter((found) => program.has(found));
  const numbers = code.flatMap((found) => found.numbers);
  if (nextStays) numbers.push(...program.words(...next.variables));
  const firstInUse = Math.min(end, ...numbers.filter((number) => number >= start));
  numbers.push(...program.words(firstInUse, end));
  const lost = emptySlots.filter((slot) => isIn(program.table[slot], module));
  expect(
    !numbers.some((number) => lost.includes(number)),
    `nothing that stays to point into ${name}. Take ${name} off the list in unused.py`,
  );
  return [start, nextStays ? start : firstInUse];
}
