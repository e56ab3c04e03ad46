// Only the browser knows its reader's time zone.
import { $$ } from "./dom.js";
import { locales } from "./words.js";

for (const time of $$("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(locales, { dateStyle: "medium" });
}
