// The page's messages, which come from the same Fluent files as the terminal's.

import { all, setText } from "./dom.js";

/** The service words a message with a `count` for each of these. */
const SAMPLE_COUNTS = [1, 2, 5];

/** @type {Record<string, Record<string, string>>} */
let catalogues = {};

/** Every language comes at once, so that switching needs no server. @param {typeof catalogues} loaded */
export function setCatalogues(loaded) {
  catalogues = loaded;
}

/** The language of a tag such as `ru-RU`, if the page speaks it. @type {(tag: string) => string | undefined} */
export const languageOf = (tag) => Object.keys(catalogues).find((language) => language === tag.split(/[-_]/)[0]);

/** @returns {string} */
export function browserLanguage() {
  return navigator.languages.map(languageOf).find(Boolean) ?? "en";
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @param {string} [lang]
 * @returns {string}
 */
export function say(key, values = {}, lang = document.documentElement.lang) {
  const messages = catalogues[lang] ?? {};
  const formOf = (/** @type {number} */ count) => new Intl.PluralRules(lang).select(count);
  const sample = "count" in values && SAMPLE_COUNTS.find((count) => formOf(count) === formOf(Number(values.count)));
  const message = messages[`${key}:${sample}`] ?? messages[key] ?? key;
  return message.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  document.title = say("page-title");
  for (const target of all("[data-text]")) setText(target, say(target.dataset.text ?? ""));
  for (const target of document.querySelectorAll("[data-label]")) {
    target.setAttribute("aria-label", say(target.getAttribute("data-label") ?? ""));
  }
}
