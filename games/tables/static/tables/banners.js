// What people must be told, and what the host is asked, above the table.
import { confirmed } from "../site/dialogs.js";
import { button, el } from "../site/dom.js";
import { listed, say } from "../site/words.js";
import { parts } from "./parts.js";
import { steadily } from "./steady.js";
import { act, isHost, nameOf, store } from "./store.js";

/** @param {string} text @param {...import("../site/dom.js").Child} buttons */
export const banner = (text, ...buttons) => el("p.notice", { role: "status" }, text, ...buttons);

/** @param {string} label @param {() => unknown} action @param {number} [id]  of what it acts on */
export const answer = (label, action, id) =>
  button(label, steadily(action), "small", { "data-id": id });

export function banners() {
  const { status, seats, you, playoff, you_timed_out: timedOut } = store.view;
  if (you === null) return [parts.notices?.withoutSeat()];
  const news = parts.notices?.news() ?? [];
  if (status === "finished") return news;
  const { id, bot } = seats[you];
  return [
    ...news,
    timedOut && banner(say("You ran out of time, so your turn was played for you.")),
    bot &&
      banner(
        say("A bot is playing for you."),
        answer(say("Take my seat back"), () => act("take_from_bot", { id }), id),
      ),
    playoff.length > 0 && status === "playing" && banner(playoffWords()),
    ...(isHost() ? forHost() : [hostIsAway()]),
  ];
}

function playoffWords() {
  const { playoff, you } = store.view;
  if (playoff.includes(Number(you))) return say("Playoff: the first one out wins.");
  const names = listed(playoff.map((number) => nameOf(number)));
  return say("{names} are in a playoff: the first one out wins.", { names });
}

function hostIsAway() {
  const { status, seats, host, turn, paused, waiting } = store.view;
  const blocked =
    status !== "playing" ||
    paused ||
    waiting.length > 0 ||
    (turn !== null && (seats[turn].away || seats[turn].left));
  const takeOver = answer(say("Take over as host"), () => act("take_host"));
  return host !== null && seats[host].away && blocked && banner(say("The host is away."), takeOver);
}

function forHost() {
  const { seats, paused, waiting } = store.view;
  const resume = answer(say("Resume"), () => act("resume"));
  return [
    paused && banner(say("The game is paused."), resume),
    ...waiting.map((asker) => parts.notices?.request(asker)),
    ...seats.map(absence),
  ];
}

/** @param {Seat} seat @param {number} number */
function absence({ id, label, left, in_game: inGame, away, bot }, number) {
  const { turn, you } = store.view;
  const toBot = answer(say("Seat a bot"), () => act("give_to_bot", { id }), id);
  if (left && inGame)
    return banner(
      say("{name} has left.", { name: label }),
      toBot,
      answer(say("End the game"), endGame),
    );
  return (
    away &&
    !bot &&
    number === turn &&
    number !== you &&
    banner(say("{name} is away.", { name: label }), toBot)
  );
}

export async function endGame() {
  const ranked = say("Players are ranked as they stood after the last whole round.");
  if (await confirmed(say("End the game now?"), say("End the game"), ranked)) await act("end");
}
