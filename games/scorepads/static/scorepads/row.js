// One player's line in a round that is being entered.
import { phaseOptions } from "../site/cards.js";
import { hasSuits, keypadRows, rowOf } from "../site/deck.js";
import { $$, button, el, select, show } from "../site/dom.js";
import { numberIn, termsIn, WHOLE_NUMBER } from "../site/numbers.js";
import { listed, say } from "../site/words.js";
import { blankLine, cardsCost } from "./lines.js";
import { rules as present, rulesOf } from "./store.js";

const LETTERS_ON_A_KEY = 5;
const hasWildNumbers = keypadRows().some(({ wild, color }) => wild && color);

/** @param {PadEntry} entry @param {PadPerson} player  as they stood in that round
 * @param {PadTick[]} ticks @param {() => void} redraw */
export function playerRow(entry, player, ticks, redraw) {
  entry.lines[player.id] ??= blankLine();
  const [line, rules] = [entry.lines[player.id], rulesOf(entry.round)];
  const isIn = () => entry.players.includes(player.id) && (entry.isPlayoff || !line.satOut);
  if (player.drawn && !line.laid_down) line.phase = player.drawn;
  const name = player.label;
  const costs = keypadRows().map(({ cost }) => cost);
  /** @param {(event: any) => unknown} change */
  const then = (change) => (/** @type {Event} */ event) => {
    change(event);
    redraw();
  };
  const out = button(
    say("Out", { sense: "tick" }),
    then(() => (line.went_out ? takeOutBack(line) : goOut(line))),
    "",
    { "aria-label": say("{name} went out", { name }), "data-one-tap": true },
  );
  const down = button(
    say("Down", { sense: "tick" }),
    then(() => {
      line.laid_down = !line.laid_down;
    }),
    "",
    { "aria-label": say("{name} laid down", { name }), "data-one-tap": true },
  );
  const points = el("input", {
    // A phone's dial has a plus, which its number pad lacks. On an iPhone neither has a minus.
    inputmode: costs.some((cost) => cost < 0) ? "text" : "tel",
    enterkeyhint: "next",
    pattern: WHOLE_NUMBER,
    title: say("Points, or a sum such as 5+10+25"),
    placeholder: say("pts"),
    autocomplete: "off",
    "aria-label": say("{name}'s points", { name }),
    onfocus: () => points.select(),
    oninput: then(() => Object.assign(line, { points: points.value, tapped: [] })),
  });
  /** @param {string[]} tapped */
  const tally = (tapped) =>
    Object.assign(line, {
      tapped,
      points: String(tapped.reduce((sum, card) => sum + rowOf(card).cost, 0)),
    });
  /** @param {{id: string}} row */
  const cardKey = ({ id: card }) =>
    button(
      short(card),
      then(() => tally([...line.tapped, card])),
      keyClass(card),
    );
  const keypad = el(
    `div.keypad.${hasSuits ? "ranks" : ""}`,
    { hidden: true, role: "group", "aria-label": say("{name}'s leftover cards", { name }) },
    keypadRows()
      .filter(({ action }) => !action)
      .map(cardKey),
    button(
      "⌫",
      then(() => line.tapped.length && tally(line.tapped.slice(0, -1))),
      "",
      { "aria-label": say("Take the last card off") },
    ),
    button(
      "±",
      then(() =>
        Object.assign(line, { points: String(-numberIn(line.points) || "-"), tapped: [] }),
      ),
      "",
      { "aria-label": say("Change the sign of the points") },
    ),
    keypadRows()
      .filter(({ action }) => action)
      .map(cardKey),
  );
  const cards = button(
    "",
    then(() => {
      for (const other of $$(".entry-row .keypad"))
        other.hidden = other !== keypad || !other.hidden;
    }),
    "tally",
    { "aria-label": say("Tap in {name}'s cards", { name }), "data-one-tap": true },
  );
  const choices = rules.phases
    .map((_, index) => index + 1)
    .filter((number) => entry.round || number === line.phase || player.remaining?.includes(number));
  const phase =
    rules.order !== "fixed" && !entry.isPlayoff
      ? select([["", say("Which phase?")], ...phaseOptions(rules, choices)], line.phase, {
          "aria-label": say("The phase that {name} laid down", { name }),
          onchange: then((event) => {
            line.phase = Number(event.target.value) || null;
          }),
        })
      : null;
  const note = el("p.hint", { "aria-live": "polite" });
  const add = button(
    say("Add"),
    then(() => {
      line.satOut = false;
      if (!isIn()) entry.players.push(player.id);
    }),
    "small",
    { "aria-label": say("Add {name} to this round", { name }), "data-one-tap": true },
  );
  const playing = el(
    `div.entry-row.${entry.isPlayoff ? "unscored" : cardsCost(rules) ? "" : "pointless"}`,
    { "data-ticks": ticks.length },
    el("strong", {}, name),
    ticks.includes("went_out") && out,
    ticks.includes("laid_down") && down,
    points,
    cards,
    phase,
    note,
    keypad,
  );
  const absent = el("div.sitting-out", {}, el("span", {}, say("{name} sits out", { name })), add);
  const element = el("div");
  return {
    element,
    isIn,
    sitOut: () => Object.assign(line, { satOut: true }),
    hasWon: () =>
      !entry.isPlayoff &&
      isIn() &&
      line.laid_down &&
      Boolean(player.wins_with) &&
      (!phase || line.phase === player.wins_with),
    name,
    /** @param {boolean} isScored */
    refresh(isScored) {
      const shown = isIn() ? playing : absent;
      if (!shown.parentNode) element.replaceChildren(shown);
      out.setAttribute("aria-pressed", String(line.went_out));
      down.setAttribute("aria-pressed", String(line.laid_down));
      cards.setAttribute("aria-expanded", String(!keypad.hidden));
      points.required = isScored && cardsCost(rules) && (!line.isOptional || line.laid_down);
      points.disabled = !isScored;
      cards.disabled = !isScored || rules !== present; // The keypad has the present deck.
      if (!isScored) keypad.hidden = true;
      if (points.value !== line.points) points.value = line.points;
      if (phase) Object.assign(phase, { hidden: !line.laid_down, required: line.laid_down });
      const isUnreadable = points.validity.patternMismatch && /\d/.test(line.points);
      const doubt = isUnreadable
        ? points.title
        : isScored && keypad.hidden && doubtAbout(line, player, ticks);
      // The line is always there, so that nothing moves under a thumb.
      const isSum = termsIn(line.points).length > 1 && !isUnreadable;
      const sum =
        isSum &&
        say("{sum} = {total}", {
          sum: line.points.replace(/[ +=]+$/, ""),
          total: numberIn(line.points),
        });
      show(note, listed([listed(line.tapped.map(short), "plus"), sum, doubt], "dot"));
    },
  };
}

/** A tick that the points suggest was forgotten.
 * @param {PadLine} line @param {PadPerson} player @param {PadTick[]} ticks */
function doubtAbout(line, { label: name, whole_hand: points = 0 }, ticks) {
  if (line.laid_down || !ticks.length) return "";
  const typed = numberIn(line.points);
  if (!ticks.includes("laid_down"))
    return line.points.trim() && !typed && say("No points: did {name} go out?", { name });
  return (
    typed > 0 && typed < points && say("Under {points}: did {name} lay down?", { points, name })
  );
}

/** @param {string} card */
function keyClass(card) {
  const { action, color, wild } = rowOf(card);
  if (action || short(card).length > LETTERS_ON_A_KEY) return "wide-key";
  return [!color && "named-key", wild && hasWildNumbers && "wild-key"].filter(Boolean).join(".");
}

/** A card as its key shows it: "7" or "Wild". @param {string} card */
function short(card) {
  const { color, label, name } = rowOf(card);
  return color ? label : name;
}

/** @param {PadLine} line */
function goOut(line) {
  const { points, laid_down, tapped } = line;
  Object.assign(line, { went_out: true, laid_down: true, points: "0", tapped: [] });
  line.beforeOut = { points, laid_down, tapped };
}

/** Points that were typed since Out was tapped stay.
 * @param {PadLine} line */
function takeOutBack(line) {
  const { points = "", laid_down = line.laid_down, tapped = [] } = line.beforeOut ?? {};
  Object.assign(line, { went_out: false, laid_down }, line.points === "0" && { points, tapped });
}
