const { Server, Origins } = require("boardgame.io/server");

const server = Server({ games: [require("./game.js")], origins: [Origins.LOCALHOST] });
// Its `run` hands this to `listen`, which keeps it on loopback.
server
  .run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } })
  .then(() => console.log("up"));
