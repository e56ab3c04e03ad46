// Prints one line once every seat is connected. Then it plays for as many seconds as each line
// that it reads says, and prints the seconds that each move took.
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.js");

const [port, tables, pace] = process.argv.slice(2).map(Number);

function reaching(client, stateId) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state?._stateID >= stateId) resolve(queueMicrotask(() => stop()));
    });
  });
}

async function sit(matchID, playerID) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const client = Client({ game, numPlayers: 4, multiplayer, matchID, playerID, debug: false });
  client.start();
  await reaching(client, 0);
  return client;
}

async function play(seats, until, taken) {
  for (
    let due = Date.now() + Math.random() * pace * 1000;
    due < until;
    due = Math.max(due + pace * 1000, Date.now())
  ) {
    await sleep(Math.max(due - Date.now(), 0));
    const { ctx, _stateID } = seats[0].getState();
    const start = performance.now();
    seats[ctx.currentPlayer].moves.step();
    await Promise.all(seats.map((seat) => reaching(seat, _stateID + 1)));
    taken.push((performance.now() - start) / 1000);
  }
}

async function main() {
  const matches = [];
  for (let table = 0; table < tables; table++) {
    matches.push([]);
    for (const player of "0123") matches[table].push(await sit(`table${table}`, player));
  }
  console.log("seated");
  for await (const seconds of createInterface({ input: process.stdin })) {
    const taken = [];
    await Promise.all(matches.map((seats) => play(seats, Date.now() + seconds * 1000, taken)));
    console.log(JSON.stringify(taken));
  }
  process.exit();
}

main();
