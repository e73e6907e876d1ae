// Whose device this is. It keeps a secret for each player who uses it, its own player's first.
import { randomText, read, saveName, write } from "./saved.js";

/** @import { Answer, Player, Refused } from "../wire.js" */
/** @import { Request } from "./client.js" */

/** @typedef {Player & { token: string }} Known */
/** @typedef {{ name: string, player?: string }} Sitting who takes a seat: a player, or a guest */
/**
 * @typedef {object} Proof a name that is a player's, who may be the one who gave it
 * @property {string} name
 * @property {string} token
 * @property {string} [claim] the code that the host sees, while the host is being asked
 * @property {boolean} [denied]
 * @property {(sitting: Sitting | null) => void} settle
 */
/** @typedef {{ players: Known[], proof: Proof | null }} IdentityState */

const MOST_SECRETS = 12;

const secrets = () => read("players")?.split("\n").filter(Boolean) ?? [];

/** @param {string[]} all */
const keep = (all) => write("players", [...new Set(all)].slice(0, MOST_SECRETS).join("\n"));

export class Identity {
  /** @type {IdentityState} */
  state = { players: [], proof: null };
  #ask;
  #changed;
  #refused;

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
    const invitation = read("invitation", "sessionStorage");
    if (invitation) {
      write("invitation", "", "sessionStorage");
      const token = this.#newSecret();
      const answer = await this.#ask({ type: "sign_in", token, invitation });
      if (answer.type === "refused") (this.#drop(token), this.#refused(answer));
      else keep([token, ...secrets()]);
    }
    const tokens = secrets();
    const answers = await Promise.all(
      tokens.map((token) => this.#ask({ type: "identify", token })),
    );
    const yous = answers.map((answer) => (answer.type === "you" ? answer : undefined));
    const players = yous
      .flatMap((you, index) => (you?.player ? { ...you.player, token: tokens[index] } : []))
      .filter(
        (player, index, all) => all.findIndex(({ number }) => number === player.number) === index,
      );
    if (players[0] || this.me) saveName(players[0]?.name ?? "");
    this.#set({ players });

    const { proof } = this.state;
    const you = proof && yous[tokens.indexOf(proof.token)];
    if (you?.player) this.#settle({ name: you.player.name, player: proof?.token });
    else if (you && proof?.claim && !you.claim)
      this.#set({ proof: { ...proof, claim: undefined, denied: true } });
  }

  /**
   * Giving a name makes a player. If the name is taken, that may take a PIN or the host's tap.
   * @param {string} name
   * @returns {Promise<Sitting | null>} nothing, if the name cannot be had
   */
  async named(name) {
    const known = this.state.players.find(
      (each) => each.name.toLowerCase() === name.trim().toLowerCase(),
    );
    if (known) return { name: known.name, player: known.token };
    const token = this.#newSecret();
    const answer = await this.#ask({ type: "enrol", token, name });
    if (answer.type === "you" && answer.player) {
      await this.refresh();
      return { name: answer.player.name, player: token };
    }
    if (answer.type === "refused" && answer.code === "name_taken") {
      return new Promise((settle) =>
        this.#set({ proof: { name: answer.args.name, token, settle } }),
      );
    }
    this.#drop(token);
    if (answer.type === "refused" && answer.code === "too_many_players") return { name };
    if (answer.type === "refused") this.#refused(answer);
    return null;
  }

  /**
   * @param {string} [pin] with none, the host is asked
   * @returns {Promise<Refused | undefined>}
   */
  async prove(pin) {
    const { proof } = this.state;
    if (!proof) return;
    const answer = await this.#ask({ type: "sign_in", token: proof.token, name: proof.name, pin });
    if (answer.type === "refused") return answer;
    if (answer.type === "you" && this.state.proof)
      this.#set({ proof: { ...proof, claim: answer.claim, denied: false } });
    await this.refresh();
  }

  /** The secret stays if the host has been asked, who may yet say yes. */
  giveUp() {
    if (this.state.proof && !this.state.proof.claim) this.#drop(this.state.proof.token);
    this.#settle(null);
  }

  /** @param {Known} player becomes this device's own */
  switchTo({ token }) {
    keep([token, ...secrets()]);
    return this.refresh();
  }

  /**
   * @param {Known} player
   * @param {"sign_out" | "erase"} type
   */
  async leave({ token }, type) {
    const answer = await this.#ask({ type, token });
    if (answer.type === "refused") return this.#refused(answer);
    this.#drop(token);
    await this.refresh();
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
