// Python's built-in C modules, and where the linker put each.
import { insist } from "../job.mjs";
import { WORD } from "./program.mjs";

const ENTRY = 2 * WORD; // in Python's list of them: a name, and the function that starts the module

/**
 * A module's functions run from its PyInit to the next module's, and its variables from its
 * PyModuleDef to the next module's. Both take in whatever the next module has ahead of those two.
 */
class BuiltIn {
  next; // in link order
  #program;

  constructor(program, name, start) {
    this.#program = program;
    this.name = name;
    this.start = start;
  }

  get end() {
    return this.next.start;
  }

  get functions() {
    return this.#program.functions.slice(this.start, this.end);
  }

  /** The addresses at which its variables start and end. */
  get variables() {
    const span = [this.#definition, this.next.#definition];
    insist("cut-modules", span[0] < span[1], `${this.name}'s variables before ${this.next.name}'s`);
    return span;
  }

  /** Most PyInits point to nothing else. In the others, it is what holds the module's name. */
  get #definition() {
    const program = this.#program;
    const { numbers } = program.functions[this.start];
    const firstText = (address) =>
      program
        .words(address, address + 8 * WORD)
        .map((word) => program.text(word))
        .find(Boolean);
    const found = numbers.filter((address) => numbers.length === 1 || firstText(address) === this.name);
    insist("cut-modules", found.length === 1, `PyInit_${this.name} to point to one PyModuleDef`);
    return found[0];
  }
}

/** By name, in link order. */
export function builtInModules(program) {
  const modules = entries(program)
    .map(({ name, slot }) => new BuiltIn(program, name, program.table[slot]))
    .filter(({ start }) => start !== undefined) // sys and builtins have no PyInit
    .sort((a, b) => a.start - b.start);
  modules.forEach((module, n) => (module.next = modules[n + 1]));
  return new Map(modules.map((module) => [module.name, module]));
}

/** Python then knows nothing of these, so an import raises ModuleNotFoundError. Gives their slots. */
export function unlist(program, names) {
  const all = entries(program);
  const kept = all.filter(({ name }) => !names.includes(name));
  const list = Buffer.concat(
    kept.map(({ address }) => program.memory.subarray(address, address + ENTRY)),
    all.length * ENTRY, // zeros end it
  );
  program.memory.set(list, all[0].address);
  return all.filter(({ name }) => names.includes(name)).map(({ slot }) => slot);
}

function entries(program) {
  const found = [];
  let address = program.word(program.variables.get("PyImport_Inittab"));
  for (; program.word(address); address += ENTRY) {
    found.push({ address, name: program.text(program.word(address)), slot: program.word(address + WORD) });
  }
  return found;
}
