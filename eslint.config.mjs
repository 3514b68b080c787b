// Holds the scripts to the browsers that package.json promises. ES2022 is the last that all have.
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

// Without types, a method is known only by its name, and these share theirs with an array's.
const AMBIGUOUS = Object.keys(es.rules).filter((name) => name.startsWith("no-iterator-prototype-"));

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { "es-x": { aggressive: true }, lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: Object.fromEntries(AMBIGUOUS.map((name) => [`es-x/${name}`, "off"])),
  },
];
