// Many tables at once. A connection follows one table, so each has a socket of its own.
import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "../../net/link.js";
import { applied, fromSnapshot } from "../../net/replica.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Reply } from "../../net/wire.js" */

class Feed {
  /** @type {Replica | null} */
  table = null;

  /**
   * @param {string} url
   * @param {string} code
   * @param {() => void} changed
   */
  constructor(url, code, changed) {
    /** @param {Reply} reply */
    const hear = (reply) => {
      const before = this.table;
      if (reply.type === "welcome") this.link.askOnce({ type: "watch", table: code });
      else if (reply.type === "snapshot") {
        // A finished game is on the wall only for its moment, which it may have had no time to see.
        this.table = fromSnapshot(reply, before, true);
        this.link.askOnce({ type: "tune_in", table: code });
      } else if (before) this.table = applied(before, reply) ?? (this.link.restart(), before);
      if (this.table !== before) changed();
    };
    this.link = new Link(url, hear, () => {});
  }
}

/**
 * @param {string} url
 * @param {string[]} codes
 * @returns {(Replica | null)[]} each of them, once it has been heard of
 */
export function useFeeds(url, codes) {
  const feeds = useRef(/** @type {Map<string, Feed>} */ (new Map())).current;
  const [, redraw] = useState({});
  useEffect(() => {
    for (const [code, feed] of feeds) {
      if (!codes.includes(code)) (feed.link.close(), feeds.delete(code));
    }
    for (const code of codes) {
      if (!feeds.has(code)) feeds.set(code, new Feed(url, code, () => redraw({})));
    }
  }, [codes.join()]);
  useEffect(() => () => feeds.forEach(({ link }) => link.close()), []);
  return codes.map((code) => feeds.get(code)?.table ?? null);
}
