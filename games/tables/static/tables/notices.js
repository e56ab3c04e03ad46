// The banners that most games never have: about seats that are asked for or lost, and newer rules.
import { recall, remember } from "../site/storage.js";
import { say, sentences } from "../site/words.js";
import { answer, banner } from "./banners.js";
import { withPart } from "./parts.js";
import { act, code, store } from "./store.js";

/** @type {Record<string, string>} */
const FAREWELLS = {
  removed: say("The host removed you from this table."),
  turned_away: say("The host turned down your request for a seat."),
  handed_over: say("The host handed your seat to another device."),
  withdrawn: say("The private link that you came in by was withdrawn, so you have no seat here."),
};
const NEWS_READ = `news read ${code}`;
let newsRead = recall(NEWS_READ, 0);

export function withoutSeat() {
  const { status, seats, host, you_wait: isWaiting } = store.view;
  if (!isWaiting) {
    const farewell = FAREWELLS[store.farewell ?? ""];
    return farewell && banner(farewell);
  }
  if (status === "finished") return banner(say("The game ended before you were let in."));
  const isAway = host !== null && seats[host].away;
  const decider = isAway
    ? say("The host is away, but another player can take over.")
    : say("It is up to the host.");
  return banner(
    sentences(say("You have asked for a seat."), decider),
    answer(say("Never mind"), () => act("stop_waiting")),
  );
}

/** The oldest unread item, until it is put away. */
export function news() {
  const { seats, you, news: items } = store.view;
  const item = items.find(({ version }) => version > newsRead);
  if (!item) return [];
  const { version, id, changes } = item;
  const read = () => {
    newsRead = version;
    remember(NEWS_READ, version);
    store.draw();
  };
  const okay = answer(say("OK"), read, version);
  if (changes) {
    const showChanges = withPart("revised", (revised) => revised.showChanges(changes));
    const tell = answer(say("What changed"), showChanges, version);
    return [banner(say("This table now plays by newer rules."), tell, okay)];
  }
  if (seats[Number(you)].id === id) return [banner(say("The host handed this seat over."), okay)];
  const name = seats.find((seat) => seat.id === id)?.label;
  const text = name
    ? say("The host handed {name}'s seat to another device.", { name })
    : say("The host handed someone's seat to another device.");
  return [banner(text, okay)];
}

/** @param {Waiting} asker */
export function request(asker) {
  const { id, label } = asker;
  const wanted = store.view.seats.find((seat) => seat.id === asker.seat_id);
  const refuse = answer(say("No"), () => act("turn_away", { id }), id);
  if (!wanted) {
    const admit = withPart("seats", (seats) => seats.admit(asker));
    const letIn = answer(say("Let in"), admit, id);
    return banner(say("{name} wants to join.", { name: label }), letIn, refuse);
  }
  const handOver = withPart("seats", (seats) => seats.handOver(wanted, asker));
  const agree = answer(say("Hand it over"), handOver, id);
  return banner(
    say("Someone asks to have {name}'s seat back.", { name: wanted.label }),
    agree,
    refuse,
  );
}
