// "Does this count?": tap in some cards, and the server's referee answers.
import { post, Refusal } from "../site/api.js";
import { cardButton, cardName, groupPicture, phaseOptions } from "../site/cards.js";
import { colors, hasSuits, keypadRows } from "../site/deck.js";
import { openDialog } from "../site/dialogs.js";
import { button, el, on, pageData, select, show } from "../site/dom.js";
import { listed, say, sentences } from "../site/words.js";

const MOST_CARDS = 31;

on("click", "[data-referee]", ({ dataset }) =>
  openReferee(dataset.referee, pageData("rules-data")),
);

/** @param {string} url @param {Rules} rules */
function openReferee(url, rules) {
  /** @type {Record<string, string[]>} */
  const trays = { cards: [], extra: [], table: [], card: [] };
  let tray = "cards";
  let color = colors[0].letter;
  let latest = 0;
  const phase = select(phaseOptions(rules), 1, { "aria-label": say("Phase"), onchange: draw });
  const kind = select(rules.groups_to_hit, null, {
    "aria-label": say("Kind of group"),
    onchange: draw,
  });
  /** @type {[string, string][]} */
  const owners = [
    ["own", say("My own")],
    ["other", say("Someone else's")],
  ];
  const whose = select(owners, null, { "aria-label": say("Whose group"), onchange: draw });
  const hitMenus = el("div.menus", {}, kind, rules.own_groups_only && whose);
  const extraKinds = listed(
    rules.extra_groups.map(({ name }) => name),
    "dot",
  );
  const answer = el("div.answer", { role: "status" });
  const top = el("div.stack");
  const keys = el("footer.dialog-foot.stack");
  openDialog(say("Does this count?"), [top, answer], "referee").append(keys);
  draw();

  /** @param {() => unknown} change */
  function then(change) {
    return () => {
      change();
      draw();
    };
  }

  /** @param {string} name @param {string} empty */
  function trayOf(name, empty) {
    const cards = trays[name].map((card, place) =>
      cardButton(card, {
        "aria-label": say("Remove {card}", { card: cardName(card) }),
        "data-one-tap": true,
        onclick: then(() => trays[name].splice(place, 1)),
      }),
    );
    return el(
      `div.tray.${name === tray ? "active" : ""}`,
      {},
      cards.length ? cards : el("span.hint", {}, empty),
    );
  }

  /** @param {string} label @param {string} name @param {boolean} [pressed] */
  function tab(label, name, pressed = tray === name) {
    return button(
      label,
      then(() => {
        tray = name;
      }),
      "small",
      { "aria-pressed": pressed, "data-one-tap": true },
    );
  }

  function draw() {
    const isHit = tray === "table" || tray === "card";
    show(
      top,
      el(
        "div.tabs",
        {},
        tab(say("A phase"), "cards"),
        tab(say("A hit"), "table", isHit),
        rules.extra_groups.length > 0 && tab(say("An extra group"), "extra"),
      ),
      isHit ? hitMenus : tray === "cards" && phase,
      isHit &&
        el(
          "div.tabs",
          {},
          tab(say("The group on the table"), "table"),
          tab(say("The card to hit"), "card"),
        ),
      isHit
        ? [
            trayOf("table", say("Tap in the group, with any Wild in its place.")),
            trayOf("card", say("Then the card to hit.")),
          ]
        : trayOf(tray, say("Tap in the cards.")),
    );
    const colorKeys = colors.map(({ letter, name }) =>
      button(
        name,
        then(() => {
          color = letter;
        }),
        "small",
        { "aria-pressed": letter === color },
      ),
    );
    const cards = keypadRows(color).map(({ id: card }) =>
      cardButton(card, { "data-key": card, onclick: then(() => add(card)) }),
    );
    show(
      keys,
      el(`div.keypad.${hasSuits ? "suit-keys" : ""}`, {}, colorKeys),
      el("div.keypad", {}, cards),
    );
    judge();
  }

  /** @param {string} card */
  function add(card) {
    trays[tray] = tray === "card" ? [card] : [...trays[tray], card].slice(0, MOST_CARDS);
  }

  /** Nothing, until there are cards to ask about. */
  function asking() {
    const { cards, extra, table } = trays;
    const [card] = trays.card;
    if (tray === "cards")
      return cards.length && { ask: "phase", phase: Number(phase.value), cards };
    if (tray === "extra") return extra.length && { ask: "extra", cards: extra };
    const own = whose.value === "own";
    return table.length && card && { ask: "hit", group: kind.value, table, card, own };
  }

  async function judge() {
    const turn = ++latest;
    const question = asking();
    answer.setAttribute("aria-busy", "true");
    const asked = tray === "cards" ? rules.phases[Number(phase.value) - 1] : null;
    const shown = question
      ? await post(url, question).then(
          (reply) => verdict(reply, Boolean(asked?.judged)),
          (error) => refused(error, judge),
        )
      : el("p.hint", {}, tray === "extra" ? extraKinds : asked?.description); // A menu cuts it short.
    if (turn !== latest) return;
    show(answer, shown);
    answer.removeAttribute("aria-busy");
  }
}

/** @param {Verdict} reply @param {boolean} isJudged  whether the table has the last word */
function verdict({ answer, swap, reason, house_rule: rule, groups }, isJudged) {
  const counts = answer || swap;
  const yes = isJudged ? say("That's for the table to say.") : say("Yes.");
  const ruling = answer ? yes : swap ? say("Yes, as a swap.") : say("No.");
  return el(
    `div.notice.${counts ? (isJudged ? "" : "good") : "bad"}`,
    {},
    el("strong", {}, `${ruling} `),
    sentences(reason, rule && rule !== reason && say("House rule: {rule}", { rule })),
    counts && el("span.picture", {}, groups.map(groupPicture)),
  );
}

/** @param {unknown} error @param {() => unknown} askAgain */
function refused(error, askAgain) {
  if (!(error instanceof Refusal)) throw error;
  const again = error.passing && button(say("Try again"), askAgain, "small");
  return el("div.notice", {}, `${error.message} `, again);
}
