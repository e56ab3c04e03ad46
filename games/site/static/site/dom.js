// Building and updating elements. Text only ever goes in as text.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * `tag` may carry classes: "button.small". An attribute named on… is a listener.
 * @param {string} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {any}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = name.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", name.slice(4))
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.startsWith("aria-") && value === false) element.setAttribute(key, "false");
    else if (value === true) element.setAttribute(key, key.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  if (classes.length) element.classList.add(...classes.filter(Boolean));
  element.append(...nodes(children.flat()));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [classes]
 * @param {Record<string, any>} [more]
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, classes = "", more = {}) {
  return el(`button.${classes}`, { type: "button", "data-key": label, onclick, ...more }, label);
}

/**
 * @param {[string | number, string][]} options  values, with their labels
 * @param {string | number | null} chosen
 * @param {Record<string, any>} [attributes]
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen, attributes = {}) {
  const items = options.map(([value, label]) =>
    el("option", { value, selected: String(value) === String(chosen) }, label),
  );
  return el("select", attributes, items);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 */
export function checkbox(label, checked, changed) {
  const box = el("input", { type: "checkbox", checked, "data-key": label });
  box.addEventListener("change", () => changed(box.checked));
  return el("label.choice", {}, box, label);
}

/** An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any} */
export function $(selector, within = document) {
  return within.querySelector(selector);
}

/** @param {string} selector @param {ParentNode} [within] @returns {any[]} */
export function $$(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

/**
 * Replaces the children that differ. The rest stay, and so do a tap in progress and the focus,
 * which follows `data-key`. So a listener must read what changes when it runs, not before.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function show(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const fresh = nodes(children.flat());
  fresh.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
  const key = focused?.getAttribute("data-key");
  if (key && !focused?.isConnected)
    $(`[data-key="${CSS.escape(key)}"]`, parent)?.focus({ preventScroll: true });
}

/**
 * Listens for events from any element, present or future, that matches `selector`.
 * @param {string} type
 * @param {string} selector
 * @param {(target: any, event: any) => unknown} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target) listener(target, event);
  });
}

/** @param {string} id  of a json_script in the page */
export function pageData(id) {
  return JSON.parse($(`#${id}`).textContent);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
