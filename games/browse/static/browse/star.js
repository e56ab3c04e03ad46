// A star changes at once, and goes back if the site didn't hear of it.
import { post } from "../site/api.js";
import { complain } from "../site/dialogs.js";
import { on } from "../site/dom.js";

// One at a time: a newcomer's first star brings the cookie that the next must carry.
let sending = Promise.resolve();

/** @param {HTMLButtonElement} star @param {boolean} isFavorite */
function light(star, isFavorite) {
  star.setAttribute("aria-pressed", String(isFavorite));
  star.value = isFavorite ? "no" : "yes";
}

on("click", ".star button", (star, event) => {
  event.preventDefault();
  const favorite = star.value;
  const url = star.form.action;
  light(star, favorite === "yes");
  sending = sending
    .then(() => post(url, new URLSearchParams({ favorite })))
    .catch((error) => {
      light(star, favorite !== "yes");
      complain(error);
    });
});
