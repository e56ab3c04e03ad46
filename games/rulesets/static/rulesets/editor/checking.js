// Asks the server about the document: its problems, its preview and its playtest.
import { post, Refusal } from "../../site/api.js";
import { $ } from "../../site/dom.js";
import { say, sentences } from "../../site/words.js";
import { PlaytestPanel } from "../playtest.js";
import { askAbout } from "./asking.js";
import { measure, showPhases } from "./beside.js";
import { annotate, current, posted } from "./document.js";
import { offerSettings } from "./finder.js";
import { fitTo } from "./game.js";
import { keepingPlace, showIdle } from "./idle.js";
import { showProblems, showVerdict } from "./problems.js";

const TYPING_PAUSE = 200;
const PLAYTEST_PAUSE = 500;
const RETRY_PAUSE = 5000;

const playtest = new PlaytestPanel($("#playtest"), (query) =>
  askAbout(`/editor/playtest/?${query}`, current()),
);
let timer = 0;
let replies = 0;

export function checkSoon(delay = TYPING_PAUSE) {
  playtest.stop();
  clearTimeout(timer);
  timer = setTimeout(check, delay);
}

/** Says whether the rules are valid, or gives undefined if the server couldn't say.
 * @returns {Promise<boolean | undefined>} */
export async function check() {
  const doc = current();
  clearTimeout(timer);
  try {
    const reply = await post("/editor/check/", posted(doc));
    if (doc.source === "form") annotate(doc, { yaml: reply.yaml });
    if (doc === current()) showReply(reply);
    return reply.valid;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (doc !== current()) return;
    showProblems([]);
    offerSettings([]);
    keepingPlace(() => showIdle({})); // Any of them may have an effect by now.
    showPhases({});
    showVerdict(
      error.status === 0 ? say("Offline. Your draft is kept here.") : error.message,
      true,
    );
    outdate(say("The rules can't be checked just now."));
    if (error.passing) checkSoon(RETRY_PAUSE);
  }
}

/** @param {any} reply */
function showReply({ valid, problems, phases, idle, preview, beside_notes, game }) {
  keepingPlace(() => {
    fitTo(game);
    offerSettings(beside_notes);
    showIdle(idle);
    showProblems(problems);
    showPhases(phases);
  });
  const turn = ++replies;
  measure(phases, () => turn === replies);
  if (!valid) return outdate(say("Mend the problems in these rules first."));
  $("#preview-note").hidden = true;
  $("#preview").innerHTML = preview;
  playtest.follow(PLAYTEST_PAUSE);
}

/** @param {string} why */
function outdate(why) {
  const isOld = $("#preview").firstChild && say("This is out of date.");
  $("#preview-note").textContent = sentences(isOld, why);
  $("#preview-note").hidden = false;
  playtest.outdate(why);
}

addEventListener("online", check);
