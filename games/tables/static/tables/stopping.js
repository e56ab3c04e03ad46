// The host sets, changes or clears the time to stop.
import { askWhenToStop } from "../site/stop-at.js";
import { store, tryTo } from "./store.js";

export function chooseStopTime() {
  const { stop_at: present, status } = store.view;
  askWhenToStop(
    present,
    (at, minutes) => tryTo("stop_at", minutes === undefined ? { at } : { minutes }),
    status === "playing",
  );
}
