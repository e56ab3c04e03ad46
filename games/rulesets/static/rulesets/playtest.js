// Shows a playtest as it fills in.
import { Refusal } from "../site/api.js";
import { $, button, el, pause, show } from "../site/dom.js";
import { say, sentences } from "../site/words.js";

const POLL = 700;

export class PlaytestPanel {
  #run = 0;
  players = "";

  /**
   * @param {HTMLElement} box
   * @param {(players: string) => Promise<any>} ask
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
  async follow(delay = 0) {
    const run = ++this.#run;
    await pause(delay);
    try {
      while (run === this.#run) {
        const reply = await this.ask(this.players);
        if (run !== this.#run) return;
        this.#draw(reply.html);
        this.heard(reply);
        if (reply.done) return;
        await pause(POLL);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (run !== this.#run) return;
      show(
        this.box,
        el("p.hint", {}, error.message),
        button(say("Try again"), () => this.follow(), "small", { "data-again": true }),
      );
    }
  }

  stop() {
    this.#run++;
  }

  /** Marks any figures as old, until new ones come. @param {string} why */
  outdate(why) {
    this.stop();
    const figures = $(".playtest", this.box);
    $("progress", this.box)?.closest("p").remove();
    const note = el(
      "p.notice",
      {},
      sentences(figures && say("These figures are out of date."), why),
    );
    this.box.replaceChildren(note, figures ?? "");
  }

  /** Part by part, so that the menu of players stays open while the rest fills in.
   * @param {string} html  rendered, and escaped, by the server */
  #draw(html) {
    const fresh = el("template");
    fresh.innerHTML = html;
    const parts = [...fresh.content.firstElementChild.children];
    if (!this.box.firstElementChild?.matches(".playtest")) {
      this.box.replaceChildren(el("div.playtest"));
    }
    show($(".playtest", this.box), parts);
  }
}
