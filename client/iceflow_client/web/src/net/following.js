// Following one table. The server is offered this browser's tokens, and says which has a seat there.
import { randomText, read, savedTokens, saveGame, saveToken } from "./saved.js";

/** @import { Refused } from "./wire.js" */
/** @import { Link } from "./link.js" */
/** @import { Replica } from "./replica.js" */

const MOST_OFFERED = 32;

export class Following {
  #watching;
  #round = 0;
  #stranger = randomText();
  /** @type {string[]} */
  #secrets = [];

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
   * @param {{ token: string, number: number }[]} players of this device. Only the first is playing
   * @returns {Promise<Refused | undefined>} why the table cannot be shown, if it cannot
   */
  async watch(link, table, players) {
    const [me, ...idle] = players;
    const token = (!this.#watching && me?.token) || this.#stranger;
    const round = ++this.#round;
    const guests = [...this.#secrets, this.#stranger].includes(this.token) ? [] : [this.token];
    this.#secrets = players.map((each) => each.token);
    /** @param {string[]} tokens */
    const offer = async (tokens) => {
      const others = tokens.length > 0 ? [...new Set(tokens)].slice(0, MOST_OFFERED) : undefined;
      const host = read("host") || undefined;
      const answer = await link.askOnce({ type: "watch", table: this.code, token, others, host });
      if (round !== this.#round || !answer) return undefined;
      this.token = [token, ...(others ?? [])][answer.type === "watching" ? answer.chosen : 0];
      return answer;
    };
    const saved = this.#watching ? [] : [...guests, ...savedTokens(this.code)];
    const first = await offer(saved);
    if (!first || first.type === "refused") return first;
    if (this.#watching) return;

    // Only the view tells of the earlier games or the event, whose tokens may have a seat here.
    const { earlier = [], event, seats = [] } = table()?.view ?? {};
    const kin = [...earlier, ...(event ? [event] : [])].flatMap(savedTokens);
    const held = table()?.role.seats ?? [];
    const theirs = held.filter((n) => idle.some(({ number }) => number === seats[n].player));
    // A table's own token may hold the seat of a player who has since put the device down.
    const trespass = this.token !== token && held.length > 0 && theirs.length === held.length;
    const again = trespass ? [] : held.length === 0 && kin.length > 0 && [...saved, ...kin];
    if (again && !(await offer(again))) return;

    const role = table()?.role;
    const ours = Boolean(role?.seats.length || role?.owner);
    if (ours || role?.notice) this.keep();
    if (!trespass) saveGame(this.code, ours && !this.#secrets.includes(this.token));
  }

  /** Save the token, if it is new here. That comes before any intent, or a reload could lose a seat. */
  keep() {
    const saved = [...this.#secrets, ...savedTokens(this.code)];
    if (!saved.includes(this.token)) saveToken(this.code, this.token);
  }

  stop() {
    this.#round++;
  }
}
