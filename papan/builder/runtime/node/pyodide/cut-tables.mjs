// The patch "cut-tables". Blanks three large sets of tables, which no code is left to read.
//
// Nothing in the wasm says where a table ends. But a file's tables lie together, so all is its own
// between two addresses that are surely its own. Each finder here gives such a span.
import binaryen from "binaryen";
import { insist } from "../job.mjs";
import { WORD, range } from "./program.mjs";

const REFUSAL = "Unicode's character names are cut from this build of Python";

const expect = (holds, expectation) => insist("cut-tables", holds, expectation);

/** Gives a function that blanks the tables, and must be called once the unused functions are gone. */
export function cutTables(program, builtIn, cutNames) {
  const unicodedata = builtIn.get("unicodedata");
  const readers = readersOfNames(program, unicodedata);
  const names = characterNames(unicodedata, readers);
  // The message takes the place of the tables.
  for (const reader of readers.entries) refuse(program, reader, names[0]);
  const codecs = cutNames.filter((name) => /^_codecs_(?!iso2022)/.test(name)); // that one has no rows
  const spans = {
    "the character names": names,
    iconv: iconv(program),
    ...Object.fromEntries(codecs.map((name) => [name, rowsOfCodec(program, builtIn.get(name))])),
  };

  return () => {
    const survivors = program.functions.filter(
      (found) => program.has(found) && !readers.entries.includes(found),
    );
    const inUse = [...survivors.flatMap(({ indexed }) => indexed), ...program.variables.values()];
    for (const [name, [start, end]] of Object.entries(spans)) {
      expect(start < end && end < program.memory.length, `to find the tables of ${name}`);
      expect(
        !inUse.some((address) => start <= address && address < end),
        `nothing else among the tables of ${name}`,
      );
      program.memory.fill(0, start, end);
    }
    program.memory.write(REFUSAL, names[0]);
  };
}

/** A CJK codec lists its rows as a pointer and two bytes, for the first and the last column. */
function rowsOfCodec(program, { variables }) {
  const rows = range(...variables, WORD).flatMap((entry) => {
    const [row, nextRow] = [program.word(entry), program.word(entry + 2 * WORD)];
    const [first, last] = program.memory.subarray(entry + WORD);
    const size = (last - first + 1) * Uint16Array.BYTES_PER_ELEMENT;
    // Other words may look like that too, but their row does not end just where the next begins.
    return row && first < last && row + size === nextRow ? [row, nextRow] : [];
  });
  return [Math.min(...rows), Math.max(...rows)];
}

/** The C library's own converter, which Python never calls. Its file ends at the next export. */
function iconv(program) {
  const [start, last] = ["iconv_open", "iconv"].map((name) => program.exported(name));
  expect(start >= 0 && last > start, "iconv_open to be exported, and then iconv");
  const end = program.functions.findIndex(({ exports }, place) => place > last && exports.length);
  const addresses = program.functions.slice(start, end).flatMap(({ indexed }) => indexed);
  return [Math.min(...addresses), Math.max(...addresses)];
}

/** `unicodedata.name` and `lookup` have a helper each, which the codecs reach through two more entries. */
function readersOfNames(program, { functions, variables }) {
  const words = program.words(...variables);
  const calledBy = ({ calls }) => calls.map((place) => program.functions[place]);
  const helpers = ["name", "lookup"].flatMap((method) => {
    const slot = words.find((_, n) => n && program.text(words[n - 1]) === method); // a PyMethodDef
    const entry = program.functions[program.table[slot]];
    expect(functions.includes(entry), `unicodedata to define ${method}()`);
    return calledBy(entry).filter((called) => functions.includes(called));
  });
  const entries = functions.filter((found) => calledBy(found).some((called) => helpers.includes(called)));
  expect(
    helpers.length === 2 && entries.length === 4,
    "four functions to read the character names, through two",
  );
  return { helpers, entries };
}

/** They lie between tables that normalisation needs, and end where the rest of the file next points. */
function characterNames({ functions }, { helpers, entries }) {
  const rest = functions.filter((found) => !helpers.includes(found) && !entries.includes(found));
  const lowest = (code, kind, above) =>
    Math.min(...code.flatMap((found) => found[kind]).filter((number) => number > above));
  const firstOwnTable = lowest(rest, "indexed", 0); // the helpers also read a table of Python's core
  const start = lowest(helpers, "indexed", firstOwnTable);
  return [start, lowest(rest, "numbers", start)];
}

/** The function raises NotImplementedError with that message, and does nothing else. */
function refuse(program, { name }, message) {
  const { module } = program;
  const { i32 } = module;
  const raise = program.functions[program.exported("PyErr_SetString")].name;
  const kind = i32.load(0, WORD, i32.const(program.variables.get("PyExc_NotImplementedError")));
  const body = [module.call(raise, [kind, i32.const(message)], binaryen.none), i32.const(0)];
  binaryen.Function.setBody(module.getFunction(name), module.block(null, body, binaryen.i32));
}
