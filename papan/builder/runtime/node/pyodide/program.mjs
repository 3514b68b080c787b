// Pyodide's wasm, read as the C program that it was: its functions, its pointers and its memory.
//
// The wasm has lost its relocations, so a pointer looks like any other number. But the linker laid
// out functions, table slots and data file by file, in one order, and the exports name places in
// it. Here a function is known by its place in that order.
import binaryen from "binaryen";

export const WORD = 4; // bytes
const ZEROS = /\0{256,}/g; // a shorter run costs less than the header of another data segment

export class Program {
  /** In link order: { name, exports, calls, numbers, indexed } */
  functions;
  /** The function in each slot, which is what a C function pointer counts. */
  table;
  /** As it is before the program runs. */
  memory;
  /** The address of each exported variable, by name. */
  variables = new Map();
  #places;
  #elements;
  #firstSlot;

  constructor(module) {
    this.module = module;
    this.#readFunctions();
    this.#readExports();
    this.#readTable();
    this.#readMemory();
  }

  /** The place of an exported function. */
  exported(name) {
    return this.functions.findIndex(({ exports }) => exports.includes(name));
  }

  word(address) {
    return address + WORD <= this.memory.length ? this.memory.readUInt32LE(address) : 0;
  }

  words(start, end) {
    return range(start, end, WORD).map((address) => this.word(address));
  }

  text(address) {
    return this.memory.toString("latin1", address, this.memory.indexOf(0, address));
  }

  /** Whether one of the functions is still there, after Binaryen has dropped the unused ones. */
  has({ name }) {
    return Boolean(this.module.getFunction(name));
  }

  /** Whatever only these slots led to is then unused. */
  emptySlots(slots) {
    const { module } = this;
    module.addFunction("empty", binaryen.none, binaryen.none, [], module.unreachable());
    const { name, table, data } = this.#elements;
    const names = data.map((held, n) => (slots.has(this.#firstSlot + n) ? "empty" : held));
    module.removeElementSegment(name);
    module.addActiveElementSegment(table, name, names, module.i32.const(this.#firstSlot));
  }

  writeMemory() {
    const { module, memory } = this;
    const segments = [];
    let start = 0;
    for (const zeros of `${memory.toString("latin1")}${"\0".repeat(256)}`.matchAll(ZEROS)) {
      const data = memory.subarray(start, zeros.index);
      if (data.length) segments.push({ offset: module.i32.const(start), data });
      start = zeros.index + zeros[0].length;
    }
    const { initial, max } = module.getMemoryInfo();
    module.setMemory(initial, max, null, segments);
  }

  #readFunctions() {
    const listings = this.module.emitStackIR().split("\n (func $").slice(1);
    const names = listings.map((listing) => listing.match(/\S+/)[0]);
    this.#places = new Map(names.map((name, place) => [name, place]));
    this.functions = listings.map((listing, place) => {
      const all = (pattern) => [...new Set(Array.from(listing.matchAll(pattern), ([, found]) => found))];
      return {
        name: names[place],
        exports: [],
        calls: all(/call \$(\S+)/g).map((name) => this.#places.get(name)),
        // All that could be a pointer, and those of them that it reads from as an array.
        numbers: all(/(?:i32\.const |offset=)(\d+)/g).map(Number),
        indexed: all(/i32\.const (\d+)\s+i32\.add\s+\w+\.load/g).map(Number),
      };
    });
  }

  #readExports() {
    const { module } = this;
    for (const n of range(0, module.getNumExports())) {
      const { kind, name, value } = binaryen.getExportInfo(module.getExportByIndex(n));
      if (kind === binaryen.ExternalFunction) this.functions[this.#places.get(value)]?.exports.push(name);
      if (kind === binaryen.ExternalGlobal) {
        this.variables.set(name, constant(binaryen.getGlobalInfo(module.getGlobal(value)).init));
      }
    }
  }

  #readTable() {
    this.#elements = binaryen.getElementSegmentInfo(this.module.getElementSegmentByIndex(0));
    this.#firstSlot = constant(this.#elements.offset);
    this.table = [...Array(this.#firstSlot), ...this.#elements.data.map((name) => this.#places.get(name))];
  }

  #readMemory() {
    const { module } = this;
    const segments = range(0, module.getNumDataSegments()).map((n) =>
      module.getDataSegmentInfo(module.getDataSegmentByIndex(n)),
    );
    const { offset, data } = segments.at(-1);
    this.memory = Buffer.alloc(offset + data.byteLength + WORD);
    for (const { offset, data } of segments) this.memory.set(new Uint8Array(data), offset);
  }
}

export function range(start, end, step = 1) {
  return Array.from({ length: Math.ceil((end - start) / step) }, (_, n) => start + n * step);
}

function constant(expression) {
  return binaryen.getExpressionInfo(expression).value;
}
