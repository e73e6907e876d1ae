// The page's copies of the events that some part of it wants to show.
import { patch } from "./replica.js";
import { read, savedTokens, write } from "./saved.js";

/** @import { EventRole, EventView, Refused, Reply } from "../wire.js" */
/** @import { Link } from "./link.js" */

/** @typedef {{ view?: EventView, role: Omit<EventRole, "type">, refused?: Refused }} Followed */

export class Events {
  /** @type {Record<string, Followed | undefined>} */
  followed = {};
  /** @type {Map<string, { wanted: number, as?: string }>} */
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
   * @returns {() => void} ends the wish
   */
  want(code) {
    const wish = this.#wishes.get(code) ?? { wanted: 0 };
    this.#wishes.set(code, wish);
    wish.wanted++;
    this.follow();
    // Later, since the next screen often wants the same.
    return () => void setTimeout(() => --wish.wanted || this.#drop(code));
  }

  /** @param {boolean} [afresh] whether the connection is a new one */
  follow(afresh = false) {
    for (const [code, wish] of this.#wishes) {
      const tokens = this.tokens(code);
      if (wish.as === JSON.stringify(tokens) && !afresh) continue;
      wish.as = JSON.stringify(tokens);
      this.#link.askOnce({ type: "follow_event", event: code, ...tokens }).then((answer) => {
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
