/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** Names to show: a second Ann is "Ann (2)".
 * @param {{name: string}[]} players */
export function distinctNames(players) {
  return players.map(({ name }, index) => {
    const earlier = players.slice(0, index).filter((other) => other.name === name).length;
    return earlier ? `${name} (${earlier + 1})` : name;
  });
}

/** @param {string[]} winners */
export function victory(winners) {
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "won"}!`;
}
