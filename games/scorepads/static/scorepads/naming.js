// What this phone keeps holds no words of its own, so it is named in whatever language is read now.
import { say } from "../site/words.js";
import { everyone } from "./people.js";

/** What sentences call a round. @param {{number: number | null}} round */
export const roundName = ({ number }) =>
  number === null ? say("the playoff") : say("round {number}", { number });

/** @param {PadChange} change */
export function changeName(change) {
  if (change.kind === "action") return actionName(change.body);
  const round = roundName(change);
  if (change.kind === "deletion") return say("delete {round}", { round });
  return change.round ? say("{round}'s correction", { round }) : round;
}

/** @param {PadAction["body"]} body */
function actionName(body) {
  const name = everyone().find(({ id }) => id === body.player_id)?.label ?? say("that player");
  return {
    add_player: say("add a player"),
    adjust: say("adjust {name}", { name }),
    end: say("end the game"),
    order: say("move a player"),
    remove_player: say("remove {name}", { name }),
    rename_player: say("rename {name}", { name }),
    set_dealer: say("make {name} the dealer", { name }),
    stop_at: "at" in body ? say("set a time to stop") : say("play on"),
    undo: say("undo"),
  }[body.action];
}
