// Filling, emptying and handing over seats. Each request names its seat by id, since a dialog may
// stay open while people come and go.
import { newToken, post, Refusal } from "../site/api.js";
import { phaseOptions } from "../site/cards.js";
import { askFor, complain, confirmed, field, labelled } from "../site/dialogs.js";
import { button, el, select } from "../site/dom.js";
import { numberIn, WHOLE_NUMBER } from "../site/numbers.js";
import { say, sentences } from "../site/words.js";
import { openFollowing } from "./following.js";
import { act, api, canManage, mySeat, rules, store, tryTo } from "./store.js";

/** @type {[string, string][]} */
const LEVELS = [
  ["easy", say("Easy", { sense: "bot" })],
  ["normal", say("Normal", { sense: "bot" })],
  ["hard", say("Hard", { sense: "bot" })],
];
/** The token of a request for a bot that got no answer, for the next try. @type {string | null} */
let unanswered = null;

export function botAdder() {
  const level = select(LEVELS, "normal", { "aria-label": say("How well the bot plays") });
  const add = async () => {
    const token = unanswered ?? newToken();
    unanswered = null;
    try {
      await post(`${api}seats/`, { bot: level.value, token });
      store.live.refresh();
    } catch (error) {
      if (error instanceof Refusal && error.passing) unanswered = token;
      complain(error);
    }
  };
  const whyNot = store.view.no_seat;
  return el(
    "div.buttons",
    { "data-key": "bots" },
    whyNot
      ? el("span.hint", {}, whyNot)
      : [button(say("Add a bot"), add, "", { "data-one-tap": true }), level],
  );
}

/** @param {Waiting} asker */
export function admit({ id, label }) {
  const phases = select([["", say("The lowest at the deal")], ...phaseOptions(rules)], "", {
    name: "phase",
  });
  const score = field(say("Score"), "score", {
    placeholder: say("The highest at the deal"),
    pattern: WHOLE_NUMBER,
    title: say("A whole number, such as 45 or -20"),
  });
  const fields = [
    el("p", {}, say("They are dealt in from the next round.")),
    rules.order === "fixed" && !rules.is_lockstep && labelled(say("Phase"), phases),
    rules.is_scored && score,
  ];
  askFor(say("Seat {name}", { name: label }), fields, say("Give them a seat"), (data) => {
    const typed = (/** @type {string} */ name) => {
      const text = String(data.get(name) ?? "");
      return text ? numberIn(text) : null;
    };
    return tryTo("admit", { id, phase: typed("phase"), score: typed("score") });
  });
}

/** @param {Seat} seat @param {Waiting} asker */
export async function handOver({ id, label }, asker) {
  const isHere = store.view.seats.some((seat) => seat.id === id && !seat.away);
  const warning = sentences(
    isHere && say("{name} seems to be here already.", { name: label }),
    say(
      "Check who is asking: they get the seat and its cards, and any other device loses it. Everyone is told.",
    ),
  );
  if (
    await confirmed(say("Hand over {name}'s seat?", { name: label }), say("Hand it over"), warning)
  )
    await act("hand_over", { id: asker.id, seat_id: id });
}

/** @param {Seat} seat */
export async function remove({ id, label }) {
  const isYou = id === mySeat()?.id;
  const question = isYou ? say("Leave the table?") : say("Remove {name}?", { name: label });
  if (
    await confirmed(
      question,
      isYou ? say("Leave") : say("Remove"),
      say("The seat can't be taken back."),
    )
  )
    await act("remove", { id });
}

export function manageSeats() {
  const dialog = openFollowing(say("Manage seats"), () => {
    const { seats, you } = store.view;
    const others = seats.map(({ id, label, in_game: inGame }, number) => {
      const manage = () => {
        dialog.close();
        manageSeat(id, label);
      };
      return inGame && number !== you && button(label, manage, "", { "data-id": id });
    });
    return canManage() && [...others, botAdder()];
  });
}

/** @param {number} id @param {string} label */
function manageSeat(id, label) {
  const dialog = openFollowing(label, () => {
    const { status, seats, waiting } = store.view;
    const seat = seats.find((each) => each.id === id && each.in_game);
    if (!seat || !canManage()) return false;
    const { person, bot } = seat;
    /** @param {string} text @param {() => unknown} action */
    const item = (text, action) =>
      button(text, () => {
        dialog.close();
        action();
      });
    const lost = say("If they have lost their seat, they can open this table and ask for it back.");
    return [
      person && el("p", {}, lost),
      bot && person && item(say("Give the seat back to them"), () => act("take_from_bot", { id })),
      !bot &&
        status !== "lobby" &&
        item(say("Let a bot play for them"), () => act("give_to_bot", { id })),
      person && item(say("Make them the host"), () => act("pass_host", { id })),
      ...(person ? waiting : []).map((asker) =>
        item(say("Hand the seat to {name}, who is waiting", { name: asker.label }), () =>
          handOver(seat, asker),
        ),
      ),
      item(say("Remove from the table"), () => remove(seat)),
    ];
  });
}
