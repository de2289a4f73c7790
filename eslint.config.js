import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz", "dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["tests/**", "benches/**", "*.config.js", "site/build.js", "site/bundling.js"],
    languageOptions: { globals: globals.node },
  },
];
