import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    files: ["assets/phone/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names must stay text." }))],
    },
  },
  // The tests hand functions to the browser, so they use the names of both.
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
