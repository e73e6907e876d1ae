import { decode, encode } from "@msgpack/msgpack";
import { addressIsGone, noteWays, socketUrl, tryAnotherWay } from "./addresses.js";
import { randomText, read, SERVER, write } from "./saved.js";

/** @import { Answer, Reply } from "./wire.js" */

// msgpack needs this for a long text, and Safari has it only since 14.1.
TextEncoder.prototype.encodeInto ??= function (text, into) {
  const bytes = new TextEncoder().encode(text);
  into.set(bytes);
  return { read: text.length, written: bytes.length };
};

const PROTOCOL = 1;
const PING_MS = 3000;
const SILENCE_MS = 10_000;
const WAKING_MS = 1500;
const LONGEST_WAIT_MS = 40_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** A socket that outlives its connections: it reconnects, and repeats what was not answered. */
export class Link {
  #url;
  #hear;
  #lost;
  /** @type {WebSocket | undefined} */
  #socket;
  #welcomed = false;
  #answered = false;
  #pause = FIRST_PAUSE_MS;
  /** For a socket to open. It grows, or on a crowded network no try might ever last long enough. */
  #wait = SILENCE_MS;
  #heardAt = 0;
  /** Waits out a silence while there is a socket, and the pause while there is none. */
  #timer = 0;
  #stopWaking;
  /** @type {Map<string, { message: object, settle: (answer: Answer) => void, lapse?: () => void }>} */
  #unanswered = new Map();

  /**
   * @param {string} url
   * @param {(reply: Reply) => void} hear is given every message
   * @param {(unreachable: boolean) => void} lost is told whether the server said nothing at all
   */
  constructor(url, hear, lost) {
    this.#url = url;
    this.#hear = hear;
    this.#lost = lost;
    this.#open();
    // A page cannot see ping frames, so the heartbeat is a message.
    const heartbeat = setInterval(() => this.#welcomed && this.#send({ type: "ping" }), PING_MS);
    // A phone's timers stand still while it sleeps, so on waking they know nothing of the silence.
    const wake = () => {
      if (document.hidden || Date.now() - this.#heardAt < 2 * PING_MS) return;
      this.#pause = FIRST_PAUSE_MS;
      if (this.#welcomed) this.#probe(WAKING_MS);
      else if (this.#heardAt) this.restart();
    };
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    addEventListener("online", wake);
    this.#stopWaking = () => {
      clearInterval(heartbeat);
      document.removeEventListener("visibilitychange", wake);
      document.removeEventListener("resume", wake);
      removeEventListener("online", wake);
    };
  }

  /** Hang up for good. */
  close() {
    this.#stopWaking();
    this.restart();
    clearTimeout(this.#timer);
  }

  /**
   * @param {object} request
   * @returns {Promise<Answer>} its answer, however many reconnections that takes
   */
  ask(request) {
    const message = { ...request, id: randomText() };
    if (this.#welcomed) this.#send(message);
    return new Promise((settle) => this.#unanswered.set(message.id, { message, settle }));
  }

  /**
   * Ask what has a meaning only on this connection, such as which table it follows.
   * @param {object} request
   * @returns {Promise<Answer | undefined>} nothing, if the connection is lost first
   */
  askOnce(request) {
    const message = { ...request, id: randomText() };
    return new Promise((settle) => {
      if (!this.#welcomed) return settle(undefined);
      this.#unanswered.set(message.id, { message, settle, lapse: () => settle(undefined) });
      this.#send(message);
    });
  }

  /** Connect afresh, without the pause that failures have built up. */
  retry() {
    this.#pause = FIRST_PAUSE_MS;
    this.#answered = true;
    this.restart();
  }

  /** Give up on this socket without waiting for it to close, and open another. */
  restart() {
    for (const [id, { lapse }] of this.#unanswered) {
      if (lapse) this.#unanswered.delete(id);
      lapse?.();
    }
    this.#dropSocket();
    this.#welcomed = false;
    if (!this.#answered) tryAnotherWay();
    this.#lost(!this.#answered);
    // Uneven, so that a whole hall does not come back in the same instant.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.#open());
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
  }

  /** @param {string} [password] only once the server has said who it is, and asked for it */
  #open(password) {
    this.#answered = false;
    try {
      this.#socket = earlySocket() ?? new WebSocket(socketUrl(this.#url));
    } catch (error) {
      // A browser that forbids the socket may say so at once, even before the page is drawn.
      console.warn(error);
      return this.#after(0, () => this.restart());
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    const hello = () => this.#send({ type: "hello", protocol: PROTOCOL, password });
    if (socket.readyState === WebSocket.OPEN) hello();
    else socket.onopen = hello;
    socket.onmessage = ({ data }) => {
      const reply = /** @type {Reply} */ (decode(data));
      if (this.#welcomed || !this.#metAtTheDoor(reply, Boolean(password))) this.#receive(reply);
    };
    socket.onclose = () => this.restart();
    this.#after(this.#wait, () => {
      if (!this.#heardAt) this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
      this.restart();
    });
  }

  #dropSocket() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * Leave a server that is not this page's, and give ours the password if it asks.
   * @param {Reply} reply to a hello
   * @param {boolean} gavePassword
   * @returns {boolean} whether that is the end of this socket
   */
  #metAtTheDoor(reply, gavePassword) {
    const asks = reply.type === "refused" && reply.code === "password_needed";
    if (!asks && reply.type !== "welcome") return false;
    const id = reply.type === "welcome" ? reply.server_id : reply.args.server_id;
    const password = read("password");
    if (id !== SERVER) {
      if (!addressIsGone()) reloadForAnotherServer();
      this.restart();
    } else if (asks && password && !gavePassword) {
      this.#dropSocket();
      this.#open(password);
    } else return false;
    return true;
  }

  /** @param {number} patience how long the server has to answer, or the socket is given up */
  #probe(patience) {
    this.#send({ type: "ping" });
    this.#after(patience, () => this.restart());
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#heardAt = Date.now();
    this.#answered = true;
    this.#wait = SILENCE_MS;
    // A hidden tab's heartbeat may be slowed to one a minute, so its silence proves nothing.
    this.#after(SILENCE_MS, () => (document.hidden ? this.#probe(SILENCE_MS) : this.restart()));
    // Sent after whatever hearing the welcome asks for, so that answers find the view up to date.
    const backlog = reply.type === "welcome" ? [...this.#unanswered.values()] : [];
    if (reply.type === "welcome") {
      this.#welcomed = true;
      this.#pause = FIRST_PAUSE_MS;
    }
    if (reply.type === "welcome" || reply.type === "address_changed") noteWays(this.#url, reply);
    this.#hear(reply);
    for (const { message } of backlog) this.#send(message);
    if ("id" in reply && reply.id) {
      this.#unanswered.get(reply.id)?.settle(reply);
      this.#unanswered.delete(reply.id);
    }
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(encode(message, { ignoreUndefined: true }));
  }

  /**
   * @param {number} delay
   * @param {() => void} action takes the place of whatever was waiting
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/** Not again at once, or a proxy that kept the old page would make it go round for ever. */
function reloadForAnotherServer() {
  if (Date.now() - Number(read("reloaded", "sessionStorage") ?? 0) < SILENCE_MS) return;
  write("reloaded", `${Date.now()}`, "sessionStorage");
  location.reload();
}

/** Take the socket that index.html opened, unless the server may be tired of waiting for hello. */
function earlySocket() {
  const page = /** @type {{ early?: WebSocket }} */ (window);
  const socket = page.early;
  page.early = undefined;
  if (socket && socket.readyState <= WebSocket.OPEN && performance.now() < SILENCE_MS / 2)
    return socket;
  socket?.close();
  return undefined;
}
