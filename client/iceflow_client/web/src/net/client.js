import { Link } from "./link.js";
import { applied, fromSnapshot, lastLine } from "./replica.js";
import { randomText, read, savedToken, saveGame, saveToken, write } from "./saved.js";

/** @import { Answer, Options, Refused, Reply, Status, Tables, View, Welcome } from "../wire.js" */
/** @import { Replica } from "./replica.js" */

/**
 * @typedef {object} State all that the page draws; it is replaced, never changed
 * @property {Welcome | null} server
 * @property {boolean} reconnecting
 * @property {Refused | null} turnedAway why the server will not talk to this page
 * @property {number} lobbyEdition rises when the lists of tables are out of date
 * @property {Replica | null} table
 * @property {Refused | null} noTable why the table that was asked for cannot be shown
 * @property {boolean} pending whether a step or an undo of ours has yet to be answered
 * @property {Refused | null} notice the latest refusal
 */
/** @typedef {{ type: string, [field: string]: unknown }} Request */
/** @typedef {Pick<Tables, "tables" | "more">} Page */

/** A busy hall's lists are out of date at once, and asking without a pause would be a flood. */
const LOBBY_PAUSE_MS = 250;
const UPLOAD_BYTES = 15 * 1024;

/** The page's side of the protocol. Screens call its methods and draw its state. */
export class Client {
  /** @type {State} */
  state = {
    server: null,
    reconnecting: false,
    turnedAway: null,
    lobbyEdition: 0,
    table: null,
    noTable: null,
    pending: false,
    notice: null,
  };
  #link;
  /** @type {Set<(state: State) => void>} */
  #subscribers = new Set();
  /** @type {{ code: string, watching: boolean } | null} */
  #following = null;
  #catchingUp = false;
  #timeAhead = 0;

  /** @param {string} url */
  constructor(url) {
    this.#link = new Link(
      url,
      (reply) => this.#hear(reply),
      () => this.#set({ reconnecting: true }),
    );
  }

  /**
   * @param {(state: State) => void} subscriber is called now and after every change
   * @returns {() => void} ends the subscription
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    subscriber(this.state);
    return () => this.#subscribers.delete(subscriber);
  }

  /** @returns {number} the server's time, against which a view's clocks are read */
  now() {
    return Date.now() + this.#timeAhead;
  }

  /** Whether this browser made the table that it follows, or has opened the host's link. */
  get keepsOrder() {
    return Boolean(this.state.table?.role.owner || read("host"));
  }

  /**
   * Ask something whose refusal is an answer like any other.
   * @param {Request} request
   */
  query(request) {
    return this.#link.ask(request);
  }

  /**
   * @param {{ status: Status, before?: number } | { codes: string[] }} which
   * @returns {Promise<Page>}
   */
  async tables(which) {
    const answer = await this.#ask({
      type: "codes" in which ? "find_tables" : "list_tables",
      ...which,
    });
    return answer.type === "tables" ? answer : { tables: [], more: false };
  }

  /**
   * @param {Partial<Options> & { seats: number, name: string }} settings
   * @returns {Promise<string | null>} the new table's code
   */
  create(settings) {
    return this.make({ type: "create", ...settings });
  }

  /**
   * @param {Blob} file
   * @returns {Promise<string | null>} the code of the table that shows it
   */
  async importRecord(file) {
    for (let offset = 0; offset < file.size; offset += UPLOAD_BYTES) {
      const content = new Uint8Array(await file.slice(offset, offset + UPLOAD_BYTES).arrayBuffer());
      if ((await this.#ask({ type: "upload", offset, content })).type === "refused") return null;
    }
    return this.make({ type: "import", size: file.size });
  }

  /**
   * @param {Request} intent one that makes a table
   * @returns {Promise<string | null>} its code
   */
  async make(intent) {
    const token = randomText();
    const answer = await this.#ask({ ...intent, token });
    if (answer.type !== "accepted") return null;
    saveToken(answer.table, token);
    return answer.table;
  }

  /**
   * @param {string} code
   * @param {boolean} watching whether to stay a spectator even if this browser has a seat
   */
  follow(code, watching) {
    this.#following = { code, watching };
    if (this.state.server && !this.state.reconnecting) this.#watch();
  }

  unfollow() {
    this.#following = null;
    this.#set({ table: null, noTable: null });
    this.#link.ask({ type: "unwatch" });
  }

  /**
   * @param {string} code
   * @param {string} name
   * @param {number} [seat]
   */
  async join(code, name, seat) {
    await this.act(code, { type: "join", name, seat });
    await this.#watch();
  }

  /**
   * Send an intent about a table, with this browser's token for it.
   * @param {string} code
   * @param {Request} intent
   * @returns {Promise<boolean>} whether it was accepted
   */
  async act(code, intent) {
    // Saved first: a seat whose token is lost to a reload could never be played.
    if (!savedToken(code)) saveToken(code, randomText());
    const answer = await this.#ask({ token: savedToken(code), ...intent, table: code });
    return answer.type === "accepted";
  }

  /**
   * Send an intent that only a table's owner or the server's host may.
   * @param {string} code
   * @param {Request} intent
   */
  keepOrder(code, intent) {
    return this.act(
      code,
      this.state.table?.role.owner ? intent : { ...intent, token: read("host") },
    );
  }

  /**
   * Play a step, or with none take one back.
   * @param {{ code: string, revision: number }} view the one that the player is looking at
   * @param {string} [step]
   */
  async decide({ code, revision }, step) {
    if (this.state.pending) return;
    this.#set({ pending: true, notice: null });
    await this.act(code, { type: step ? "play" : "undo", revision, step });
    this.#set({ pending: false });
  }

  /** @param {string} password */
  giveWord(password) {
    write("password", password);
    this.#link.restart();
  }

  dismissNotice() {
    this.#set({ notice: null });
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>} having shown it, if it is a refusal
   */
  async #ask(request) {
    const answer = await this.#link.ask(request);
    if (answer.type === "refused") this.#set({ notice: answer });
    return answer;
  }

  async #watch() {
    const following = this.#following;
    if (!following) return;
    const token = following.watching ? undefined : savedToken(following.code);
    const answer = await this.#link.ask({ type: "watch", table: following.code, token });
    if (answer.type === "refused" && following === this.#following) {
      this.#set({ table: null, noTable: answer });
    }
  }

  /** @param {Reply} reply */
  #hear(reply) {
    const { table, lobbyEdition } = this.state;
    if ("time" in reply) this.#timeAhead = reply.time - Date.now();
    if (reply.type === "welcome") {
      this.#set({
        server: reply,
        reconnecting: false,
        turnedAway: null,
        lobbyEdition: lobbyEdition + 1,
      });
      this.#watch();
    } else if (reply.type === "lobby_changed") {
      setTimeout(() => this.#set({ lobbyEdition: this.state.lobbyEdition + 1 }), LOBBY_PAUSE_MS);
    } else if (reply.type === "refused" && !reply.id) {
      const welcomed = this.state.server && !this.state.reconnecting;
      // Trying it again and again would use up this device's guesses.
      if (reply.code === "wrong_password") write("password", "");
      if (reply.code === "password_needed" && this.state.turnedAway) return;
      this.#set(welcomed ? { notice: reply } : { turnedAway: reply });
    } else if (reply.type === "snapshot" && reply.view.code === this.#following?.code) {
      this.#set({ table: fromSnapshot(reply, table), noTable: null });
      this.#carrySeatOver(reply.view);
      this.#catchUp();
    } else if (table) {
      if (reply.type === "role") saveGame(table.view.code, reply.owner || reply.seats.length > 0);
      const next = applied(table, reply);
      if (!next) this.#link.restart();
      else if (next !== table) this.#set({ table: next });
    }
  }

  /**
   * A rematch seats the same tokens as the game before it.
   * @param {View} view
   */
  #carrySeatOver({ code, previous }) {
    const token = previous && !savedToken(code) && savedToken(previous);
    if (!token) return;
    saveToken(code, token);
    this.#watch();
  }

  /** Ask for the steps and the chat from before the snapshot. */
  async #catchUp() {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    for (let request; (request = this.state.table && gapIn(this.state.table));) {
      if ((await this.#ask(request)).type === "refused") break;
    }
    this.#catchingUp = false;
  }

  /** @param {Partial<State>} changes */
  #set(changes) {
    this.state = { ...this.state, ...changes };
    for (const subscriber of this.#subscribers) subscriber(this.state);
  }
}

/**
 * @param {Replica} replica
 * @returns {Request | null} what would bring the next page that it lacks
 */
function gapIn(replica) {
  const { code: table, step_count, chat_count = 0 } = replica.view;
  if (replica.steps.length < step_count)
    return { type: "list_steps", table, after: replica.steps.length };
  if (lastLine(replica) < chat_count) return { type: "list_chat", table, after: lastLine(replica) };
  return null;
}
