// The patch "no-deopt". Chrome optimises Python's eval loop on the guess that each indirect call
// keeps its target. A game's first move proves it wrong, and each time the whole loop is compiled
// again, while the piece moves. V8 makes no such guess in a function that catches, so this one does.
import binaryen from "binaryen";
import { insist } from "../job.mjs";

const EVAL_LOOP = "_PyEval_EvalFrameDefault";

export function noDeopt(program) {
  const { module, functions } = program;
  const found = functions[program.exported(EVAL_LOOP)];
  insist("no-deopt", found, `the wasm to export ${EVAL_LOOP}`);
  const loop = binaryen.Function(module.getFunction(found.name));
  module.addFunction("idle", binaryen.none, binaryen.none, [], module.nop());
  const catchNothing = module.try("", module.call("idle", [], binaryen.none), [], [module.nop()], "");
  loop.body = module.block(null, [catchNothing, loop.body], loop.results);
}
