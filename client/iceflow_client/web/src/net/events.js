// The page's copies of the events that some part of it wants to show.
import { patch } from "./replica.js";
import { read, savedTokens, write } from "./saved.js";

/** @import { EventRole, EventView, Refused, Reply } from "./wire.js" */
/** @import { Link } from "./link.js" */

/** @typedef {{ view?: EventView, role: Omit<EventRole, "type">, refused?: Refused }} Followed */

const LINGER_MS = 200;

export class Events {
  /** @type {Record<string, Followed | undefined>} */
  followed = {};
  /** @type {Map<string, { tops: number[], as?: string }>} */
  #wishes = new Map();
  #link;
  #secret;
  #changed;

  /**
   * @param {Link} link
   * @param {() => string | undefined} secret gives that of this device's player
   * @param {() => void} changed
   */
  constructor(link, secret, changed) {
    this.#link = link;
    this.#secret = secret;
    this.#changed = changed;
  }

  /** @param {string} code */
  tokens(code) {
    const [token, key] = [this.#secret(), savedTokens(code)[0], read("host")].filter(Boolean);
    return { token, key };
  }

  /**
   * @param {string} code
   * @param {number} top how many rows of its standings will be shown
   * @returns {() => void} ends the wish
   */
  want(code, top) {
    const wish = this.#wishes.get(code) ?? { tops: [] };
    this.#wishes.set(code, wish);
    wish.tops.push(top);
    this.follow();
    const end = () => {
      wish.tops.splice(wish.tops.indexOf(top), 1);
      if (wish.tops.length > 0) this.follow();
      else this.#drop(code);
    };
    // Later, since the next screen often wants the same.
    return () => void setTimeout(end, LINGER_MS);
  }

  /** @param {boolean} [afresh] whether the connection is a new one */
  follow(afresh = false) {
    for (const [code, wish] of this.#wishes) {
      const top = Math.max(...wish.tops);
      const how = { ...this.tokens(code), top: top < Infinity ? top : undefined };
      if (wish.as === JSON.stringify(how) && !afresh) continue;
      wish.as = JSON.stringify(how);
      this.#link.askOnce({ type: "follow_event", event: code, ...how }).then((answer) => {
        if (answer?.type === "refused") this.#set(code, { view: undefined, refused: answer });
      });
    }
  }

  /** @param {Reply} reply */
  hear(reply) {
    if (reply.type === "event_snapshot") {
      this.#set(reply.event, { view: reply.event_view, refused: undefined });
      if (!reply.event_view) this.follow(true);
    } else if (reply.type === "event_diff") {
      const view = this.followed[reply.event]?.view;
      if (view) this.#set(reply.event, { view: patch(view, reply.patch) });
    } else if (reply.type === "event_role") {
      const on = this.followed[reply.event]?.view?.status !== "finished";
      if (on && reply.entrant !== undefined) write("event", reply.event);
      this.#set(reply.event, { role: reply });
    }
  }

  /** @param {string} code */
  #drop(code) {
    this.#wishes.delete(code);
    delete this.followed[code];
    this.#link.askOnce({ type: "unfollow_event", event: code });
  }

  /**
   * @param {string} code
   * @param {Partial<Followed>} changes
   */
  #set(code, changes) {
    if (!this.#wishes.has(code)) return;
    this.followed[code] = { role: { event: code }, ...this.followed[code], ...changes };
    this.#changed();
  }
}
