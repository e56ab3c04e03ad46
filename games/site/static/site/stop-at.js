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

/** @param {Date} at */
function howLong(at) {
  const minutes = Math.round((at.getTime() - Date.now()) / MINUTE);
  if (minutes <= 0) return say("That makes this round the last.");
  return minutes < 120
    ? plural("That is in {n} minute.", "That is in {n} minutes.", minutes)
    : plural("That is in about {n} hour.", "That is in about {n} hours.", Math.round(minutes / 60));
}

/**
 * @param {string | null} present  the time that is set now
 * @param {(at: string | null) => unknown} set  may throw a refusal
 */
export function askWhenToStop(present, set) {
  const time = field(say("Stop at"), "time", { type: "time", required: true });
  const minutes = field(say("Or after so many minutes"), "minutes", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: DAY,
  });
  const [byTime, byMinutes] = [time, minutes].map((label) => label.lastElementChild);
  const told = el("p.hint", { role: "status" }, say("The round then in play will be the last."));
  const chosen = () => (byTime.value ? nextAt(byTime.value) : fromNow(Number(byMinutes.value)));
  for (const [typed, other] of [
    [byTime, byMinutes],
    [byMinutes, byTime],
  ])
    typed.addEventListener("input", () => {
      other.value = "";
      byTime.required = !byMinutes.value;
      if (typed.value && typed.validity.valid) told.textContent = howLong(chosen());
    });
  const dialog = askFor(say("When do you stop?"), [time, minutes, told], say("Set the time"), () =>
    set(chosen().toISOString()),
  );
  /** @param {string} label @param {() => string | null} at */
  const shortcut = (label, at) =>
    button(label, () => {
      if (dialog.open) Promise.resolve(set(at())).catch(complain);
      dialog.close();
    });
  $(".dialog-body", dialog).append(
    shortcut(say("Make this round the last"), () => fromNow(0).toISOString()),
    ...(present ? [shortcut(say("Play on to the end"), () => null)] : []),
  );
}
