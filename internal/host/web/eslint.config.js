import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-cond-assign": ["error", "always"],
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
  {
    files: ["page/**/*.js"],
    rules: {
      "no-restricted-syntax": ["error", {
        selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!='const']",
        message: "Keep state in the page's state object, or in a widget's closure.",
      }, {
        selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration > VariableDeclarator > :matches(NewExpression[callee.name=/Map$|Set$/][arguments.length=0], ArrayExpression[elements.length=0], ObjectExpression[properties.length=0]).init",
        message: "An empty collection at module level is state: keep it in the page's state object.",
      }],
    },
  },
];
