// The pace at which a page asks after the bots. They work only while it goes on asking.
import { newToken } from "../site/api.js";
import { pause } from "../site/dom.js";

/** After the site couldn't be reached. */
export const RETRY_PAUSE = 4000;
const FIRST_PAUSE = 80;
const LONGEST_PAUSE = 800;
const TAB = newToken().slice(0, 16);

/** Yields at once, then ever less often, and never while the page is hidden.
 * It gives a `tab` parameter, by which a new question takes the place of the last on its subject.
 * @param {string} subject */
export async function* polls(subject) {
  for (let wait = FIRST_PAUSE; ; wait = Math.min(wait * 1.4, LONGEST_PAUSE)) {
    while (document.hidden) {
      await new Promise((seen) =>
        document.addEventListener("visibilitychange", seen, { once: true }),
      );
    }
    yield `tab=${TAB}-${subject}`;
    await pause(wait);
  }
}
