// boardgame.io, in its patch mode and with no undo, applying the recorded changes to its state.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Server, SocketIO } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const games = JSON.parse(readFileSync(process.argv[2]));
const HOUR_MS = 3_600_000;

function merge(state, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete state[key];
    else if (value.constructor === Object) merge((state[key] ??= {}), value);
    else state[key] = value;
  }
}

const game = ({ view, moves }, number) => ({
  name: `game${number}`,
  deltaState: true,
  disableUndo: true,
  setup: () => structuredClone(view),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    step: {
      client: false,
      move({ G }, index) {
        merge(G, moves[index].patch);
        G.steps = moves[index].steps;
      },
    },
  },
});

const server = Server({
  games: games.map(game),
  origins: false,
  transport: new SocketIO({ socketOpts: { pingInterval: HOUR_MS, perMessageDeflate: false } }),
});
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1", backlog: 1024 } });
console.log(appServer.address().port);
