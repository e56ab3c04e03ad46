// The box by which the rules' owner pins this game to their sheet.
import { post } from "./api.js";
import { complain, toast } from "./dialogs.js";
import { on } from "./dom.js";
import { say } from "./words.js";

on("change", "[data-pin]", async (box) => {
  const game = box.checked ? box.value : "";
  await post(box.dataset.pin, new URLSearchParams({ game })).then(
    () => toast(game ? say("Whoever scans the rules can now join this game.") : say("Unpinned.")),
    (error) => {
      box.checked = !game;
      complain(error);
    },
  );
});
