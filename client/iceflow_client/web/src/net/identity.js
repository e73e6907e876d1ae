// Who uses this device. It keeps a secret for each of its players, and one of them is playing.
import { deviceLabel, fromCookie, keepInCookie } from "./device.js";
import { randomText, read, saveName, write } from "./saved.js";

/** @import { Answer, Player, Refused, Request, You } from "./wire.js" */

/** @typedef {Player & { token: string }} Known */
/** @typedef {{ name: string, player?: string }} Sitting who takes a seat: a player, or a guest */
/**
 * @typedef {object} Proof a name that is a player's, who may be the one who gave it
 * @property {string} name
 * @property {string} token
 * @property {string} [claim] the code that the host sees, while the host is being asked
 * @property {"denied" | "lapsed"} [outcome] of the last time that the host was asked
 * @property {(sitting: Sitting | null) => void} settle
 */
/**
 * @typedef {object} IdentityState
 * @property {Known[]} players the one who is playing first
 * @property {boolean} barred whether the host has barred whoever is playing
 * @property {Proof | null} proof
 */

const MOST_SECRETS = 12;

const secrets = () => read("players")?.split("\n").filter(Boolean) ?? [];

/** @param {string[]} all */
const keep = (all) => write("players", [...new Set(all)].slice(0, MOST_SECRETS).join("\n"));

/** @param {string[]} more */
const keepToo = (more) => more.length > 0 && keep([...secrets(), ...more]);

/** A tab has a player of its own, so that a change in another takes nobody from their game. */
const playing = () => read("playing", "sessionStorage");

/** @param {string} token */
function putFirst(token) {
  keep([token, ...secrets()]);
  write("playing", token, "sessionStorage");
}

export class Identity {
  /** @type {IdentityState} */
  state = { players: [], barred: false, proof: null };
  #ask;
  #changed;
  #refused;
  /** @type {Known[]} after a merger, one player may have two of the secrets */
  #known = [];
  /** @type {string[]} */
  #inCookie = [];
  /** Only an empty request may go before the server has said who it is. */
  #restored = secrets().length === 0 && fromCookie().then(keepToo);
  /** @type {Map<string, Promise<Sitting | null>>} */
  #naming = new Map();

  /**
   * @param {(request: Request) => Promise<Answer>} ask
   * @param {() => void} changed
   * @param {(refused: Refused) => void} refused
   */
  constructor(ask, changed, refused) {
    this.#ask = ask;
    this.#changed = changed;
    this.#refused = refused;
  }

  /** @returns {Known | undefined} */
  get me() {
    return this.state.players[0];
  }

  /** Find out whose the secrets are, having taken up any invitation that a link brought. */
  async refresh() {
    if (secrets().length === 0) await this.#restored;
    await this.#takeInvitation();
    const [tokens, label] = [secrets(), deviceLabel()];
    const answers = await Promise.all(
      tokens.map((token) => this.#ask({ type: "identify", token, label })),
    );
    const yous = answers.map((answer) => (answer.type === "you" ? answer : undefined));
    this.#known = yous.flatMap((you, n) =>
      you?.player ? { ...you.player, token: tokens[n] } : [],
    );
    this.#show(yous.some((you) => you?.barred));
    const live = tokens.filter((_, n) => yous[n]?.player || yous[n]?.barred);
    if (live.some((token) => !this.#inCookie.includes(token)))
      keepInCookie((this.#inCookie = live)).then(keepToo);
    const you = yous[tokens.indexOf(this.state.proof?.token ?? "")];
    if (you) this.#hearOfProof(you);
  }

  /**
   * Giving a name makes a player. If the name is taken, that may take a PIN or the host's tap.
   * @param {string} name given twice at once, as by a double tap, it is asked for once
   * @returns {Promise<Sitting | null>} nothing, if the name cannot be had
   */
  named(name) {
    const asking = this.#naming.get(name) ?? this.#enrol(name);
    this.#naming.set(name, asking);
    return asking.finally(() => this.#naming.delete(name));
  }

  /**
   * @param {string} [pin] with none, the host is asked
   * @returns {Promise<Refused | undefined>}
   */
  async prove(pin) {
    const { proof } = this.state;
    if (!proof) return;
    const { token, name } = proof;
    const answer = await this.#ask({ type: "sign_in", token, name, pin, label: deviceLabel() });
    if (answer.type === "refused") return answer;
    await this.refresh();
  }

  /** The secret stays if the host has been asked, who may yet say yes. */
  giveUp() {
    if (this.state.proof && !this.state.proof.claim) this.#drop(this.state.proof.token);
    this.#settle(null);
  }

  /** @param {string} token of the one of this device's players who is now playing */
  choose(token) {
    putFirst(token);
    this.#show(this.state.barred);
  }

  /** @param {Known} player who is signed out of this device, unless they have been erased */
  async leave({ number }) {
    for (const { token } of this.#known.filter((each) => each.number === number)) {
      const answer = await this.#ask({ type: "sign_out", token });
      if (answer.type === "refused") return this.#refused(answer);
      this.#drop(token);
    }
    await this.refresh();
  }

  async #takeInvitation() {
    const invitation = read("invitation", "sessionStorage");
    if (!invitation) return;
    write("invitation", "", "sessionStorage");
    const token = this.#newSecret();
    const answer = await this.#ask({ type: "sign_in", token, invitation, label: deviceLabel() });
    if (answer.type === "refused") (this.#drop(token), this.#refused(answer));
    else putFirst(token);
  }

  /** @param {boolean} anyBarred */
  #show(anyBarred) {
    const first = this.#known.filter(({ token }) => token === playing());
    const players = [...first, ...this.#known].filter(
      (player, index, all) => all.findIndex(({ number }) => number === player.number) === index,
    );
    const [me] = players;
    // The name of one who has left, or was erased, is not offered again.
    if (me || anyBarred || read("named")) saveName(me?.name ?? "");
    write("named", me ? "1" : "");
    if (me) write("playing", me.token, "sessionStorage");
    this.#set({ players, barred: me ? Boolean(me.banned) : anyBarred });
  }

  /** @param {string} name */
  #ours(name) {
    const wanted = name.trim().toLowerCase();
    const known = this.state.players.find((each) => each.name.toLowerCase() === wanted);
    return known && { name: known.name, player: known.token };
  }

  /**
   * @param {string} name
   * @returns {Promise<Sitting | null>}
   */
  async #enrol(name) {
    const ours = this.#ours(name);
    if (ours) return ours;
    const token = this.#newSecret();
    const answer = await this.#ask({ type: "enrol", token, name });
    await this.refresh();
    if (answer.type === "you" && answer.player) return { name: answer.player.name, player: token };
    const taken = answer.type === "refused" && answer.code === "name_taken" && answer.args.name;
    // It may be ours after all: spelled another way, or given in another tab.
    if (taken && !this.#ours(taken)) {
      this.giveUp();
      return new Promise((settle) => this.#set({ proof: { name: taken, token, settle } }));
    }
    this.#drop(token);
    if (taken) return this.#ours(taken) ?? null;
    if (answer.type === "refused" && answer.code === "too_many_players") return { name };
    if (answer.type === "refused") this.#refused(answer);
    return null;
  }

  /** @param {You} you */
  #hearOfProof({ player, claim, denied }) {
    const proof = /** @type {Proof} */ (this.state.proof);
    if (player) return this.#settle(this.#ours(player.name) ?? null);
    const ended = denied ? "denied" : proof.claim ? "lapsed" : proof.outcome;
    this.#set({ proof: { ...proof, claim, outcome: claim ? undefined : ended } });
  }

  /** It is saved before it is used, or a reload could lose a player. */
  #newSecret() {
    const [token, live] = [randomText(), this.state.players.map((each) => each.token)];
    const older = secrets().length < MOST_SECRETS ? secrets() : live.slice(0, MOST_SECRETS - 1);
    keep([...older, token]);
    return token;
  }

  /** @param {string} token */
  #drop(token) {
    keep(secrets().filter((each) => each !== token));
  }

  /** @param {Sitting | null} sitting */
  #settle(sitting) {
    this.state.proof?.settle(sitting);
    this.#set({ proof: null });
  }

  /** @param {Partial<IdentityState>} changes */
  #set(changes) {
    this.state = { ...this.state, ...changes };
    this.#changed();
  }
}
