// Plays whole matches, so many at once, and prints the moves made a second.
// A match takes no move until the last is stored, so this is a rate of durable moves.
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const { io } = require("socket.io-client");

const [port, connections, matchLength, seconds] = process.argv.slice(2).map(Number);
const MOST_MOVES_A_SECOND = 1500;

async function seat() {
  const options = { transports: ["websocket"], forceNew: true };
  const socket = io(`http://127.0.0.1:${port}/count`, options);
  const matches = [];
  while (matches.length * matchLength * connections < MOST_MOVES_A_SECOND * seconds) {
    matches.push(randomUUID());
    socket.emit("sync", matches.at(-1), null, undefined, 2);
    await once(socket, "sync");
  }
  return { socket, matches };
}

async function play({ socket, matches }, until) {
  let moves = 0;
  for (; performance.now() < until; moves++) {
    const [match, stateId] = [matches[Math.floor(moves / matchLength)], moves % matchLength];
    if (!match) throw new Error("Out of matches: raise MOST_MOVES_A_SECOND.");
    if (stateId === 0) {
      socket.emit("sync", match, null, undefined, 2);
      await once(socket, "sync");
    }
    const playerID = String(stateId % 2);
    const action = { type: "MAKE_MOVE", payload: { type: "count", args: [], playerID } };
    socket.emit("update", action, stateId, match, playerID);
    const [, state] = await once(socket, "update");
    if (state.G.count !== stateId + 1) throw new Error("A move was not applied.");
  }
  socket.close();
  return moves;
}

async function main() {
  const clients = await Promise.all(Array.from({ length: connections }, seat));
  const began = performance.now();
  const moves = await Promise.all(clients.map((client) => play(client, began + 1000 * seconds)));
  console.log((1000 * moves.reduce((a, b) => a + b)) / (performance.now() - began));
}

main();
