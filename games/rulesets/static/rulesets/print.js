// The page follows its number of players at once, so that what is printed is what was chosen.
import { $, on } from "../site/dom.js";

$("[data-update]").hidden = true;
on("change", "select[name=players]", (players) => players.form.submit());
// Going back would otherwise show the later choice over the earlier page.
addEventListener("pageshow", () => $("select[name=players]").form.reset());
