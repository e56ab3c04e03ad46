// Shows a playtest as it fills in.
import { Refusal } from "../site/api.js";
import { $, $$, button, el, pause, show } from "../site/dom.js";
import { say, sentences } from "../site/words.js";
import { polls, RETRY_PAUSE } from "./polling.js";

export class PlaytestPanel {
  #run = 0;
  #isCurrent = false; // Whether any figures answer the question that is being asked.
  players = "";

  /**
   * @param {HTMLElement} box
   * @param {(query: string) => Promise<any>} ask
   * @param {(reply: any) => void} [heard]
   */
  constructor(box, ask, heard = () => {}) {
    this.box = box;
    this.ask = ask;
    this.heard = heard;
    box.addEventListener("change", () => {
      this.players = $("[data-players]", box).value;
      this.follow();
    });
    addEventListener("online", () => $("[data-again]", box)?.click());
  }

  /** Polls until the playtest is done, or until it is followed afresh or stopped. */
  follow(delay = 0) {
    this.#isCurrent = false;
    return this.#poll(delay);
  }

  async #poll(delay = 0) {
    const run = ++this.#run;
    await pause(delay);
    try {
      for await (const tab of polls("playtest")) {
        if (run !== this.#run) return;
        const reply = await this.ask(`players=${this.players}&${tab}`);
        if (run !== this.#run) return;
        this.#draw(reply.html);
        this.#isCurrent = true;
        this.heard(reply);
        if (reply.done) return;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (run !== this.#run) return;
      const again = button(say("Try again"), () => this.#poll(), "small", { "data-again": true });
      this.#halt(error.message, " ", again);
      if (error.status === 0) this.#poll(RETRY_PAUSE);
    }
  }

  stop() {
    this.#run++;
  }

  /** Marks any figures as old, until new ones come. @param {string} why */
  outdate(why) {
    this.stop();
    this.#isCurrent = false;
    this.#halt(why);
  }

  /** Any figures stay, under a note. @param {string} why @param {(string | Node)[]} more */
  #halt(why, ...more) {
    const figures = $(".playtest", this.box);
    const isOld = figures && !this.#isCurrent && say("These figures are out of date.");
    for (const part of $$("[data-progress]", this.box)) part.remove();
    show(this.box, el("p.notice", {}, sentences(isOld, why), ...more), figures);
  }

  /** Part by part, so that the menu of players stays open while the rest fills in.
   * @param {string} html  rendered, and escaped, by the server */
  #draw(html) {
    const fresh = el("template");
    fresh.innerHTML = html;
    const { className, children } = fresh.content.firstElementChild;
    const figures = $(".playtest", this.box) ?? el("div");
    for (const other of [...this.box.children]) if (other !== figures) other.remove();
    if (!figures.isConnected) this.box.append(figures);
    figures.className = className;
    show(figures, [...children]);
  }
}
