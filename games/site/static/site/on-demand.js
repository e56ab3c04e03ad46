// Scripts that are fetched when they are first wanted, by when the site may be out of reach.
import { unreachable } from "./api.js";

/** A browser remembers a failed import until the page is loaded again. */
let isSpoilt = false;

/** Throws a refusal if it can't be had, and may then be asked again.
 * @param {string} path @param {string} base @returns {Promise<any>} */
export async function fetchScript(path, base) {
  const { href } = new URL(path, base);
  try {
    const response = await fetch(href); // Unlike an import, this may fail at no cost.
    await response.text();
    if (!response.ok) throw unreachable();
    if (isSpoilt) location.reload();
    return await import(href).catch((error) => {
      isSpoilt = true;
      throw error;
    });
  } catch {
    throw unreachable();
  }
}
