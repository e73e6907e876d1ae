import { Events } from "./events.js";
import { Following } from "./following.js";
import { Identity } from "./identity.js";
import { Link } from "./link.js";
import { applied, fromSnapshot, lastLine, permitFor } from "./replica.js";
import { randomText, read, saveGame, saveToken, write } from "./saved.js";

/** @import { Answer, Fields, Refused, Reply, Request, Status, Tables, Welcome } from "./wire.js" */
/** @import { Replica } from "./replica.js" */

/**
 * @typedef {object} State all that the page draws; it is replaced, never changed
 * @property {Welcome | null} server
 * @property {boolean} reconnecting
 * @property {boolean} unreachable whether the last try to connect got no answer at all
 * @property {Refused | null} turnedAway why the server will not talk to this page
 * @property {"checking" | "checked" | null} password what has become of one that was typed
 * @property {number} lobbyEdition rises when the lists of tables are out of date
 * @property {number} claimsEdition rises when somebody asks the host to be let in, or is answered
 * @property {Replica | null} table
 * @property {Refused | null} noTable why the table that was asked for cannot be shown
 * @property {boolean} pending whether a step or an undo of ours has yet to be answered
 * @property {Refused | string | null} notice the latest refusal, or the key of a text
 */
/** @typedef {Pick<Tables, "tables" | "more">} Page */

/** A busy hall's lists are out of date at once, and asking without a pause would be a flood. */
const LOBBY_PAUSE_MS = 250;
const UPLOAD_BYTES = 15 * 1024;
/** The permits that are not named after their intent. */
const INTENTS = /** @type {Record<string, object>} */ ({
  ask: { type: "join" },
  withdraw: { type: "admit", agree: false },
  head_start: { type: "set_seat" },
  guide: { type: "set_seat" },
  outfit: { type: "set_seat" },
});

/** @typedef {"head_start" | "guide" | "outfit"} Setting */

/** The page's side of the protocol. Screens call its methods and draw its state. */
export class Client {
  /** @type {State} */
  state = {
    server: null,
    reconnecting: false,
    unreachable: false,
    turnedAway: null,
    password: null,
    lobbyEdition: 0,
    claimsEdition: 0,
    table: null,
    noTable: null,
    pending: false,
    notice: null,
  };
  #link;
  /** @type {Set<(state: State) => void>} */
  #subscribers = new Set();
  /** @type {Following | null} */
  #following = null;
  /** @type {Map<string, Promise<Answer>>} */
  #underWay = new Map();
  #identified = Promise.resolve();
  #watching = Promise.resolve();
  #catchingUp = false;
  #timeAhead = 0;
  #lastHeard = 0;

  /** @param {string} url */
  constructor(url) {
    this.#link = new Link(
      url,
      (reply) => this.#hear(reply),
      (unreachable) => this.#set({ reconnecting: true, unreachable }),
    );
    this.url = url;
    this.identity = new Identity(
      (request) => this.query(request),
      () => (this.events.follow(), this.#set({ lobbyEdition: this.state.lobbyEdition + 1 })),
      (notice) => this.#set({ notice }),
    );
    this.events = new Events(
      this.#link,
      () => this.identity.me?.token,
      () => this.#set({}),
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

  get connected() {
    return Boolean(this.state.server) && !this.state.reconnecting;
  }

  /** @returns {number} the server's time, for reading clocks. It stands still while none is heard. */
  now() {
    return (this.connected ? Date.now() : this.#lastHeard) + this.#timeAhead;
  }

  /**
   * Ask something whose refusal is an answer like any other.
   * @param {Request} request
   */
  query(request) {
    return this.#link.ask(request);
  }

  /**
   * @param {{ status: Status, before?: number } | { codes: string[], token?: string }} which
   * @returns {Promise<Page>}
   */
  async tables(which) {
    const answer = await this.#ask(
      "codes" in which ? { type: "find_tables", ...which } : { type: "list_tables", ...which },
    );
    return answer.type === "tables" ? answer : { tables: [], more: false };
  }

  /**
   * @param {Blob} file
   * @returns {Promise<string | Refused>} the code of the table that shows it, or why there is none
   */
  async importRecord(file) {
    for (let offset = 0; offset < file.size; offset += UPLOAD_BYTES) {
      const content = new Uint8Array(await file.slice(offset, offset + UPLOAD_BYTES).arrayBuffer());
      const answer = await this.query({ type: "upload", offset, content });
      if (answer.type === "refused") return answer;
    }
    return this.#make({ type: "import", size: file.size });
  }

  /**
   * @param {Request} intent one that makes a table
   * @param {string[]} levels of the bots to seat at it
   * @returns {Promise<string | null>} its code
   */
  async make(intent, ...levels) {
    const made = await this.#make(intent, levels);
    if (typeof made === "string") return made;
    this.#set({ notice: made });
    return null;
  }

  /**
   * @param {string} code
   * @param {boolean} watching whether to stay a spectator even if this browser has a seat
   */
  follow(code, watching) {
    this.#following = new Following(code, watching);
    this.#watch();
  }

  unfollow() {
    this.#following?.stop();
    this.#following = null;
    this.#set({ table: null, noTable: null });
    this.#link.askOnce({ type: "unwatch" });
  }

  /**
   * Settle who is to take a seat. With no name given, that is this device's player, or a guest.
   * @param {string} name
   * @param {string} nameless what a guest is called who gives none
   * @returns {Promise<import("./identity.js").Sitting | null>}
   */
  async sitting(name, nameless) {
    await this.#identified;
    const [{ me }, wanted] = [this.identity, name.trim()];
    if (!wanted) return me ? { name: me.name, player: me.token } : { name: nameless };
    const sitting = await this.identity.named(wanted);
    if (!me) await this.#watch();
    return sitting;
  }

  /** @param {string} token of the one of this device's players who is now playing */
  playAs(token) {
    this.identity.choose(token);
    return this.#watch();
  }

  /**
   * Ask something that only the host may, and show any refusal.
   * @param {Request} request
   */
  asHost(request) {
    return this.#ask(signed(request, read("host") ?? ""));
  }

  /** @param {Request} request whose refusal is shown */
  tell(request) {
    return this.#ask(request);
  }

  /** The secret that holds this browser's seats at the table that it follows. */
  get token() {
    return this.#following?.token;
  }

  /**
   * @template {Request["type"] | "ask" | "withdraw" | Setting} T
   * @param {T} intent
   * @param {number} [seat]
   * @returns {((fields?: Fields<T extends "ask" ? "join" : T extends Setting ? "set_seat" : T>) => Promise<boolean>) | undefined} what does it, if this viewer may
   */
  may(intent, seat) {
    const permit = this.state.table && permitFor(this.state.table, intent, seat);
    if (!permit) return undefined;
    const host = permit.as_host && { token: read("host") };
    return (fields) =>
      this.act(
        /** @type {Request} */ ({ type: intent, seat, ...INTENTS[intent], ...fields, ...host }),
      );
  }

  /**
   * Send an intent about the table that is followed.
   * @param {Request} intent
   * @returns {Promise<boolean>} whether it was accepted
   */
  async act(intent) {
    const following = this.#following;
    if (!following) return false;
    await this.#watching;
    following.keep();
    const sent = { token: following.token, ...intent, table: following.code };
    const answer = await this.#ask(sent);
    return answer.type === "accepted";
  }

  /**
   * Play a step, or with none take one back.
   * @param {{ revision: number }} view the one that the player is looking at
   * @param {string} [step]
   * @returns {Promise<boolean>} whether it was accepted
   */
  async decide({ revision }, step) {
    if (this.state.pending) return false;
    this.#set({ pending: true, notice: null });
    const done = await this.act(
      step ? { type: "play", revision, step } : { type: "undo", revision },
    );
    this.#set({ pending: false });
    return done;
  }

  /** @param {string} password */
  tryPassword(password) {
    write("password", password);
    this.#set({ password: "checking" });
    this.#link.retry();
  }

  dismissNotice() {
    this.#set({ notice: null });
  }

  /**
   * @param {Request} intent
   * @param {string[]} [levels]
   * @returns {Promise<string | Refused>}
   */
  async #make(intent, levels = []) {
    const own = this.identity.me?.token;
    const token = own ?? randomText();
    const answer = await this.query(signed(intent, token));
    if (answer.type === "refused") return answer;
    const table = /** @type {{ table: string }} */ (answer).table;
    if (!own) saveToken(table, token);
    if (!own || intent.type === "import") saveGame(table, true);
    for (const level of levels) await this.#ask({ type: "add_bot", table, token, level });
    return table;
  }

  /**
   * @param {Request} request which is not sent again while it is still under way
   * @returns {Promise<Answer>} having shown it, if it is a refusal
   */
  async #ask(request) {
    const key = JSON.stringify(request);
    const asking = ("token" in request && this.#underWay.get(key)) || this.#link.ask(request);
    this.#underWay.set(key, asking);
    const answer = await asking;
    this.#underWay.delete(key);
    if (answer.type === "refused") this.#set({ notice: answer });
    return answer;
  }

  #identifyAgain() {
    this.#identified = this.identity.refresh();
    this.#identified.then(() => this.events.follow(true));
    this.#watch();
  }

  /** Intents wait for it, since it settles which token they carry. */
  #watch() {
    // Each brings a whole snapshot, so of those that wait together only the last is sent.
    const watching = this.#identified.then(
      /** @returns {Promise<void>} */
      () => (watching === this.#watching ? this.#watchAsBest() : this.#watching),
    );
    return (this.#watching = watching);
  }

  async #watchAsBest() {
    const { players } = this.identity.state;
    const refused = await this.#following?.watch(this.#link, () => this.state.table, players);
    if (refused) this.#set({ table: null, noTable: refused });
  }

  /** @param {Reply} reply */
  #hear(reply) {
    const { table, lobbyEdition } = this.state;
    this.#lastHeard = Date.now();
    if ("time" in reply) this.#timeAhead = reply.time - Date.now();
    this.events.hear(reply);
    if (reply.type === "welcome") {
      const cleared = { reconnecting: false, unreachable: false, turnedAway: null, password: null };
      // The clocks of the old view count from another time, if the server has been restarted.
      const clocks = table?.view.clocks && { ...table.view.clocks, running: undefined };
      const stopped = table && { ...table, view: { ...table.view, clocks } };
      this.#set({ ...cleared, server: reply, table: stopped, lobbyEdition: lobbyEdition + 1 });
      this.#identifyAgain();
    } else if (reply.type === "you_changed") {
      this.#identifyAgain();
    } else if (reply.type === "server_changed") {
      const { server } = this.state;
      this.#set({ server: server && { ...server, name: reply.name, offers: reply.offers } });
    } else if (reply.type === "address_changed") {
      const { server } = this.state;
      this.#set({ server: server && { ...server, url: reply.url, named_url: reply.named_url } });
    } else if (reply.type === "claims_changed") {
      this.#set({ claimsEdition: this.state.claimsEdition + 1 });
    } else if (reply.type === "lobby_changed") {
      setTimeout(() => this.#set({ lobbyEdition: this.state.lobbyEdition + 1 }), LOBBY_PAUSE_MS);
    } else if (reply.type === "refused" && !reply.id) {
      if (reply.code === "no_such_table") this.#set({ table: null, noTable: reply });
      else if (this.connected) this.#set({ notice: reply });
      else this.#turnedAway(reply);
    } else if (reply.type === "snapshot" && reply.view.code === this.#following?.code) {
      this.#set({ table: fromSnapshot(reply, table), noTable: null });
      this.#catchUp();
    } else if (table) {
      const asGuest = this.identity.state.players.every(({ token }) => token !== this.token);
      if (reply.type === "role" && reply.seats.length > 0 && asGuest)
        saveGame(table.view.code, true);
      if (reply.type === "role" && read("host") && !reply.host) {
        write("host", "");
        this.#set({ notice: "link.old_host" });
      }
      const next = applied(table, reply);
      if (!next) this.#link.restart();
      else if (next !== table) this.#set({ table: next });
      if (next && next.view.chat_edition !== table.view.chat_edition) this.#catchUp();
    }
  }

  /** @param {Refused} refused */
  #turnedAway(refused) {
    const { turnedAway, password } = this.state;
    // Trying it again and again would use up this device's guesses.
    if (refused.code === "wrong_password") write("password", "");
    // The link goes on knocking with no password, which is no news.
    const repeat = refused.code === "password_needed" && turnedAway && password !== "checking";
    const news = { turnedAway: refused, password: password && /** @type {const} */ ("checked") };
    this.#set({ unreachable: false, ...(repeat ? {} : news) });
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

/** @type {(request: Request, token: string) => Request} */
const signed = (request, token) => Object.assign({}, request, { token });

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
