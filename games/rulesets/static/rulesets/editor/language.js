// A draft that was begun in another language gets the site's part of its form in this one.
import { Refusal } from "../../site/api.js";
import { checkSoon } from "./checking.js";
import { annotate, current, posted, start } from "./document.js";
import { draw, fieldsFor } from "./views.js";

/** It is no step, since the rules stay the same. What was typed comes back as it was. */
export async function followLanguage() {
  const [doc, { language }] = [current(), start];
  if (doc.form === null || (doc.language ?? "en") === language) return;
  try {
    const { form } = await fieldsFor(posted(doc));
    annotate(doc, { form, language });
    if (doc !== current()) return;
    draw();
    checkSoon();
  } catch (error) {
    // The draft reads as well in its own language.
    if (!(error instanceof Refusal)) throw error;
  }
}
