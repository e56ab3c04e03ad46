// For those who suspect the deals: how each person's luck ran, and how to check the shuffles.
import { Refusal, request } from "../site/api.js";
import { el } from "../site/dom.js";
import { locales, say, sayAround } from "../site/words.js";
import { playersTable } from "./standings.js";
import { api, code, store } from "./store.js";

const RETRY = 5000;
const TENTHS = new Intl.NumberFormat(locales, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const VERDICTS = { ordinary: say("ordinary"), lucky: say("lucky"), unlucky: say("unlucky") };
/** By seat. It is null while it is being fetched. @type {Luck[] | null | undefined} */
let luck;

async function fetchLuck() {
  luck = null;
  try {
    luck = (await request(`${api}luck/`)).seats;
    store.draw();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.passing) setTimeout(fetchLuck, RETRY);
  }
}

/** Once the game is over. */
export function luckReport() {
  if (luck === undefined) fetchLuck();
  const seats = luck;
  if (!seats) return null;
  /** @param {Haul} haul */
  const wilds = ({ wilds, expected }) =>
    sayAround("{wilds} ({expected})", {
      wilds: el("b", {}, wilds),
      expected: TENTHS.format(expected),
    });
  return el(
    "section.luck",
    {},
    el("h3", {}, say("Wilds (expected number)")),
    playersTable([say("Dealt"), say("Drawn"), say("Luck")], (number) => {
      const { dealt, drawn, verdict } = seats[number];
      return [wilds(dealt), wilds(drawn), el(`span.${verdict}`, {}, VERDICTS[verdict])];
    }),
    el(
      "p",
      {},
      seats.every(({ verdict }) => verdict === "ordinary")
        ? say("Everyone's luck was within ordinary chance.")
        : say("Fair deals make up to 1 in 20 lucky or unlucky."),
    ),
  );
}

export function fairness() {
  const isOver = store.view.status === "finished";
  const file = `game-${code}.json`;
  return [
    el(
      "p",
      {},
      say(
        "Every shuffle follows from one secret seed, chosen before the first deal. Its SHA-256 hash is:",
      ),
    ),
    el("p.seed", { translate: "no" }, store.view.seed_hash),
    isOver
      ? el(
          "p",
          {},
          sayAround(
            "{download} with the seed, and run {command}. That shows the shuffles were fixed before play, but not how the seed was chosen.",
            {
              download: el(
                "a",
                { href: `${api}record/`, download: file },
                say("Download the record"),
              ),
              command: el("code", {}, `house-rules verify ${file}`),
            },
          ),
        )
      : el(
          "p",
          {},
          say("When the game is over, you can download the seed and check every deal against it."),
        ),
  ];
}
