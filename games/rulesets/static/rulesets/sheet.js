import { request } from "../site/api.js";
import { $ } from "../site/dom.js";
import { keepThisPage } from "../site/offline.js";
import { say } from "../site/words.js";
import { PlaytestPanel } from "./playtest.js";
import "./referee.js";

const box = $("[data-playtest]");
const panel = new PlaytestPanel(
  box,
  (query) => request(`${box.dataset.playtest}&${query}`),
  ({ length }) => {
    const fact = $("[data-length]");
    if (!fact || !length || panel.players) return;
    fact.textContent = say("About {length}", { length });
    fact.hidden = false;
  },
);
panel.follow();
keepThisPage();
