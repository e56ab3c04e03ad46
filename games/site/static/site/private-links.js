// Private links: making, listing and withdrawing them.
import { post, request } from "./api.js";
import { complain, confirmed, copy, openDialog } from "./dialogs.js";
import { button, el, show } from "./dom.js";
import { locales, plural, say, sentences } from "./words.js";

/** @typedef {{id: number, created: string | null, opened_by: number}} Link */

/** The link that this page has made for each thing. The server keeps only hashes.
 * @type {Map<string, {id: number, url: string}>} */
const made = new Map();
let isOpening = false;

/** @param {string} keysUrl @returns {Promise<Link[]>} */
const linksAt = async (keysUrl) => (await request(keysUrl)).keys;

/** @param {string} keysUrl */
async function withNewLink(keysUrl) {
  made.set(keysUrl, await post(keysUrl));
  return linksAt(keysUrl);
}

/** Only the first link is made unasked, so that looking at them adds none.
 * @param {string} keysUrl @param {string} warning */
export async function showPrivateLink(keysUrl, warning) {
  if (isOpening) return;
  isOpening = true;
  try {
    const earlier = await linksAt(keysUrl);
    const body = el("div.stack");
    drawLinks(body, keysUrl, warning, earlier.length ? earlier : await withNewLink(keysUrl));
    openDialog(say("Private link"), [body]);
  } finally {
    isOpening = false;
  }
}

/** @param {Element} body @param {string} keysUrl @param {string} warning @param {Link[]} links */
function drawLinks(body, keysUrl, warning, links) {
  const fresh = made.get(keysUrl);
  /** @param {Link} link */
  const withdraw = async ({ id }) => {
    const effect = say("It stops working, and every other device that came in by it is shut out.");
    if (!(await confirmed(say("Withdraw this link?"), say("Withdraw it"), effect))) return;
    await request(`${keysUrl}${id}/`, "DELETE").catch(complain);
    drawLinks(body, keysUrl, warning, await linksAt(keysUrl));
  };
  const make = button(
    say("Make a new link"),
    async () => {
      make.disabled = true;
      await withNewLink(keysUrl).then((all) => drawLinks(body, keysUrl, warning, all), complain);
      make.disabled = false;
    },
    "primary",
  );
  const rows = links.map((link) =>
    el(
      "li",
      { "data-link": link.id },
      el(
        "span",
        {},
        link.id === fresh?.id ? say("The link above") : madeWhen(link),
        el("br"),
        el("span.hint", {}, usage(link)),
      ),
      button(say("Withdraw"), () => withdraw(link).catch(complain), "small"),
    ),
  );
  show(
    body,
    fresh && links.some(({ id }) => id === fresh.id)
      ? [
          el(
            "p",
            {},
            sentences(
              say("Open it on your other device, and keep a copy somewhere safe."),
              warning,
            ),
          ),
          el("input", { readonly: true, value: fresh.url, "aria-label": say("Private link") }),
          button(say("Copy link"), () => copy(fresh.url), "primary"),
        ]
      : [el("p", {}, say("A link is shown only when it is made.")), make],
    rows.length > 0 && [
      el("h3", {}, say("Links that work")),
      el("ul.listing.with-buttons", {}, rows.reverse()),
    ],
  );
}

/** @param {Link} link */
function madeWhen({ created }) {
  if (!created) return say("An older link");
  const when = new Date(created).toLocaleString(locales, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return say("Made {when}", { when });
}

/** @param {Link} link */
function usage({ created, opened_by: devices }) {
  if (devices) return plural("Opened on {n} device", "Opened on {n} devices", devices);
  return created
    ? say("Not opened yet")
    : say("Devices that opened it long ago aren't known, and stay in");
}
