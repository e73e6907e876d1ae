import { Link } from "./link.js";
import { applied, fromSnapshot } from "./replica.js";
import { randomText, savedToken, saveToken } from "./saved.js";

/** @import { Options, Refused, Reply, Status, Tables, Welcome } from "../wire.js" */
/** @import { Replica } from "./replica.js" */

/**
 * @typedef {object} State all that the page draws; it is replaced, never changed
 * @property {Welcome | null} server
 * @property {boolean} reconnecting
 * @property {string | null} turnedAway why the server will not talk to this page
 * @property {number} lobbyEdition rises when the lists of tables are out of date
 * @property {Replica | null} table
 * @property {string | null} noTable why the table that was asked for cannot be shown
 * @property {boolean} pending whether a step of ours has yet to be answered
 * @property {Refused | null} notice the latest refusal
 */

/** A busy hall's lists are out of date at once, and asking without a pause would be a flood. */
const LOBBY_PAUSE_MS = 250;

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
  #fetchingSteps = false;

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

  /**
   * @param {Status} status
   * @param {number} [before]
   * @returns {Promise<Pick<Tables, "tables" | "more">>}
   */
  async tables(status, before) {
    const answer = await this.#ask({ type: "list_tables", status, before });
    return answer.type === "tables" ? answer : { tables: [], more: false };
  }

  /**
   * @param {Partial<Options> & { seats: number, name: string }} settings
   * @returns {Promise<string | null>} the new table's code
   */
  async create(settings) {
    const token = randomText();
    const answer = await this.#ask({ type: "create", token, ...settings });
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
   * @param {number} seat
   */
  async join(code, name, seat) {
    // Saved first: a seat whose token is lost to a reload could never be played.
    saveToken(code, savedToken(code) ?? randomText());
    await this.act(code, { type: "join", name, seat });
    await this.#watch();
  }

  /**
   * Send an intent about a table, with this browser's token for it.
   * @param {string} code
   * @param {{ type: "join" | "add_bot" | "vacate" | "start" | "play", [key: string]: unknown }} intent
   */
  act(code, intent) {
    return this.#ask({ ...intent, table: code, token: savedToken(code) });
  }

  /**
   * @param {{ code: string, revision: number }} view the one that the player is looking at
   * @param {string} step
   */
  async play({ code, revision }, step) {
    if (this.state.pending) return;
    this.#set({ pending: true, notice: null });
    await this.act(code, { type: "play", revision, step });
    this.#set({ pending: false });
  }

  dismissNotice() {
    this.#set({ notice: null });
  }

  /** @param {object} request */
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
      this.#set({ table: null, noTable: answer.message });
    }
  }

  /** @param {Reply} reply */
  #hear(reply) {
    const { table, lobbyEdition } = this.state;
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
      this.#set(welcomed ? { notice: reply } : { turnedAway: reply.message });
    } else if (reply.type === "snapshot" && reply.view.code === this.#following?.code) {
      this.#set({ table: fromSnapshot(reply, table), noTable: null });
      this.#fetchSteps();
    } else if (table) {
      const next = applied(table, reply);
      if (!next) this.#link.restart();
      else if (next !== table) this.#set({ table: next });
    }
  }

  async #fetchSteps() {
    if (this.#fetchingSteps) return;
    this.#fetchingSteps = true;
    for (let table; (table = this.state.table) && table.steps.length < table.view.step_count;) {
      const request = { type: "list_steps", table: table.view.code, after: table.steps.length };
      if ((await this.#ask(request)).type === "refused") break;
    }
    this.#fetchingSteps = false;
  }

  /** @param {Partial<State>} changes */
  #set(changes) {
    this.state = { ...this.state, ...changes };
    for (const subscriber of this.#subscribers) subscriber(this.state);
  }
}
