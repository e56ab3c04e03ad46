import { request } from "../site/api.js";
import { $ } from "../site/dom.js";
import { PlaytestPanel } from "./playtest.js";

const box = $("[data-playtest]");
const panel = new PlaytestPanel(box, (query) => request(`${box.dataset.playtest}&${query}`));
panel.players = $("[data-players]", box).value;
panel.follow();
