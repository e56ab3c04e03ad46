import { post, Refusal } from "../../site/api.js";
import { choose, complain, confirmed } from "../../site/dialogs.js";
import { $, $$, on } from "../../site/dom.js";
import { PlaytestPanel } from "../playtest.js";
import { markChanges } from "./changes.js";
import {
  dropDraft,
  fillForm,
  form,
  keepDraft,
  keptDraft,
  posted,
  source,
  yaml,
} from "./document.js";
import { goToFirstProblem, say, showPictures, showProblems } from "./problems.js";
import { renumber } from "./rows.js";
import "./tools.js";
import { numberLines } from "./yaml.js";

const TYPING_PAUSE = 200;
const PLAYTEST_PAUSE = 900;

const playtest = new PlaytestPanel($("#playtest"), (players) =>
  post(`/editor/playtest/?players=${players}`, posted()),
);
let hasComments = "comments" in form.dataset;
let formIsBehind = false; // The YAML has been edited since the form was drawn from it.
let checks = 0;
let timer = 0;

/** Says whether the rules are valid, or gives undefined if the server couldn't say. */
async function check() {
  const turn = ++checks;
  clearTimeout(timer);
  try {
    const reply = await post("/editor/check/", posted());
    if (turn !== checks) return reply.valid;
    if (source.value === "form") yaml.value = reply.yaml;
    showProblems(reply.problems);
    showPictures(reply.phases);
    $("#preview").classList.toggle("stale", !reply.valid);
    if (reply.valid) {
      $("#preview").innerHTML = reply.preview;
      playtest.follow(PLAYTEST_PAUSE);
    }
    return reply.valid;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.passing ? "Offline. Your draft is kept here." : error.message, true);
  }
}

function changed() {
  keepDraft();
  renumber();
  markChanges();
  playtest.stop();
  checks++;
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_PAUSE);
}

async function formEdited() {
  if (source.value === "yaml" && hasComments) {
    if ($("dialog[data-comments]")) return;
    const asking = confirmed(
      "Drop your YAML comments?",
      "Drop them and use the form",
      "The form writes the YAML afresh. Every rule is kept, but its comments are not.",
    );
    $$("dialog[open]").pop().dataset.comments = "";
    if (!(await asking)) {
      formIsBehind = true;
      return showView("yaml");
    }
  }
  source.value = "form";
  changed();
}

function yamlEdited() {
  source.value = "yaml";
  formIsBehind = true;
  changed();
}

/** @param {string} view  "form" or "yaml" */
async function showView(view) {
  if (view === "form" && formIsBehind) {
    hasComments = await fillForm(posted());
    formIsBehind = false;
    markChanges();
  }
  // Until the form's text has arrived, the YAML would be an older document.
  if (view === "yaml" && source.value === "form" && (await check()) === undefined) return;
  $("#form-view").hidden = view !== "form";
  $("#yaml-view").hidden = view !== "yaml";
  for (const tab of $$("[data-view]")) tab.setAttribute("aria-pressed", tab.dataset.view === view);
  numberLines();
  await check();
}

async function save() {
  try {
    const { url } = await post(location.href, posted());
    dropDraft();
    location.assign(url);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") return saveOver(error);
    complain(error);
    if ((await check()) === false) goToFirstProblem();
    return false;
  }
}

/** @param {Refusal} stale @returns {Promise<boolean>} */
async function saveOver(stale) {
  /** @type {[string, string][]} */
  const answers = [
    ["Keep editing", "stay"],
    ["Save mine as the next revision", "save"],
    ["Drop mine and open theirs", "reload"],
  ];
  const answer = await choose(
    "Saved somewhere else",
    answers,
    `${stale.message} They are still here.`,
  );
  if (answer === "reload") startOver();
  if (answer !== "save") return false;
  $("[name=replacing]").value = stale.body.revision;
  return save();
}

function startOver() {
  dropDraft();
  location.assign(location.pathname + location.search);
}

/** @param {URLSearchParams} draft */
async function restore(draft) {
  $("[name=replacing]").value = draft.get("replacing");
  source.value = draft.get("source") ?? "form";
  $("#draft-notice").hidden = false;
  if (source.value === "form") return fillForm(draft);
  yaml.value = draft.get("yaml") ?? "";
  formIsBehind = true;
  return showView("yaml");
}

on("input", "#form-view", formEdited);
on("input", "#yaml-view", yamlEdited);
on("click", "[data-view]", ({ dataset }) => showView(dataset.view).catch(complain));
on("click", "#verdict", goToFirstProblem);
on("click", "#draft-notice button", startOver);
on("keydown", "#form-view input", (_, event) => event.key === "Enter" && event.preventDefault());
on("change", "#upload", async (input) => {
  const reply = await post("/editor/upload/", input.files[0]).catch(complain);
  input.value = "";
  if (!reply) return;
  yaml.value = reply.yaml;
  yamlEdited();
  await showView("form").catch(() => showView("yaml"));
});
on("submit", "#editor", async (_, event) => {
  event.preventDefault();
  const button = $(".save-bar .primary");
  button.disabled = true;
  button.disabled = await save();
});
addEventListener("online", check);
addEventListener("pageshow", () => {
  $(".save-bar .primary").disabled = false;
});

source.value = form.dataset.source ?? "form";
const draft = "posted" in form.dataset ? null : keptDraft();
if (draft) await restore(draft).catch(complain);
markChanges();
await check();
