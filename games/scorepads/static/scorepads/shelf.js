// Things kept on this phone, in order. Each has a key of its own, so that two tabs can't overwrite
// each other's.
import { keysUnder, recall, remember } from "../site/storage.js";
import { renewed } from "./renewal.js";
import { code } from "./store.js";

/** @template {PadChange} T */
class Shelf {
  /** @type {Map<string, T>} What storage wouldn't take lasts as long as the page. */
  #unstored = new Map();

  /** @param {string} name */
  constructor(name) {
    this.prefix = `${name} ${code} `;
  }

  /** @returns {T[]} */
  all() {
    const keys = new Set([...keysUnder(this.prefix), ...this.#unstored.keys()]);
    return [...keys]
      .flatMap((key) => this.get(key.slice(this.prefix.length)) ?? [])
      .sort((a, b) => Number(a.place) - Number(b.place) || a.token.localeCompare(b.token));
  }

  /** @param {string} token @returns {T | null} */
  get(token) {
    const key = this.prefix + token;
    const thing = structuredClone(this.#unstored.get(key)) ?? recall(key);
    return thing && renewed(thing);
  }

  /** In the place that it has, or else last.
   * @param {T} thing */
  put(thing) {
    const place = this.get(thing.token)?.place ?? (this.all().at(-1)?.place ?? 0) + 1;
    const [key, placed] = [this.prefix + thing.token, structuredClone({ ...thing, place })];
    remember(key, placed);
    if (JSON.stringify(recall(key)) === JSON.stringify(placed)) this.#unstored.delete(key);
    else this.#unstored.set(key, placed);
  }

  /** @param {PadKept} thing */
  remove({ token }) {
    remember(this.prefix + token, null);
    this.#unstored.delete(this.prefix + token);
  }
}

/** @type {Shelf<PadChange>} Saved, and waiting to be sent. */
export const queue = new Shelf("queued");
/** @type {Shelf<PadEntry>} Begun, and not yet saved. */
export const drafts = new Shelf("round draft");
