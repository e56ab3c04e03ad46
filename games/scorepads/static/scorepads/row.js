// One player's line in a round that is being entered.
import { cardName, phaseOptions } from "../site/cards.js";
import { $$, button, el, select, show } from "../site/dom.js";
import { nameOf, rules } from "./store.js";

/** @param {import("./outbox.js").Entry} entry @param {PadPlayer} player @param {number} place @param {() => void} redraw */
export function playerRow(entry, player, place, redraw) {
  const line = entry.lines[player.id];
  const name = nameOf(place);
  const isUnscored = Object.values(rules.costs).every((cost) => cost === 0);
  /** @param {(event: any) => unknown} change */
  const then = (change) => (/** @type {Event} */ event) => {
    change(event);
    redraw();
  };
  const out = button(
    "Out",
    then(() => {
      line.went_out = !line.went_out;
      Object.assign(
        line,
        line.went_out
          ? { laid_down: true, points: "0", tapped: [] }
          : { points: entry.isPlayoff ? "0" : "" },
      );
    }),
    "",
    { "aria-label": `${name} went out` },
  );
  const down = button(
    "Down",
    then(() => {
      line.laid_down = !line.laid_down;
    }),
    "",
    { "aria-label": `${name} laid down` },
  );
  const points = el("input", {
    inputmode: "numeric",
    enterkeyhint: "next",
    pattern: " *-?[0-9]{1,5} *",
    title: "A whole number of points",
    placeholder: "pts",
    required: !isUnscored,
    autocomplete: "off",
    "aria-label": `${name}'s points`,
    onfocus: () => points.select(),
    oninput: then(() => Object.assign(line, { points: points.value, tapped: [] })),
  });
  /** @param {string[]} tapped */
  const tally = (tapped) =>
    Object.assign(line, {
      tapped,
      points: String(tapped.reduce((sum, card) => sum + rules.costs[card], 0)),
    });
  /** @param {string} card  color doesn't matter to the score */
  const short = (card) => card.slice(1) || cardName(card);
  const keypad = el(
    "div.keypad",
    { hidden: true, role: "group", "aria-label": `${name}'s leftover cards` },
    [...rules.numbers.map((number) => rules.colors[0] + number), ...rules.specials].map((card) =>
      button(
        short(card),
        then(() => tally([...line.tapped, card])),
      ),
    ),
    button(
      "⌫",
      then(() => tally(line.tapped.slice(0, -1))),
      "",
      { "aria-label": "Take the last card off" },
    ),
  );
  const cards = button(
    "",
    then(() => {
      for (const other of $$(".entry-row .keypad"))
        other.hidden = other !== keypad || !other.hidden;
    }),
    "tally",
    { "aria-label": `Tap in ${name}'s cards` },
  );
  const choices = entry.replaces === null ? player.remaining : undefined;
  const phase =
    player.remaining && !entry.isPlayoff
      ? select([["", "Which phase?"], ...phaseOptions(rules, choices)], line.phase, {
          "aria-label": `The phase that ${name} laid down`,
          onchange: then((event) => {
            line.phase = Number(event.target.value) || null;
          }),
        })
      : null;
  const note = el("p.hint", { "aria-live": "polite" });
  return {
    element: el(
      `div.entry-row.${entry.isPlayoff ? "unscored" : ""}`,
      {},
      el("strong", {}, name),
      out,
      down,
      points,
      cards,
      phase,
      note,
      keypad,
    ),
    refresh() {
      out.ariaPressed = String(line.went_out);
      down.ariaPressed = String(line.laid_down);
      cards.ariaExpanded = String(!keypad.hidden);
      if (points.value !== line.points) points.value = line.points;
      if (phase) Object.assign(phase, { hidden: !line.laid_down, required: line.laid_down });
      const isLow =
        !line.laid_down && Number(line.points) > 0 && Number(line.points) < player.whole_hand;
      const doubt =
        isLow && keypad.hidden ? `Under ${player.whole_hand}: did ${name} lay down?` : "";
      // The line is always there, so that nothing moves under a thumb.
      show(note, [line.tapped.map(short).join(" + "), doubt].filter(Boolean).join(" · "));
    },
  };
}
