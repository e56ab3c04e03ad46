// "Stop at 10 pm", for a table or a scorepad. The round then in play is the last.
import { askFor, complain, field } from "./dialogs.js";
import { $, button, el } from "./dom.js";
import { plural, say } from "./words.js";

const [MINUTE, DAY] = [60_000, 24 * 60];
// "10 pm" at five past is tonight's, and not tomorrow's.
const JUST_PASSED = 60;

/** @param {number} minutes */
const fromNow = (minutes) => new Date(Date.now() + minutes * MINUTE);

/** @param {string} typed  "22:00" */
function nextAt(typed) {
  const [hours, minutes] = typed.split(":").map(Number);
  const earliest = fromNow(-JUST_PASSED);
  const at = new Date(earliest);
  at.setHours(hours, minutes, 0, 0);
  if (at < earliest) at.setDate(at.getDate() + 1);
  return at;
}

/** @param {Date} at @param {boolean} isDealt */
function howLong(at, isDealt) {
  const minutes = Math.round((at.getTime() - Date.now()) / MINUTE);
  if (minutes <= 0)
    return isDealt
      ? say("That makes this round the last.")
      : say("That makes the next round the last.");
  return minutes < 120
    ? plural("That is in {n} minute.", "That is in {n} minutes.", minutes)
    : plural("That is in about {n} hour.", "That is in about {n} hours.", Math.round(minutes / 60));
}

/**
 * @param {string | null} present  the time that is set now
 * @param {(at: string | null, minutes?: number) => unknown} set  may throw a refusal. It gets
 *   `minutes` too where they were chosen, which hold however wrong this browser's clock is.
 * @param {boolean} [isDealt]  whether a round is in play
 */
export function askWhenToStop(present, set, isDealt = true) {
  const time = field(say("Stop at"), "time", { type: "time", required: true });
  const minutes = field(say("Or after so many minutes"), "minutes", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: DAY,
  });
  const [byTime, byMinutes] = [time, minutes].map((label) => label.lastElementChild);
  const usual = say("The round then in play will be the last.");
  const told = el("p.hint", { role: "status" }, usual);
  const chosen = () => (byTime.value ? nextAt(byTime.value) : fromNow(Number(byMinutes.value)));
  for (const [typed, other] of [
    [byTime, byMinutes],
    [byMinutes, byTime],
  ])
    typed.addEventListener("input", () => {
      other.value = "";
      byTime.required = !byMinutes.value;
      told.textContent = typed.value && typed.validity.valid ? howLong(chosen(), isDealt) : usual;
    });
  const dialog = askFor(say("When do you stop?"), [time, minutes, told], say("Set the time"), () =>
    set(chosen().toISOString(), byTime.value ? undefined : Number(byMinutes.value)),
  );
  /** @param {string} label @param {() => unknown} choose */
  const shortcut = (label, choose) =>
    button(label, () => {
      if (dialog.open) Promise.resolve(choose()).catch(complain);
      dialog.close();
    });
  $(".dialog-body", dialog).append(
    shortcut(isDealt ? say("Make this round the last") : say("Make the next round the last"), () =>
      set(fromNow(0).toISOString(), 0),
    ),
    ...(present ? [shortcut(say("Play on to the end"), () => set(null))] : []),
  );
}
