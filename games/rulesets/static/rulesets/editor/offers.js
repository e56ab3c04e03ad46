// Offers the drafts that other tabs have left or are still working on.
import { confirmed } from "../../site/dialogs.js";
import { $, button, el } from "../../site/dom.js";
import { locales, say, sayAround } from "../../site/words.js";
import { current, takeUp } from "./document.js";
import { dropSpare, isSameWork, NEW, pathOf, spares, titleOf } from "./drafts.js";

/** The page for new rules offers them all, since the rules that a draft was for may be gone. */
export function offerDrafts() {
  const path = pathOf(current().url);
  const others = spares().filter(
    ({ doc }) => !isSameWork(doc, current()) && [NEW, pathOf(doc.url)].includes(path),
  );
  $("#other-drafts").hidden = !others.length;
  $("#other-drafts ul").replaceChildren(...others.map(offer));
}

/** @param {Spare} spare */
function offer({ key, doc, at }) {
  const when =
    at && new Date(at).toLocaleString(locales, { dateStyle: "medium", timeStyle: "short" });
  const open = () => {
    takeUp(spares().find((spare) => spare.key === key)?.doc ?? doc);
    offerDrafts();
  };
  const discard = async () => {
    if (
      await confirmed(
        say("Discard {title}?", { sense: "draft", title: titleOf(doc) }),
        say("Discard it", { sense: "draft" }),
        say("This can't be undone."),
      )
    ) {
      dropSpare(key);
      offerDrafts();
    }
  };
  const title = el("bdi", {}, titleOf(doc));
  return el(
    "li",
    {},
    el("span", {}, when ? sayAround("{title}, {when}", { title, when }) : title),
    doc.url === current().url
      ? button(say("Open"), open, "link")
      : el("a", { href: doc.url }, say("Open")),
    button(say("Discard", { sense: "draft" }), discard, "link"),
  );
}
