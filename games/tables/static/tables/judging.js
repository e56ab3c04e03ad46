// A lay-down that the table judges: the question, and what the host may do if it is sent back.
import { groupPicture } from "../site/cards.js";
import { $, button, el, show } from "../site/dom.js";
import { plural, say } from "../site/words.js";
import { secondsLeft } from "./status.js";
import { steadily, steady } from "./steady.js";
import { act, isHost, legal, nameOf, panels, rules, send, store } from "./store.js";

/** The question or the verdict that is on the screen, if any. */
let shown = "";

function draw() {
  const { decision, sent_back: sentBack } = store.view;
  const panel = $("#judging");
  panel.hidden = !decision && !sentBack;
  $("#play").classList.toggle("judging", !panel.hidden);
  $("#play").classList.toggle("waiting", !!decision);
  show(panel, decision ? question(decision) : sentBack && verdict(sentBack));
  const isAsked = legal("judge").length > 0;
  const showing = panel.hidden ? "" : `${decision?.id} ${sentBack?.decision} ${isAsked}`;
  if (showing === shown) return;
  shown = showing;
  steady(); // It has come or gone under a finger, or a key, that was about something else.
  if (isAsked) panel.focus({ preventScroll: true });
}

/** @param {Decision} decision */
function question({ seat }) {
  const { phase, groups } = store.view.seats[seat];
  const title =
    seat === store.view.you
      ? say("The table is judging your phase {phase}", { phase })
      : say("Does {name}'s phase {phase} count?", { name: nameOf(seat), phase });
  const answers = legal("judge").map((move) =>
    button(
      move.accept ? say("Accept") : say("Send back"),
      steadily(() => send(move)),
      move.accept ? "primary" : "",
      { "data-id": move.decision },
    ),
  );
  return [
    el("h2", { id: "judging-title" }, title),
    exhibit(Number(phase), groups),
    answers.length > 0 && el("div.buttons", { "data-key": "answers" }, answers),
    el("p.hint", { id: "judging-time", role: "timer" }, timeLeft()),
  ];
}

/** @param {SentBack} sentBack */
function verdict({ decision, judge, phase, groups }) {
  const { you, turn, paused } = store.view;
  const [by, name] = [nameOf(judge), nameOf(Number(turn))];
  const toOthers =
    judge === you
      ? say("You sent {name}'s lay-down back", { name })
      : say("{judge} sent {name}'s lay-down back", { judge: by, name });
  const title = turn === you ? say("{judge} sent your lay-down back", { judge: by }) : toOthers;
  const overrule = steadily(() => act("overrule", { decision }));
  const advice = isHost()
    ? say("Discard, and try again on your next turn.")
    : say("Discard, and try again on your next turn. Until you do, the host can overrule.");
  return [
    el("h2", { id: "judging-title" }, title),
    turn === you ? el("p.hint", {}, advice) : exhibit(phase, groups),
    isHost() &&
      !paused &&
      button(say("Overrule: let it stand"), overrule, "small", { "data-id": decision }),
  ];
}

/** @param {number} phase @param {Group[]} groups */
function exhibit(phase, groups) {
  return el(
    "div",
    { id: "judging-exhibit" },
    el("p", { dir: "auto" }, rules.phases[phase - 1].judged),
    el("div.picture", {}, groups.map(groupPicture)),
  );
}

function timeLeft() {
  const seconds = secondsLeft();
  if (seconds === null) return "";
  return plural(
    "With no answer, it stands in {n} second.",
    "With no answer, it stands in {n} seconds.",
    seconds,
  );
}

setInterval(() => $("#judging-time")?.replaceChildren(timeLeft()), 250);
/** @param {TableEvent} event @param {View} view */
function aboutVerdict({ type, seat, judge, accept }, view) {
  const [name, by] = [nameOf(seat, view), nameOf(judge, view)];
  const [isYours, byYou] = [seat === view.you, judge === view.you];
  if (type === "overruled")
    return isYours
      ? say("The host overruled: your lay-down stands.")
      : say("The host overruled: {name}'s lay-down stands.", { name });
  if (type !== "judged") return undefined;
  if (judge === null)
    return isYours
      ? say("No one answered, so your lay-down stands.")
      : say("No one answered, so {name}'s lay-down stands.", { name });
  if (isYours)
    return accept
      ? say("{judge} accepted your lay-down.", { judge: by })
      : say("{judge} sent your lay-down back.", { judge: by });
  if (byYou)
    return accept
      ? say("You accepted {name}'s lay-down.", { name })
      : say("You sent {name}'s lay-down back.", { name });
  return accept
    ? say("{judge} accepted {name}'s lay-down.", { judge: by, name })
    : say("{judge} sent {name}'s lay-down back.", { judge: by, name });
}

panels.push({ draw, about: aboutVerdict });
