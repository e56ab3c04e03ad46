// The page's own text, in the words of the draft's game. `templatetags/editor_words.py` marks it.
import { $$, pageData } from "../../site/dom.js";
import { reworded, speak } from "../../site/words.js";

const MARK = "data-said-";

/** @type {KindOfGame} */
let game = pageData("editor-data").game;
speak(game.glossary);

/** @param {string} text  the site's own, in Phase 10's words, and never a person's */
export const said = (text) => game.sentences[text] ?? reworded(text);

/** @returns {[string, string][]} */
export const kindsOfGroup = () =>
  Object.entries(pageData("editor-data").kinds).map(([kind, name]) => [kind, said(name)]);

/** In some languages, two decks differ only by whole sentences. @param {KindOfGame} kind */
const wordsOf = ({ glossary, sentences }) => JSON.stringify([glossary, sentences]);

/** @param {KindOfGame} next */
export function speakFor(next) {
  const isNew = wordsOf(next) !== wordsOf(game);
  game = next;
  if (!isNew) return;
  speak(game.glossary);
  for (const part of [document, ...$$("template").map(({ content }) => content)]) {
    for (const element of $$("*", part)) sayAfresh(element);
  }
}

/** @param {HTMLElement} element */
function sayAfresh(element) {
  if (element.dataset.said) element.textContent = said(element.dataset.said);
  for (const { name, value } of [...element.attributes]) {
    if (name.startsWith(MARK)) element.setAttribute(name.slice(MARK.length), said(value));
  }
}
