import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names must stay text: build elements with make()." })),
      ],
    },
  },
  {
    files: ["page/**/*.js", "testdata/*.js"],
    // Nothing compiles the page, and schools keep their tablets for a long time.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
  },
];
