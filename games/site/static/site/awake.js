// Keeps the screen on during a game. Browsers allow that only over HTTPS and on localhost.

/** A game that no one has touched for so long has been left for the night. */
const IDLE = 60 * 60_000;
/** @type {Promise<WakeLockSentinel | null | undefined> | null} */
let lock = null;
let isWanted = false;
let idle = 0;

/** Call it at each change to the game. @param {boolean} isInPlay */
export function keepAwake(isInPlay) {
  isWanted = isInPlay;
  clearTimeout(idle);
  if (isInPlay) idle = setTimeout(keepAwake, IDLE, false);
  follow();
}

function follow() {
  if (isWanted && !document.hidden) lock ??= Promise.resolve(request());
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** A phone that is saving its battery refuses, and is asked again at the next change. */
const request = () => navigator.wakeLock?.request("screen").catch(() => (lock = null));

document.addEventListener("visibilitychange", follow);
