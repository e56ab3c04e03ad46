import { $ } from "./dom.js";
import { say } from "./words.js";

const PATIENCE = 15000;

/** The server's no. Its status is 0 if the server couldn't be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {Record<string, any>} body */
  constructor(status, body) {
    const { message, house_rule: rule } = body;
    const addsRule = rule && rule !== message;
    super(addsRule ? `${message}\n${say("House rule: {rule}", { rule })}` : message);
    this.status = status;
    this.code = body.code;
    this.body = body;
  }

  /** Whether sending the same thing later may work. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () =>
  new Refusal(0, { code: "offline", message: say("Can't reach the site. Check your connection.") });

/** The cookie's comes first: signing in, in any tab, puts the page's own out of date.
 * @returns {string} */
export const csrfToken = () =>
  document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ??
  $("[name=csrfmiddlewaretoken]")?.value ??
  "";

/** @param {string} url @param {string} [method] @param {any} [body] @returns {Promise<any>} */
export async function request(url, method = "GET", body = undefined) {
  const isRaw = body === undefined || body instanceof URLSearchParams || body instanceof Blob;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE);
  let response;
  let reply;
  try {
    response = await fetch(url, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        Accept: "application/json",
        "Accept-Language": document.documentElement.lang,
        "X-CSRFToken": csrfToken(),
        ...(isRaw ? {} : { "Content-Type": "application/json" }),
      },
      signal: patience.signal,
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(response.status, reply);
  return reply;
}

/** @param {string} url @param {any} [body] */
export function post(url, body = {}) {
  return request(url, "POST", body);
}

/** Sent with a request that makes something, so that sending it again makes nothing more. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
