// Biome does the linting. ESLint only holds the pages to the browsers listed in package.json, to
// what can be minified, and their sentences to what can be translated.
import css from "@eslint/css";
import scripts from "./lint/scripts.js";
import sentences from "./lint/sentences.js";
import styles from "./lint/styles.js";

const plugins = { css, browsers: { rules: { scripts, styles } }, words: { rules: { sentences } } };

// A page tests for these before it uses them.
const OPTIONAL_SCRIPTS = [
  "navigator.share",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
];
// A browser that ignores these loses nothing that matters.
const OPTIONAL_STYLES = ["@page", "align-content: start", "break-after: avoid", "cursor", "resize"];
// A phone on a home network has plain HTTP, where browsers withhold these.
const NEEDS_HTTPS = [
  { object: "crypto", property: "randomUUID" },
  { object: "crypto", property: "subtle" },
  { object: "navigator", property: "clipboard" },
];
const NESTED_TEMPLATE = {
  selector: "TemplateLiteral TemplateLiteral",
  message: "The server's minifier would take the spaces out of this.",
};

export default [
  {
    files: ["**/*.js"],
    plugins,
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "browsers/scripts": ["error", OPTIONAL_SCRIPTS],
      "no-restricted-properties": ["error", ...NEEDS_HTTPS],
      "no-restricted-syntax": ["error", NESTED_TEMPLATE],
      "words/sentences": "error",
    },
  },
  // Where `plural` hands its choice of template on.
  { files: ["games/site/static/site/words.js"], rules: { "words/sentences": "off" } },
  {
    files: ["**/*.css"],
    plugins,
    language: "css/css",
    rules: { "browsers/styles": ["error", OPTIONAL_STYLES] },
  },
];
