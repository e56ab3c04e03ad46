import { locales, say } from "./words.js";

/** What a game with a time to stop says of it.
 * @param {string} at @param {boolean} [hasPassed] @param {boolean} [isDealt]  a round is in play */
export function lastRoundText(at, hasPassed = Date.parse(at) <= Date.now(), isDealt = true) {
  const time = new Date(at)
    .toLocaleTimeString(locales, { timeStyle: "short" })
    .replace(" ", "\xa0");
  if (!hasPassed) return say("The round in play at {time} is the last.", { time });
  return isDealt
    ? say("It is past {time}, so this round is the last.", { time })
    : say("It is past {time}, so the next round is the last.", { time });
}
