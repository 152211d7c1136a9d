// A game with no rules, on boardgame.io and Postgres.
const { randomBytes } = require("node:crypto");
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const [port, stateBytes] = process.argv.slice(2).map(Number);

const game = {
  name: "count",
  setup: () => ({ count: 0, filling: randomBytes(stateBytes >> 1).toString("hex") }),
  moves: { count: ({ G }) => void G.count++ },
  turn: { minMoves: 1, maxMoves: 1 },
  // Or it would store further copies of the state with each move.
  disableUndo: true,
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 20 } });
Server({ games: [game], db, origins: [] }).run({ port, host: "127.0.0.1" });
