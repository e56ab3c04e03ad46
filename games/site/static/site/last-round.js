import { say } from "./words.js";

/** What a game with a time to stop says of it. @param {string} at */
export function lastRoundText(at) {
  const time = new Date(at).toLocaleTimeString([], { timeStyle: "short" });
  return Date.parse(at) <= Date.now()
    ? say("It is past {time}, so this round is the last.", { time })
    : say("The round in play at {time} is the last.", { time });
}
