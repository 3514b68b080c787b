// Holds the styles to the browsers that package.json promises, by MDN's compatibility data.

// A browser that lacks one of these skips it, and the page is as good as it needs to be there.
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "forced-color-adjust",
  "text-size-adjust",
  "text-wrap",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: OPTIONAL.map((name) => `properties.${name}`), partialImplementation: true } },
    ],
    // The plugin overlooks nesting, alternative text in `content`, and these functions.
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": { content: [/\s\/\s+["']/] },
    "function-disallowed-list": ["light-dark", "round", "mod", "rem"],
  },
};
