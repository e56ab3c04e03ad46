// Polls about a document send its name, once the server has given it one.
import { post, Refusal } from "../../site/api.js";
import { posted } from "./document.js";

/** @type {WeakMap<object, string>} */
const names = new WeakMap();

/** @param {string} url @param {Parameters<typeof posted>[0] & object} doc @returns {Promise<any>} */
export async function askAbout(url, doc) {
  const draft = names.get(doc);
  try {
    if (draft) return await post(url, new URLSearchParams({ draft }));
  } catch (error) {
    // The server has forgotten it, or another process has answered.
    if (!(error instanceof Refusal && error.code === "unknown_draft")) throw error;
  }
  const reply = await post(url, posted(doc));
  names.set(doc, reply.draft);
  return reply;
}
