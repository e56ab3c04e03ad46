// Opening a private link.
import { post, Refusal } from "./api.js";
import { choose } from "./dialogs.js";
import { say, sentences } from "./words.js";

/** A private link's key is in the fragment, which browsers send to no server and no log.
 * It stays there after a refusal, for another try. */
export async function claimKey() {
  const key = location.hash.match(/^#key=([\w-]+)/)?.[1]; // A sentence's full stop isn't part of it.
  if (!key) return;
  const isClaimed = await claim(new URLSearchParams({ key }));
  history.replaceState(null, "", location.pathname + location.search);
  if (isClaimed) location.reload();
}

/** @param {URLSearchParams} body @returns {Promise<boolean>} */
async function claim(body) {
  try {
    await post("/claim/", body);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "has_a_seat") throw error;
    const { yours, theirs } = error.body;
    /** @type {[string, boolean][]} */
    const answers = [
      [say("Stay as {name}", { name: yours }), false],
      [say("Play as {name}", { name: theirs }), true],
    ];
    const explanation = sentences(
      error.message,
      say("If you switch, you can switch back under Mine."),
    );
    if (!(await choose(say("You have a seat already"), answers, explanation))) return false;
    body.set("switch", "yes");
    return claim(body);
  }
}
