// Following one table, as whichever of this browser's tokens has a seat there.
import { randomText, read, savedTokens, saveGame, saveToken } from "./saved.js";

/** @import { Refused } from "../wire.js" */
/** @import { Link } from "./link.js" */
/** @import { Replica } from "./replica.js" */

export class Following {
  #watching;
  #round = 0;
  #stranger = randomText();
  /** @type {string[]} */
  #players = [];

  /**
   * @param {string} code
   * @param {boolean} watching whether to stay a spectator even if this browser has a seat
   */
  constructor(code, watching) {
    this.code = code;
    this.#watching = watching;
    /** The one that intents carry. */
    this.token = savedTokens(code)[0] ?? this.#stranger;
  }

  /**
   * @param {Link} link
   * @param {() => Replica | null} table what has been heard of it
   * @param {string[]} players the secrets of those who use this device, its own player's first
   * @returns {Promise<Refused | undefined>} why the table cannot be shown, if it cannot
   */
  async watch(link, table, players) {
    // The secret of a player who has left this device is nobody's.
    const usable = !this.#players.includes(this.token) || players.includes(this.token);
    const anybody = players[0] ?? this.#stranger;
    const likeliest = usable && this.token !== this.#stranger ? this.token : anybody;
    this.#players = players;
    const round = ++this.#round;
    /** @param {string} token */
    const watchAs = async (token) => {
      this.token = token;
      const host = read("host") || undefined;
      const answer = await link.askOnce({ type: "watch", table: this.code, token, host });
      return round === this.#round ? answer : undefined;
    };
    const first = await watchAs(this.#watching ? this.#stranger : likeliest);
    if (first?.type !== "accepted" || this.#watching)
      return first?.type === "refused" ? first : undefined;

    let best = { token: this.token, worth: worth(table()) };
    const { earlier = [], event } = table()?.view ?? {};
    const series = [this.code, ...earlier, ...(event ? [event] : [])];
    for (const token of new Set([...players, ...series.flatMap(savedTokens)])) {
      if (best.worth === SEATED || token === best.token) continue;
      if (!(await watchAs(token))) return;
      const better = worth(table()) > best.worth || (best.worth === 0 && token === anybody);
      if (better) best = { token, worth: worth(table()) };
    }
    if (best.token !== this.token && !(await watchAs(best.token))) return;
    if (best.worth > 0) this.keep();
    saveGame(this.code, best.worth > NOTICED && !players.includes(best.token));
  }

  /** Save the token, if it is new here. That comes before any intent, or a reload could lose a seat. */
  keep() {
    const saved = [...this.#players, ...savedTokens(this.code)];
    if (!saved.includes(this.token)) saveToken(this.code, this.token);
  }

  stop() {
    this.#round++;
  }
}

const [NOTICED, OWNER, SEATED] = [1, 2, 3];

/** @param {Replica | null} table */
function worth(table) {
  if (table?.role.seats.length) return SEATED;
  return table?.role.owner ? OWNER : table?.role.notice ? NOTICED : 0;
}
