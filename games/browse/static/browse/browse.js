// A filter applies as it is chosen, without leaving the page or losing the focus.
import { unreachable } from "../site/api.js";
import { clearToast, complain } from "../site/dialogs.js";
import { $, $$, on } from "../site/dom.js";
import { plural } from "../site/words.js";

const PATIENCE = 15000;

const form = $("form.finding");
let latest = new AbortController();
let shown = location.search;

async function search() {
  const asked = /** @type {string[][]} */ ([...new FormData(form)]).filter(([, value]) => value);
  const url = `${form.action}?${new URLSearchParams(asked)}`;
  latest.abort();
  const own = new AbortController();
  latest = own;
  const timer = setTimeout(() => own.abort(), PATIENCE);
  $("#found").classList.add("stale"); // So they stay, if no others come.
  try {
    const text = await (await fetch(url, { signal: own.signal })).text();
    const found = new DOMParser().parseFromString(text, "text/html").getElementById("found");
    if (found) show(found, url);
    else location.assign(url); // Its page says why it was refused.
  } catch {
    if (own === latest) complain(unreachable());
  } finally {
    clearTimeout(timer);
  }
}

/** @param {HTMLElement} found @param {string} url */
function show(found, url) {
  $("#found").replaceWith(found);
  clearToast();
  if (url !== location.href) history.pushState(null, "", url);
  shown = location.search;
  const count = $$(".entry").length;
  $("#found-status").textContent = plural("{n} entry shown.", "{n} entries shown.", count);
}

on("change", "form.finding select", search);
on("submit", "form.finding", (_, event) => {
  event.preventDefault();
  search();
});
addEventListener("online", () => $("#found.stale") && search());
addEventListener("popstate", () => location.search !== shown && location.reload());
