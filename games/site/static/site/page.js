// What any page may have: sharing, dialogs, remembered names and private links.
import { csrfToken, newToken, post, request } from "./api.js";
import { complain, confirmed, copy, openDialog } from "./dialogs.js";
import { $, $$, el, on } from "./dom.js";
import { fetchScript } from "./on-demand.js";
import { ignoreSecondTaps } from "./second-taps.js";
import { recall, remember, tab } from "./storage.js";
import { say } from "./words.js";

const SECOND_TAP = 3000;

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("can-share", "share" in navigator);

/** @param {HTMLElement} target */
const sharedUrl = (target) => target.closest("[data-url]")?.getAttribute("data-url") ?? "";

on("click", "[data-open]", (target) => $(`#${target.dataset.open}`).showModal());
on("click", "[data-print]", () => print());
on("click", "[data-copy]", (target) => copy(sharedUrl(target)));
on("click", "[data-share]", (target) =>
  navigator.share({ title: document.title, url: sharedUrl(target) }).catch(() => {}),
);
on("click", "[data-full-screen]", (target, event) => {
  event.preventDefault();
  const address = el("p", {}, sharedUrl(target));
  openDialog(say("Scan with your camera"), [$("img", target).cloneNode(), address], "full-screen");
});
on("click", "[data-private-link]", ({ dataset }) =>
  fetchScript("private-links.js", import.meta.url)
    .then(({ showPrivateLink }) => showPrivateLink(dataset.privateLink, dataset.warning))
    .catch(complain),
);

// With no signal, the form itself would leave this page for the browser's error.
on("submit", ".languages", (form, event) => {
  event.preventDefault();
  // A script may have changed the address since `next` was written.
  const next = "posted" in form.dataset ? form.next.value : location.href.split("#")[0];
  const choice = new URLSearchParams({ language: event.submitter.value });
  post(form.action, choice).then(() => location.replace(next), complain);
});

// A double tap would post twice, and seat a newcomer twice before they have a cookie.
let postedAt = 0;
let isReachable = false; // With no network, a site on this very machine still is.
on("submit", "form[method=post]:not(#editor, .languages)", (_, event) => {
  if (event.defaultPrevented || Date.now() - postedAt < SECOND_TAP) event.preventDefault();
  else if (navigator.onLine || isReachable) postedAt = Date.now();
  else {
    event.preventDefault();
    request("/health/").then(() => {
      isReachable = true;
      event.submitter?.click();
    }, complain);
  }
});

// A form that makes something keeps its token until a reply has led to a page without one.
const tokens = $$("[data-once]");
if (!tokens.length) tab.remember("token", null);
for (const input of tokens) {
  input.form.addEventListener("submit", () => {
    input.value = tab.recall("token") ?? newToken();
    tab.remember("token", input.value);
    input.form.csrfmiddlewaretoken.value = csrfToken();
  });
}

for (const input of $$("[data-remember]")) {
  const key = `remembered ${input.dataset.remember}`;
  input.value ||= recall(key, "");
  input.form.addEventListener("submit", () => remember(key, input.value));
}

async function openLink() {
  if (!location.hash.startsWith("#key=")) return;
  try {
    await (await fetchScript("claims.js", import.meta.url)).claimKey();
  } catch (/** @type {any} */ error) {
    if (!error.passing) complain(error);
    else if (await confirmed(say("Your link didn't open"), say("Try again"), error.message))
      openLink();
  }
}
openLink();
addEventListener("hashchange", openLink);
ignoreSecondTaps();
