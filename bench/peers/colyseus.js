// Colyseus, holding the view as a map of texts, and sending each patch at once.
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const HOUR_MS = 3_600_000;
const State = schema({ fields: t.map("string") }, "State");

/** Each leaf of a patch, by its path. */
function leaves(patch, prefix = "") {
  return Object.entries(patch).flatMap(([key, value]) =>
    value?.constructor === Object
      ? leaves(value, `${prefix}${key}.`)
      : [[prefix + key, value === null ? null : JSON.stringify(value)]],
  );
}

// Worked out beforehand, so that a move costs it nothing but its own work.
const games = JSON.parse(readFileSync(process.argv[2])).map(({ view, moves }) => {
  const fields = new Map(leaves(view));
  const start = [...fields];
  const changes = moves.map(({ patch, steps }) =>
    leaves({ ...patch, steps }).flatMap(([path, text]) => {
      if (text !== null) return fields.set(path, text) && [[path, text]];
      const gone = [...fields.keys()].filter((key) => key === path || key.startsWith(`${path}.`));
      return gone.map((key) => fields.delete(key) && [key, null]);
    }),
  );
  return { start, changes };
});

class Table extends Room {
  onCreate({ game }) {
    // Not null, which starts a timer in each room.
    this.patchRate = HOUR_MS;
    this.state = new State();
    const apply = (changes) => {
      for (const [path, text] of changes) {
        if (text === null) this.state.fields.delete(path);
        else this.state.fields.set(path, text);
      }
      this.broadcastPatch();
    };
    apply(games[game].start);
    this.onMessage("step", (_, index) => apply(games[game].changes[index]));
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1", 1024);
console.log(transport.server.address().port);
