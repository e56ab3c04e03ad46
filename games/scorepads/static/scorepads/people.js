// Who is on the scorepad, with those whom this phone has added and not yet sent.
import { say } from "../site/words.js";
import { standInId } from "./renewal.js";
import { queue } from "./shelf.js";
import { store } from "./store.js";

/** Those of one kind that the scorepad doesn't have. One whose reply was lost still waits.
 * @param {string} action @param {PadChange[]} waiting */
export const unsent = (action, waiting) =>
  /** @type {PadAction[]} */ (waiting).filter(
    ({ kind, body, token }) =>
      kind === "action" &&
      body.action === action &&
      !store.pad.notes.some((note) => note.token === token),
  );

/** @param {PadChange[]} waiting @returns {PadPerson[]} */
function newcomers(waiting) {
  const taken = [...store.pad.players, ...store.pad.departed].map(({ name }) => name);
  return unsent("add_player", waiting).map(({ token, body: { name = "" } }) => {
    const label = taken.includes(name) ? say("{name} (new)", { name }) : name;
    return { id: standInId(token), name, label };
  });
}

/** In the order of a round's results: round the table, and then those who have left.
 * @returns {PadPerson[]} */
export const everyone = () => [
  ...store.pad.players,
  ...store.pad.departed,
  ...newcomers(queue.all()),
];

/** What tells one arrival from another. @param {PadNote} note */
const markOf = ({ token, label }) => token ?? label ?? "";

const arrivals = () => store.pad.notes.filter(({ kind }) => kind === "joined");

/** @param {PadChange[]} waiting */
export const arrivalsAhead = (waiting) => [
  ...arrivals().map(markOf),
  ...unsent("add_player", waiting).map(({ token }) => token),
];

/** Undoing an arrival frees its id. These now have a line that was written for someone else.
 * @param {PadEntry} entry */
export const successorsIn = ({ players, arrivals: known }) =>
  arrivals().filter(
    (note) => known && players.some((id) => id === note.player_id) && !known.includes(markOf(note)),
  );

/** In this order. Anyone who has joined since comes last.
 * @template {PadPerson} T @param {T[]} players @param {number[]} ids */
export function seatedAs(players, ids) {
  /** @param {PadPerson} player */
  const place = ({ id }) => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return [...players].sort((a, b) => place(a) - place(b));
}

/** Round the table, once these changes are sent.
 * @param {PadChange[]} waiting @returns {PadPerson[]} */
export function playersAhead(waiting = queue.all()) {
  const leaving = unsent("remove_player", waiting).map(({ body }) => body.player_id);
  const present = [...store.pad.players, ...newcomers(waiting)].filter(
    ({ id }) => !leaving.includes(id),
  );
  return seatedAs(present, unsent("order", waiting).at(-1)?.body.player_ids ?? []);
}

/** Whether a word of any name is longer than so many letters.
 * @param {PadPerson[]} people @param {number} letters */
export const hasLongNames = (people, letters) =>
  people.some(({ label }) => label.split(" ").some((word) => word.length > letters));
