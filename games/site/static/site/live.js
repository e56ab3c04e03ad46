// Keeps a page in step with a table or scorepad: by socket, and by polling whenever that is down.
import { Refusal, request, unreachable } from "./api.js";
import { $ } from "./dom.js";
import { say } from "./words.js";

const POLL = 2500;
const PING = 20000; // After the last message.
const SILENCE = 6000; // With no answer for this long, a socket is dead whatever it claims.
const LONGEST_RETRY = 15000;

export class Live {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #quiet = 0;
  #silence = 0;
  #polling = false;
  #isGone = false; // Asking on for a deleted game would count as guessing codes.
  /** @type {((refusal: Refusal | null) => void) | null} */
  #answer = null;
  #role = ""; // It can change with no new version: when a private link is withdrawn, say.
  version = -1;

  /**
   * @param {object} options
   * @param {string} options.path  "tables/CODE/", which is under both /ws/ and /api/v1/
   * @param {() => Record<string, string>} [options.query]
   * @param {(state: any) => void} options.changed  called with each newer state
   * @param {(state: any) => void} [options.repeated]  called when the newest version comes again
   * @param {(message: any) => void} [options.heard]  called with every message on the socket
   * @param {() => void} [options.gone]  called if it has been deleted
   */
  constructor({ path, query = () => ({}), changed, repeated = () => {}, heard = () => {}, gone }) {
    this.path = path;
    this.query = () => new URLSearchParams({ ...query(), language: document.documentElement.lang });
    this.changed = changed;
    this.repeated = repeated;
    this.heard = heard;
    this.gone = gone;
  }

  start() {
    this.#connect();
    setInterval(() => !this.#isOpen && !document.hidden && this.refresh(), POLL);
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    addEventListener("online", wake);
    addEventListener("offline", () => this.#drop());
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /** @param {{version: number, you?: number | null, is_owner?: boolean}} state
   * from a socket, a poll or the reply to a request */
  accept(state) {
    $("#connection").textContent = "";
    if (state.version < this.version) return;
    const role = `${state.you} ${state.is_owner}`;
    const isNew = state.version > this.version || role !== this.#role;
    this.version = state.version;
    this.#role = role;
    if (isNew) this.changed(state);
    else this.repeated(state);
  }

  async refresh() {
    if (this.#polling || this.#isGone) return;
    this.#polling = true;
    try {
      this.accept(await request(`/api/v1/${this.path}?${this.query()}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#isGone = error.status === 404;
      $("#connection").textContent = error.passing ? say("Reconnecting…") : error.message;
      if (this.#isGone) this.gone?.();
    } finally {
      this.#polling = false;
    }
  }

  /** Sends over the socket, or else posts to `url`. Settles once it is answered.
   * @param {string} url @param {unknown} body */
  async send(url, body) {
    if (!this.#isOpen) return this.accept(await request(url, "POST", body));
    const refusal = await new Promise((resolve) => {
      this.#answer = resolve;
      this.#transmit(body);
    });
    if (refusal) throw refusal;
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.#isGone) return;
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/ws/${this.path}?${this.query()}`,
    );
    this.#socket = socket;
    this.#expectAnswer();
    socket.onclose = () => this.#drop();
    const versionBefore = this.version;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const state = message.view ?? message.scorepad;
      this.#failures = 0;
      clearTimeout(this.#quiet);
      this.#quiet = setTimeout(() => this.#ping(), PING);
      if (state?.version < versionBefore) location.reload(); // The site was restored from a backup.
      if (state) this.accept(state);
      if (state || message.error) this.#settle(state ? null : new Refusal(422, message.error));
      if (!this.#answer) clearTimeout(this.#silence);
      this.heard(message);
    };
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    clearTimeout(this.#silence);
    this.#settle(unreachable());
    this.refresh();
    // The jitter keeps a restarted server from meeting every phone at once.
    const wait = Math.min(500 * 2 ** this.#failures++, LONGEST_RETRY);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
  }

  #ping() {
    if (this.#isOpen) this.#transmit({ ping: true });
  }

  /** @param {unknown} body */
  #transmit(body) {
    this.#socket?.send(JSON.stringify(body));
    this.#expectAnswer();
  }

  #expectAnswer() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      $("#connection").textContent = say("Reconnecting…"); // A poll would be slow to fail too.
      this.#drop();
    }, SILENCE);
  }

  /** @param {Refusal | null} refusal */
  #settle(refusal) {
    this.#answer?.(refusal);
    this.#answer = null;
  }
}
